import { rowsOf } from './file-rows.ts';
import { cellsOf, type FilePart } from './genre.ts';

const CIRCLES: Readonly<Record<string, string>> = { 1: 'o', 2: '*' };

/** The circles that a solver has drawn in the cells without a given one. */
export const DRAWN_CIRCLES: FilePart = {
  read(reader, grid) {
    const words = reader.answer(grid, /^[-.+12]$/);
    reader.marks.symbols = grid.map((cell) => CIRCLES[words[cell]] ?? '.');
    return {};
  },
  write(blocks, grid, _version, { filled }) {
    const words = cellsOf(blocks, 'grid', grid).map((clue, cell) => {
      if (clue !== '.' || !filled) return '.';
      return filled[cell] ? '2' : '1';
    });
    return rowsOf(words, grid);
  },
};
