// The clues of Simple Loop, Moon or Sun, Geradeweg, Balance Loop and Firefly, in links and in pzprv3 files.
import { InputError } from '../../../base/errors.ts';
import { quote } from '../../../base/words.ts';
import { ARROWS, readArrowNumber, writeArrowNumber } from './arrows.ts';
import { roomsWithWalls } from './borders.ts';
import { type CellCode, NUMBERS } from './file-cells.ts';
import { type Body, cellsOf, inTurn } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { NUMBER_16, readNumber16, writeNumber16 } from './numbers.ts';
import { BITS, pearlGrid, readPacked, writePacked } from './packed.ts';
import { clueGrid } from './runs.ts';

/** A code for a few clues, each of which has a word of its own. */
function fixedWords(words: Readonly<Record<string, string>>, looks: string): CellCode {
  return {
    looks,
    read: ({ text }) => Object.keys(words).find((token) => words[token] === text),
    write(token) {
      if (!Object.hasOwn(words, token)) throw new CannotCarry(`the clue ${quote(token)}`);
      return words[token];
    },
  };
}

export const BLACK_CELLS = fixedWords({ '#': '*' }, '* or .');

/** A bit for each cell. */
export function blackCellGrid(): Body {
  return {
    carries: ['grid'],
    read(reader, grid) {
      const bits = reader.isDone ? grid.map(() => 0) : readPacked(reader, grid.size, BITS);
      return { grid: grid.toRows(bits.map((bit) => (bit ? '#' : '.'))) };
    },
    write(blocks, grid) {
      const tokens = cellsOf(blocks, 'grid', grid);
      const foreign = tokens.find((token) => token !== '.' && token !== '#');
      if (foreign) throw new CannotCarry(`the clue ${quote(foreign)}`);
      const bits = tokens.map((token) => Number(token === '#'));
      return writePacked(bits, BITS);
    },
  };
}

export const MOONS_AND_SUNS = fixedWords({ s: '1', m: '2' }, '1, 2 or .');

export const roomsWithMoons = (): Body => inTurn(roomsWithWalls(), pearlGrid(['.', 's', 'm']));

/** No piece of a loop is that short, and puzz.link takes a 0 for a question mark. */
const asLength = (token: string | undefined): string | undefined => (Number(token) === 0 ? '?' : token);

export const lengthGrid = (): Body =>
  clueGrid({ ...NUMBER_16, read: (reader) => [String(readNumber16(reader) || '?'), 0] });

export const LENGTHS: CellCode = { ...NUMBERS, read: (word) => asLength(NUMBERS.read(word)) };

const BALANCE_TONES = 'wb';

function balanceOf(token: string): [tone: number, count: number | undefined] {
  const match = /^([wb])(\d+)?$/.exec(token);
  if (!match) throw new CannotCarry(`the clue ${quote(token)}`);
  return [BALANCE_TONES.indexOf(match[1]), match[2] === undefined ? undefined : Number(match[2])];
}

/** Twice the number, plus one for black. */
export function balanceGrid(): Body {
  return clueGrid({
    firstBlank: 'g',
    read(reader) {
      const start = reader.index;
      const value = readNumber16(reader);
      if (value === undefined) throw reader.error('this circle is neither white nor black', start);
      return [BALANCE_TONES[value % 2] + (value >> 1 || ''), 0];
    },
    write(token) {
      const [tone, count = 0] = balanceOf(token);
      return writeNumber16(2 * count + tone);
    },
  });
}

export const BALANCES: CellCode = {
  looks: 'a colour and a number, such as 1,4 or 0,-2, or .',
  read({ text }) {
    const match = /^([01]),(?:-2|(\d{1,9}))$/.exec(text);
    return match ? BALANCE_TONES[Number(match[1])] + (match[2] ?? '') : undefined;
  },
  write(token) {
    const [tone, count = -2] = balanceOf(token);
    return `${tone},${count}`;
  },
};

const needsDot = (count: number | string): string =>
  `the firefly with the number ${count} has no dot; give it one, or remove the number`;

function fireflyOf(token: string): [arrow: string, count: number | undefined] {
  const match = /^(?:o|(?:(\d+)|\?)([\^>v<]))$/.exec(token);
  if (!match) throw new CannotCarry(`the clue ${quote(token)}`);
  return [match[2] ?? '', match[1] === undefined ? undefined : Number(match[1])];
}

export function fireflyGrid(): Body {
  return clueGrid({
    firstBlank: 'a',
    read(reader) {
      const start = reader.index;
      const { arrow, value } = readArrowNumber(reader);
      if (!arrow && value !== undefined) throw reader.error(needsDot(value), start);
      return [arrow ? `${value ?? '?'}${arrow}` : 'o', 0];
    },
    write(token) {
      const code = writeArrowNumber(...fireflyOf(token));
      return code ? [code, 0] : undefined;
    },
  });
}

export const FIREFLIES: CellCode = {
  looks: 'a direction and a number, such as 4,2 or 4,-, or .',
  read(word) {
    const match = /^([0-4]),(?:-|(\d{1,9}))$/.exec(word.text);
    if (!match) return undefined;
    const [, direction, count] = match;
    if (direction === '0' && count !== undefined) throw new InputError(needsDot(count), word);
    return direction === '0' ? 'o' : (count ?? '?') + ARROWS[Number(direction)];
  },
  write(token) {
    const [arrow, count] = fireflyOf(token);
    return `${ARROWS.indexOf(arrow)},${count ?? '-'}`;
  },
};
