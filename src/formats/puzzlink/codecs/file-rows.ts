// How a pzprv3 file lays out a word for each cell, or for each side between two.
import { type Direction, type Grid, RIGHT, type Size } from '../../../base/grid.ts';
import type { Borders } from './marks.ts';

/** The word for the side to the right of a cell, or below it. */
export type Sides = (cell: number, direction: Direction) => string;

export const rowsOf = (words: readonly string[], { rows, columns }: Size): string[] =>
  Array.from({ length: rows }, (_, row) =>
    words
      .slice(row * columns, (row + 1) * columns)
      .map((word) => `${word} `)
      .join(''),
  );

/** The sizes of two blocks: the sides between left and right neighbours, and those between upper and lower ones. */
export const innerSides = ({ rows, columns }: Size): [right: Size, below: Size] => [
  { rows, columns: columns - 1 },
  { rows: rows - 1, columns },
];

/** Looks sides up in the words of those two blocks, either of which may be absent. */
export const toSides =
  (grid: Grid, right: readonly string[], below: readonly string[]): Sides =>
  (cell, direction) =>
    (direction === RIGHT ? right[cell - grid.row(cell)] : below[cell]) ?? '0';

/** The rows of those two blocks, in this order. */
export function sideRows(grid: Grid, order: readonly Direction[], wordAt: Sides): string[] {
  const [right, below] = innerSides(grid);
  return order.flatMap((direction) => {
    const cells = grid.cells((cell) => grid.step(cell, direction) !== undefined);
    const words = cells.map((cell) => wordAt(cell, direction));
    return rowsOf(words, direction === RIGHT ? right : below);
  });
}

export const lineRows = (grid: Grid, order: readonly Direction[], isDrawn: Borders): string[] =>
  sideRows(grid, order, (cell, direction) => (isDrawn(cell, direction) ? '1' : '0'));
