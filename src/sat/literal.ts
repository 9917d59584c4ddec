/** A variable or its negation: twice the variable's number, plus one if negated. */
export type Literal = number;

/** Variable 0 is always true, so that constants need no special case. */
export const TRUE: Literal = 0;
export const FALSE: Literal = 1;

export const not = (literal: Literal): Literal => literal ^ 1;
