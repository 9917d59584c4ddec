// A set of directions is a number with a bit for each. A side is `4 * cell + direction`, as in `Grid.sides`.
import type { Allowance } from '../../../base/budget.ts';
import { Grid, type Size } from '../../../base/grid.ts';

export const ALL_WAYS = 0b1111;

/** The arrows of a cell that is no blank, and yet has no way out. */
export const DEAD_END = 0b10000;

export const countWays = (ways: number): number => (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);

/** At each side, the cell beyond it, or a negative number past the edge. */
export function sidesOf({ rows, columns }: Size, allow: Allowance): Int32Array {
  allow(16 * rows * columns);
  return new Grid(rows, columns).sides;
}

/** A board with its two ends, which are different cells. */
export interface BoardWithEnds extends Size {
  readonly start: number;
  readonly finish: number;
}
