import type { Literal } from '../../sat/literal.ts';

/** What an explanation says of a technique. */
export interface NamedTechnique {
  /** In lower case, as a sentence would have it: `hidden single`. */
  readonly name: string;
  /** How hard it is to see: 1 to 3 is easy, 4 to 6 medium and 7 to 9 hard. What goes without thought is 0. */
  readonly cost: number;
  /** Why it holds, in a sentence or two for a solver. */
  readonly says: string;
  /** @internal For constraints whose uses have different names: that of the use which gives this literal. */
  nameUse?(literal: Literal, isKnown: (literal: Literal) => boolean): NamedTechnique;
  /** @internal The slots of the clues that this use is about. */
  cluesOfUse?(literal: Literal, isKnown: (literal: Literal) => boolean): readonly number[];
}
