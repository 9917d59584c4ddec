// How long a path takes a person, in a number.

/** One look over the board, which finds all that the easiest technique shows. */
export interface Look {
  readonly cost: number;
  /** The facts that have to be seen together for the plainest of those deductions. */
  readonly causes: number;
  /** The cells that are not yet settled, and so have to be looked at. */
  readonly open: number;
}

/** The eye goes along rows and columns, so a look grows with the width of what is open, and not with its area. */
export const effortOf = ({ cost, causes, open }: Look): number => cost * (1 + causes) * Math.sqrt(open);

/** Where many deductions are open at once, one look finds them all. A narrow path takes a look for each. */
export const scoreOf = (looks: readonly Look[]): number =>
  Math.round(looks.reduce((sum, look) => sum + effortOf(look), 0) / 5);
