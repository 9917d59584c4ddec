// The blocks of a pzprv3 file that hold the puzzle, each in both directions.
import { DOWN, type Grid, RIGHT } from '../../../base/grid.ts';
import { bordersOf, fromWalls, HOLE, toRegions, toWalls } from './borders.ts';
import { type CellCode, NUMBERS } from './file-cells.ts';
import { type FileReader, misplaced } from './file-reader.ts';
import { innerSides, lineRows, rowsOf, type Sides, sideRows, toSides } from './file-rows.ts';
import { type Blocks, cellsOf, type FilePart } from './genre.ts';
import type { Borders } from './marks.ts';

/** The clues. In a mixed block, the solver's `#` and `+` stand among them. */
export function clues(code: CellCode, { isMixed = false } = {}): FilePart {
  return {
    read(reader, grid) {
      const tokens = grid.map(() => '.');
      const words = reader.block(grid);
      for (const [cell, word] of words.entries()) {
        if (isMixed && /^[#+]$/.test(word.text)) reader.hasAnswer = true;
        else if (word.text !== '.') {
          const token = code.read(word);
          if (token === undefined) throw misplaced(word, code.looks);
          tokens[cell] = reader.spell(token, word);
        }
      }
      if (isMixed) reader.marks.filled = grid.map((cell) => words[cell]?.text === '#');
      return { grid: grid.toRows(tokens) };
    },
    write(blocks, grid, _version, { filled }) {
      const words = cellsOf(blocks, 'grid', grid).map((token, cell) => {
        if (token !== '.') return code.write(token);
        return isMixed && filled?.[cell] ? '#' : '.';
      });
      return rowsOf(words, grid);
    },
  };
}

/** The word for each side between two cells. */
function readSides(reader: FileReader, grid: Grid, form: RegExp, looks: string): Sides {
  const [right, below] = innerSides(grid).map((size) =>
    reader.block(size).map((word) => {
      if (!form.test(word.text)) throw misplaced(word, looks);
      return word.text;
    }),
  );
  return toSides(grid, right, below);
}

/** Given walls, among the borders that the solver drew. A minus sign or a 2 adds a helping line across. */
export const GIVEN_WALLS: FilePart = {
  read(reader, grid) {
    const wordAt = readSides(reader, grid, /^(-?[1X]|[02])$/, '0 or X');
    grid.eachPair((cell, _next, direction) => {
      if (!/^[0X]$/.test(wordAt(cell, direction))) reader.hasAnswer = true;
    });
    reader.marks.borders = (cell, direction) => /^(-?X|[12])$/.test(wordAt(cell, direction));
    return toWalls(grid, (cell, direction) => wordAt(cell, direction).endsWith('X'));
  },
  write(blocks, grid, _version, { borders }) {
    const isWall = fromWalls(blocks, grid);
    return sideRows(grid, [RIGHT, DOWN], (cell, direction) => {
      if (isWall(cell, direction)) return 'X';
      return borders?.(cell, direction) ? '1' : '0';
    });
  },
};

/** Before version 2, a file has the number of regions and then the region of each cell. */
export function readRooms(reader: FileReader, grid: Grid, version: number): Borders {
  if (version >= 2) {
    const wordAt = readSides(reader, grid, /^[01]$/, '0 or 1');
    return (cell, direction) => wordAt(cell, direction) === '1';
  }
  const words = [...reader.block({ rows: 1, columns: 1 }), ...reader.block(grid)];
  const stray = words.find(({ text }) => !/^(\d+|\.)$/.test(text));
  if (stray) throw misplaced(stray, "a region's number");
  const rooms = words.slice(1).map(({ text }) => text);
  return (cell, direction) => rooms[cell] !== rooms[grid.sides[4 * cell + direction]];
}

function writeRooms(blocks: Blocks, grid: Grid, version: number): string[] {
  if (version >= 2) return lineRows(grid, [RIGHT, DOWN], bordersOf(blocks, grid));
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

export const ROOMS: FilePart = {
  read: (reader, grid, version) => ({ regions: toRegions(grid, readRooms(reader, grid, version), []).blocks.regions }),
  write: writeRooms,
};

export const ROOMS_WITH_WALLS: FilePart = {
  read: (reader, grid, version) => toRegions(grid, readRooms(reader, grid, version), []).blocks,
  write: writeRooms,
};

export const CORNER_NUMBERS: FilePart = {
  read: (reader, grid, version) => ({ corners: clues(NUMBERS).read(reader, grid.corners(), version).grid }),
  write: ({ corners }, grid, version) => clues(NUMBERS).write({ grid: corners }, grid.corners(), version, {}),
};

export const NUMBERED_ROOMS: FilePart = {
  read(reader, grid, version) {
    const { blocks } = toRegions(grid, readRooms(reader, grid, version), []);
    const numbers = clues(NUMBERS).read(reader, grid, version);
    return numbers.grid.flat().some((token) => token !== '.') ? { ...blocks, ...numbers } : blocks;
  },
  write: (blocks, grid, version) => [
    ...writeRooms(blocks, grid, version),
    ...clues(NUMBERS).write(blocks, grid, version, {}),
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
