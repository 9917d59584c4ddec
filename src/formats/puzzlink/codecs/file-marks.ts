// The blocks of a pzprv3 file that only a solver fills, each in both directions.
import { type Direction, DOWN, type Grid, RIGHT, type Size } from '../../../base/grid.ts';
import type { FileReader } from './file-reader.ts';
import { innerSides, lineRows, rowsOf, sideRows, toSides } from './file-rows.ts';
import { cellsOf, type FilePart } from './genre.ts';
import type { PzprMarks } from './marks.ts';

/** A cross, nothing, or a line. */
const LINE = /^(-1|[0-2])$/;

function toLines(points: Grid, right: readonly string[], below: readonly string[], most = 1): PzprMarks['lines'] {
  const wordAt = toSides(points, right, below);
  return ([row, column], direction) =>
    Math.max(0, Math.min(most, Number(wordAt(row * points.columns + column, direction))));
}

const countRows = (points: Grid, order: readonly Direction[], { lines }: PzprMarks): string[] =>
  sideRows(points, order, (point, direction) => String(lines?.(points.point(point), direction) ?? 0));

const readLines = (reader: FileReader, sizes: readonly Size[]): string[][] =>
  sizes.map((size) => reader.answer(size, LINE));

/** Up to so many lines between the centres of two cells. */
const steps = (most: number): FilePart => ({
  read(reader, grid) {
    const [right, below] = readLines(reader, innerSides(grid));
    reader.marks.lines = toLines(grid, right, below, most);
    return {};
  },
  write: (_blocks, grid, _version, marks) => countRows(grid, [RIGHT, DOWN], marks),
});

export const STEPS = steps(1);
export const BRIDGES = steps(2);

/** A loop through corners, whose upright edges come first. */
export const EDGES: FilePart = {
  read(reader, grid) {
    const corners = grid.corners();
    const [below, right] = readLines(reader, innerSides(corners).reverse());
    reader.marks.lines = toLines(corners, right, below);
    reader.marks.isOnCorners = true;
    return {};
  },
  write: (_blocks, grid, _version, marks) => countRows(grid.corners(), [DOWN, RIGHT], marks),
};

/** The borders that a solver has drawn between areas. */
export const DRAWN_BORDERS: FilePart = {
  read(reader, grid) {
    const [right, below] = readLines(reader, innerSides(grid));
    const wordAt = toSides(grid, right, below);
    reader.marks.borders = (cell, direction) => Number(wordAt(cell, direction)) > 0;
    return {};
  },
  write: (_blocks, grid, _version, { borders }) => lineRows(grid, [RIGHT, DOWN], borders ?? (() => false)),
};

/** One of some symbols in each cell, given the word that a file has for each. */
export function symbols(words: Readonly<Record<string, string>>, form: RegExp): FilePart {
  const symbolOf = new Map(Object.entries(words).map(([symbol, word]) => [word, symbol]));
  return {
    read(reader, grid) {
      const found = reader.answer(grid, form);
      reader.marks.symbols = grid.map((cell) => symbolOf.get(found[cell]) ?? '.');
      return {};
    },
    write: (_blocks, grid, _version, marks) =>
      rowsOf(
        grid.map((cell) => words[marks.symbols?.[cell] ?? '.'] ?? '.'),
        grid,
      ),
  };
}

export const DIAGONALS = symbols({ '\\': '1', '/': '2' }, /^[.12]$/);

export const SHADING: FilePart = {
  read(reader, grid) {
    const words = reader.answer(grid, /^[.#+]$/);
    reader.marks.filled = grid.map((cell) => words[cell] === '#');
    return {};
  },
  write(_blocks, grid, _version, { filled }) {
    const words = grid.map((cell) => (filled?.[cell] ? '#' : '.'));
    return rowsOf(words, grid);
  },
};

/** A solver's number or note. Candidates follow in brackets. */
export const ENTRY = /^(\d{1,9}|[-.+=%c])?(\[[\d,]*\])?$/;

/** Numbers in the cells without a clue. */
export const ENTRIES: FilePart = {
  read(reader, grid) {
    const words = reader.answer(grid, ENTRY);
    reader.marks.numbers = grid.map((cell) => Number.parseInt(words[cell], 10) || undefined);
    return {};
  },
  write(blocks, grid, _version, { numbers }) {
    const words = cellsOf(blocks, 'grid', grid).map((clue, cell) => (clue === '.' ? `${numbers?.[cell] || '.'}` : '.'));
    return rowsOf(words, grid);
  },
};

/** Blocks of a solver's notes, which are no part of the answer. Without a `blank`, they may be left out. */
function notes(sizesOf: (grid: Grid) => Size[], form: RegExp, blank?: string): FilePart {
  return {
    read(reader, grid) {
      for (const size of sizesOf(grid)) reader.answer(size, form);
      return {};
    },
    write: (_blocks, grid) =>
      blank ? sizesOf(grid).flatMap((size) => rowsOf(new Array(size.rows * size.columns).fill(blank), size)) : [],
  };
}

export const PENCIL_MARKS = notes((grid) => [grid], /^\d$/, '0');
export const DIMMED_CLUES = notes((grid) => [grid], /^[.-]$/);
export const HELPING_LINES = notes(innerSides, LINE);
