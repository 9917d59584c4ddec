// Rooms, with a number in any cell, and holes.
import { DOWN, RIGHT } from '../../../base/grid.ts';
import { beginsOptionalBits, bordersOf, HOLE, plainRooms, readBorders, toRegions } from './borders.ts';
import { clues, readRooms } from './file-blocks.ts';
import { NUMBERS } from './file-cells.ts';
import { misplaced } from './file-reader.ts';
import { lineRows } from './file-rows.ts';
import { type Blocks, type Body, cellsOf, type FilePart } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { numberGrid } from './numbers.ts';
import { BITS, readPacked, writePacked } from './packed.ts';

/** From this version on, a file of other genres has its rooms as borders. These always do. */
const AS_BORDERS = 2;

const holesOf = (names: readonly string[]): number[] => names.map((name) => Number(name === HOLE));

export function roomsNumbersAndHoles(): Body {
  return {
    carries: ['regions', 'grid'],
    read(reader, grid) {
      const borders = readBorders(reader, grid);
      const numbers = numberGrid().read(reader, grid);
      const holes = beginsOptionalBits(reader) ? readPacked(reader, grid.size, BITS) : [];
      return { regions: toRegions(grid, borders, holes).blocks.regions, ...numbers };
    },
    write(blocks, grid) {
      const holes = holesOf(cellsOf(blocks, 'regions', grid));
      const board = plainRooms().write(blocks, grid) + numberGrid().write(blocks, grid);
      return holes.includes(1) ? board + writePacked(holes, BITS) : board;
    },
  };
}

/** A file has the holes among the numbers. */
export const ROOMS_NUMBERS_AND_HOLES: FilePart = {
  read(reader, grid): Blocks {
    const borders = readRooms(reader, grid, AS_BORDERS);
    const words = reader.block(grid);
    const tokens = grid.map((cell) => {
      const word = words[cell];
      if (!word || word.text === '.' || word.text === HOLE) return '.';
      const token = NUMBERS.read(word);
      if (token === undefined) throw misplaced(word, 'a number, -, # or .');
      return reader.spell(token, word);
    });
    const holes = holesOf(words.map(({ text }) => text));
    return { regions: toRegions(grid, borders, holes).blocks.regions, grid: grid.toRows(tokens) };
  },
  write(blocks, grid, version) {
    const holes = holesOf(cellsOf(blocks, 'regions', grid));
    const tokens = cellsOf(blocks, 'grid', grid).map((token, cell) => {
      if (holes[cell] && token !== '.') throw new CannotCarry('a number in a hole');
      return holes[cell] ? HOLE : token;
    });
    const cells = clues(NUMBERS).write({ grid: grid.toRows(tokens) }, grid, version, {});
    return [...lineRows(grid, [RIGHT, DOWN], bordersOf(blocks, grid)), ...cells];
  },
};
