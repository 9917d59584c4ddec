// The clues of the genres that divide a board into areas, in links and in pzprv3 files.
import { quote } from '../../../base/words.ts';
import { type CellCode, NUMBERS } from './file-cells.ts';
import { EDGES } from './file-marks.ts';
import { type Blocks, type Body, cellsOf, type FilePart, hasClues } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { alongBorders } from './marks.ts';
import { NUMBER_16, readNumber16, writeNumber16 } from './numbers.ts';
import { BITS, readPacked, writePacked } from './packed.ts';
import { clueGrid, readRuns, writeRuns } from './runs.ts';

/** A bit for each grey cell, and then the numbers. */
export const greyAndNumbers = (): Body => ({
  carries: ['grid'],
  read(reader, grid) {
    const start = reader.index;
    const greys = readPacked(reader, grid.size, BITS);
    const numbers = readRuns(reader, grid.size, NUMBER_16);
    const tokens = numbers.map((number, cell) =>
      greys[cell] ? reader.clue(`g${number.replace('.', '')}`, start) : number,
    );
    return { grid: grid.toRows(tokens) };
  },
  write(blocks, grid) {
    const tokens = cellsOf(blocks, 'grid', grid);
    const greys = tokens.map((token) => Number(token.startsWith('g')));
    const numbers = tokens.map((token) => token.replace(/^g/, '') || '.');
    return writePacked(greys, BITS) + writeRuns(numbers, NUMBER_16);
  },
});

export const GREY_AND_NUMBERS: CellCode = {
  looks: 'a number, - with or without a number, or .',
  read({ text }) {
    const [, minus, number] = /^(-?)(\d{0,9})$/.exec(text) ?? [];
    return number === undefined ? undefined : (minus && 'g') + (number === '0' ? '?' : number);
  },
  write: (token) => token.replace('g', '-').replace('?', '0'),
};

/** A bit for each black cell. It is left out if there is none. */
export const blackCells = (): Body => ({
  carries: ['grid'],
  read(reader, grid): Blocks {
    if (reader.isDone) return {};
    const start = reader.index;
    reader.optionalFrom = start;
    const rows = grid.toRows(readPacked(reader, grid.size, BITS).map((bit) => (bit ? reader.clue('#', start) : '.')));
    return hasClues(rows) ? { grid: rows } : {};
  },
  write(blocks, grid) {
    const tokens = cellsOf(blocks, 'grid', grid);
    const foreign = tokens.find((token) => token !== '.' && token !== '#');
    if (foreign) throw new CannotCarry(`the clue ${quote(foreign)}`);
    const bits = tokens.map((token) => Number(token === '#'));
    return bits.includes(1) ? writePacked(bits, BITS) : '';
  },
});

const BLACK_CELL = '7';

export const digitsAndBlackCells = (): Body =>
  clueGrid({
    firstBlank: 'a',
    read(reader) {
      if (reader.takes('.')) return ['?', 0];
      return [reader.takes(BLACK_CELL) ? '#' : String(reader.number(1, 10)), 0];
    },
    write(token) {
      if (token === '#') return [BLACK_CELL, 0];
      return /^[0-4?]$/.test(token) ? [token.replace('?', '.'), 0] : undefined;
    },
  });

export const NUMBERS_AND_BLACK_CELLS: CellCode = {
  looks: 'a number, -, * or .',
  read: (word) => (word.text === '*' ? '#' : NUMBERS.read(word)),
  write: (token) => (token === '#' ? '*' : NUMBERS.write(token)),
};

/** In puzz.link's order. */
const ARROWS = ['^', 'v', '<', '>'];
const ARROW_LETTERS = [...'ghij'];
const LARGEST_CIRCLED = 255;

export const circlesAndArrows = (): Body =>
  clueGrid({
    firstBlank: 'k',
    read(reader) {
      if (reader.takes('@') || reader.takes('%')) return ['??', 0];
      const arrow = ARROWS.find((_, index) => reader.takes(ARROW_LETTERS[index]));
      return [arrow ?? String(readNumber16(reader) ?? 'o'), 0];
    },
    write(token) {
      if (token === '??') return ['@', 0];
      if (token === 'o' || token === '?') return ['.', 0];
      if (ARROWS.includes(token)) return [ARROW_LETTERS[ARROWS.indexOf(token)], 0];
      return Number(token) <= LARGEST_CIRCLED ? writeNumber16(Number(token)) : undefined;
    },
  });

export const CIRCLES_AND_ARROWS: CellCode = {
  looks: 'o with or without a number, a direction from 1 to 4, - or .',
  read({ text }) {
    if (text === '-') return '??';
    if (text === 'o' || text === 'o-2') return 'o';
    return /^o(\d{1,9})$/.exec(text)?.[1] ?? (/^[1-4]$/.test(text) ? ARROWS[Number(text) - 1] : undefined);
  },
  write(token) {
    if (token === '??') return '-';
    if (token === 'o' || token === '?') return 'o';
    return ARROWS.includes(token) ? String(ARROWS.indexOf(token) + 1) : `o${token}`;
  },
};

/** The borders that a solver has drawn, in blocks that have the rim too. */
export const BORDERS_WITH_RIM: FilePart = {
  read: EDGES.read,
  write: (blocks, grid, version, { borders }) =>
    EDGES.write(blocks, grid, version, { lines: borders && alongBorders(borders, grid) }),
};
