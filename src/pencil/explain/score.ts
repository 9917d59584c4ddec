// How long a path takes a person, in a number.

/** One look over the board, which finds all that the easiest technique shows. */
export interface Look {
  readonly cost: number;
  /** The cells that are not yet settled, and so have to be looked at. */
  readonly open: number;
}

/** Where many deductions are open at once, one look finds them all. A narrow path takes a look for each. */
export const scoreOf = (looks: readonly Look[]): number =>
  Math.round(looks.reduce((sum, { cost, open }) => sum + cost * open, 0) / 10);
