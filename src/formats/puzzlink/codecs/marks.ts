import { type Direction, DOWN, type Grid, type Point, RIGHT } from '../../../base/grid.ts';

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

/** The borders between cells, as lines from corner to corner. The rim is left out. */
export function alongBorders(borders: Borders, grid: Grid): PzprMarks['lines'] {
  return ([row, column], direction) => {
    const before = direction === RIGHT ? grid.at(row - 1, column) : grid.at(row, column - 1);
    const isInner = before !== undefined && grid.at(row, column) !== undefined;
    return Number(isInner && borders(before, direction === RIGHT ? DOWN : RIGHT));
  };
}
