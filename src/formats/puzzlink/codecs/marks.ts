import type { Direction, Point } from '../../../base/grid.ts';

/** Whether a line is drawn between a cell and the next one to the right or below. */
export type Borders = (cell: number, direction: Direction) => boolean;

/** What a solver has put into a pzprv3 file. A genre has only some of these. */
export interface PzprMarks {
  /** How many lines go right, or down, from a cell or a corner. */
  lines?: (from: Point, direction: Direction) => number;
  isOnCorners?: boolean;
  /** By cell: whether it is shaded, or holds a bulb or the like. */
  filled?: readonly boolean[];
  /** By cell, where there are several symbols: its character in a solution. */
  symbols?: readonly string[];
  /** By cell. */
  numbers?: readonly (number | undefined)[];
  /** The lines between areas, or between groups of numbers. */
  borders?: Borders;
}
