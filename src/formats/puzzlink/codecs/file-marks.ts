// The blocks of a pzprv3 file that only a solver fills, each in both directions.
import { type Direction, DOWN, Grid, RIGHT, type Size } from '../../../base/grid.ts';
import type { FileReader } from './file-reader.ts';
import { innerSides, lineRows, rowsOf, toSides } from './file-rows.ts';
import { cellsOf, type FilePart, type Marks } from './genre.ts';

/** A cross, nothing, or a line. */
const LINE = /^(-1|[0-2])$/;

function toLoop(points: Grid, right: readonly string[], below: readonly string[]): Marks['loop'] {
  const wordAt = toSides(points, right, below);
  return ([row, column], direction) => Number(wordAt(row * points.columns + column, direction)) > 0;
}

const loopRows = (points: Grid, order: readonly Direction[], { loop }: Marks): string[] =>
  lineRows(points, order, (point, direction) => loop?.(points.point(point), direction) ?? false);

const cornersOf = ({ rows, columns }: Size): Grid => new Grid(rows + 1, columns + 1);

const readLines = (reader: FileReader, sizes: readonly Size[]): string[][] =>
  sizes.map((size) => reader.answer(size, LINE));

/** A loop through cells. */
export const STEPS: FilePart = {
  read(reader, grid) {
    const [right, below] = readLines(reader, innerSides(grid));
    reader.marks.loop = toLoop(grid, right, below);
    return {};
  },
  write: (_blocks, grid, _version, marks) => loopRows(grid, [RIGHT, DOWN], marks),
};

/** A loop through corners, whose upright edges come first. */
export const EDGES: FilePart = {
  read(reader, grid) {
    const corners = cornersOf(grid);
    const [below, right] = readLines(reader, innerSides(corners).reverse());
    reader.marks.loop = toLoop(corners, right, below);
    reader.marks.isOnCorners = true;
    return {};
  },
  write: (_blocks, grid, _version, marks) => loopRows(cornersOf(grid), [DOWN, RIGHT], marks),
};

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

/** Numbers in the cells without a clue. Candidates follow in brackets. */
export const ENTRIES: FilePart = {
  read(reader, grid) {
    const words = reader.answer(grid, /^(\d{1,9}|[-.+=%c])?(\[[\d,]*\])?$/);
    reader.marks.numbers = grid.map((cell) => Number.parseInt(words[cell], 10) || undefined);
    return {};
  },
  write(blocks, grid, _version, { numbers }) {
    const words = cellsOf(blocks, 'grid', grid).map((clue, cell) => (clue === '.' ? `${numbers?.[cell] ?? '.'}` : '.'));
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
