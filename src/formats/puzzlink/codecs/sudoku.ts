// puzz.link works a Sudoku's boxes out from its width, and agrees with us only at some sizes.
import { InputError } from '../../../base/errors.ts';
import { formatSize, type Size } from '../../../base/grid.ts';
import type { Body, FilePart } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { numberGrid } from './numbers.ts';

const SHARED_SIDES = [4, 6, 9, 16, 25];

const isShared = ({ rows, columns }: Size): boolean => rows === columns && SHARED_SIDES.includes(rows);

const otherBoxes = (size: Size): string =>
  `the boxes that puzz.link draws on a Sudoku of ${formatSize(size)} do not hold each number once; type it as a puzzle file, with regions: if it needs them`;

export function sudokuGrid(): Body {
  const body = numberGrid();
  return {
    carries: body.carries,
    read(reader, grid) {
      if (!isShared(grid)) throw reader.error(otherBoxes(grid));
      return body.read(reader, grid);
    },
    write(blocks, grid) {
      if (!isShared(grid)) throw new CannotCarry(`the boxes of a board of ${formatSize(grid)}`);
      return body.write(blocks, grid);
    },
  };
}

/** It has no lines of its own, and only refuses the other sizes. */
export const SUDOKU_SIZES: FilePart = {
  read(_reader, grid) {
    if (!isShared(grid)) throw new InputError(otherBoxes(grid));
    return {};
  },
  write: () => [],
};
