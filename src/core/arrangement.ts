import type { Point } from '../base/grid.ts';

/** What the solution of an assembly maze has beside its route. Each type uses its own fields. */
export interface Arrangement {
  /** Jigsaw: the pieces from start to finish, each spelt as it is walked. */
  pieces?: { piece: string; cells: Point[] }[];
  /** Foursquare: the four squares of each area. */
  areas?: Point[][];
  /** EPR: for each number in rising order, the cell that is horizontal. */
  horizontal?: Point[];
  /** Phase: routes from start to finish, which together show where beams are at each tick. */
  beams?: Point[][];
  /** Some-assembly: the tokens of the finished grid. */
  grid?: string[][];
  /** Some-assembly: each block's top left cell before and after it moves, and its turn in degrees clockwise. */
  blocks?: { from: Point; to: Point; turn: number }[];
}
