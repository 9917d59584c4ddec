// The blocks of a pzprv3 file, each in both directions.
import { DOWN, type Grid, RIGHT, type Size } from '../base/grid.ts';
import { type Borders, bordersOf, fromWalls, HOLE, toRegions, toWalls } from './borders.ts';
import { type CellCode, NUMBERS } from './file-cells.ts';
import { type FileReader, misplaced } from './file-reader.ts';
import { type Blocks, cellsOf, type FilePart } from './genre.ts';

const rowsOf = (words: readonly string[], { rows, columns }: Size): string[] =>
  Array.from({ length: rows }, (_, row) =>
    words
      .slice(row * columns, (row + 1) * columns)
      .map((word) => `${word} `)
      .join(''),
  );

/** The upright sides of the cells and then the level ones: with a rim of 1 all of them, and with -1 the inner ones. */
const sidesOf = ({ rows, columns }: Size, rim: 1 | -1): Size[] => [
  { rows, columns: columns + rim },
  { rows: rows + rim, columns },
];

/** Blocks that only a solver fills. */
function answer(sizesOf: (grid: Grid) => Size[], blank: string, form: RegExp): FilePart {
  return {
    read(reader, grid) {
      for (const size of sizesOf(grid)) reader.answer(size, form);
      return {};
    },
    write: (_blocks, grid) =>
      sizesOf(grid).flatMap((size) => rowsOf(new Array(size.rows * size.columns).fill(blank), size)),
  };
}

const LINE = /^(-1|[0-2])$/;
export const STEPS = answer((grid) => sidesOf(grid, -1), '0', LINE);
export const EDGES = answer((grid) => sidesOf(grid, 1), '0', LINE);
export const SHADING = answer((grid) => [grid], '.', /^[.#+]$/);
export const PENCIL_MARKS = answer((grid) => [grid], '0', /^\d$/);
export const ENTRIES = answer((grid) => [grid], '.', /^(\d+|[-.+=%c])?(\[[\d,]*\])?$/);
export const DIMMED_CLUES: FilePart = { ...answer((grid) => [grid], '.', /^[.-]$/), write: () => [] };
export const OPTIONAL_STEPS: FilePart = { ...STEPS, write: () => [] };

/** The clues. In a mixed block, the solver's `#` and `+` stand among them. */
export function clues(code: CellCode, { isMixed = false } = {}): FilePart {
  return {
    read(reader, grid) {
      const tokens = grid.map(() => '.');
      for (const [cell, word] of reader.block(grid).entries()) {
        if (isMixed && /^[#+]$/.test(word.text)) reader.hasAnswer = true;
        else if (word.text !== '.') {
          const token = code.read(word);
          if (token === undefined) throw misplaced(word, code.looks);
          tokens[cell] = reader.spell(token, word);
        }
      }
      return { grid: grid.toRows(tokens) };
    },
    write: (blocks, grid) =>
      rowsOf(
        cellsOf(blocks, 'grid', grid).map((token) => (token === '.' ? token : code.write(token))),
        grid,
      ),
  };
}

function readBorders(reader: FileReader, grid: Grid, form: RegExp, drawn: string): Borders {
  const [right, below] = sidesOf(grid, -1).map((size) =>
    reader.block(size).map((word) => {
      if (!form.test(word.text)) throw misplaced(word, `0 or ${drawn}`);
      if (word.text !== '0' && word.text !== drawn) reader.hasAnswer = true;
      return word.text.endsWith(drawn);
    }),
  );
  return (cell, direction) => (direction === RIGHT ? right[cell - grid.row(cell)] : below[cell]) === true;
}

function writeBorders(grid: Grid, isDrawn: Borders, drawn: string): string[] {
  return ([RIGHT, DOWN] as const).flatMap((direction, index) => {
    const cells = grid.cells((cell) => grid.step(cell, direction) !== undefined);
    return rowsOf(
      cells.map((cell) => (isDrawn(cell, direction) ? drawn : '0')),
      sidesOf(grid, -1)[index],
    );
  });
}

/** Given walls, among those that the solver drew. */
export const GIVEN_WALLS: FilePart = {
  read: (reader, grid) => toWalls(grid, readBorders(reader, grid, /^(-?[1X]|[02])$/, 'X')),
  write: (blocks, grid) => writeBorders(grid, fromWalls(blocks, grid), 'X'),
};

/** Before version 2, a file has the number of regions and then the region of each cell. */
function readRooms(reader: FileReader, grid: Grid, version: number): Borders {
  if (version >= 2) return readBorders(reader, grid, /^[01]$/, '1');
  const words = [...reader.block({ rows: 1, columns: 1 }), ...reader.block(grid)];
  const stray = words.find(({ text }) => !/^(\d+|\.)$/.test(text));
  if (stray) throw misplaced(stray, "a region's number");
  const rooms = words.slice(1).map(({ text }) => text);
  return (cell, direction) => rooms[cell] !== rooms[grid.sides[4 * cell + direction]];
}

function writeRooms(blocks: Blocks, grid: Grid, version: number): string[] {
  if (version >= 2) return writeBorders(grid, bordersOf(blocks, grid), '1');
  const names = cellsOf(blocks, 'regions', grid);
  const numbers = new Map([...new Set(names)].map((name, index) => [name, String(index)]));
  return [
    String(numbers.size),
    ...rowsOf(
      names.map((name) => numbers.get(name) as string),
      grid,
    ),
  ];
}

export const NUMBERED_ROOMS: FilePart = {
  read(reader, grid, version) {
    const { blocks } = toRegions(grid, readRooms(reader, grid, version), []);
    const numbers = clues(NUMBERS).read(reader, grid, version);
    return numbers.grid.flat().some((token) => token !== '.') ? { ...blocks, ...numbers } : blocks;
  },
  write: (blocks, grid, version) => [
    ...writeRooms(blocks, grid, version),
    ...clues(NUMBERS).write(blocks, grid, version),
  ],
};

export const ROOMS_WITH_HOLES: FilePart = {
  read(reader, grid, version) {
    const borders = readRooms(reader, grid, version);
    const holes = reader.block(grid).map((word) => {
      if (!/^[.*]$/.test(word.text)) throw misplaced(word, '* or .');
      return Number(word.text === '*');
    });
    return toRegions(grid, borders, holes).blocks;
  },
  write: (blocks, grid, version) => [
    ...writeRooms(blocks, grid, version),
    ...rowsOf(
      cellsOf(blocks, 'regions', grid).map((name) => (name === HOLE ? '*' : '.')),
      grid,
    ),
  ],
};
