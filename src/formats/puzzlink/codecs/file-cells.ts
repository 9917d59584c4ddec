// How a pzprv3 file writes the clue of one cell.
import { InputError } from '../../../base/errors.ts';
import type { Span } from '../../../base/text/lines.ts';
import { quote } from '../../../base/words.ts';
import { ARROWS, CASTLE_TONES } from './arrows.ts';
import { COLOURS } from './colours.ts';
import { CannotCarry } from './link-reader.ts';

export interface CellCode {
  /** What may stand in a cell, for errors. */
  readonly looks: string;
  /** The token for a word other than `.`, or undefined if it has none. */
  read(word: Span): string | undefined;
  write(token: string): string;
}

const readNumber = (text: string): string | undefined => (text === '-' ? '?' : /^\d{1,9}$/.exec(text)?.[0]);
const writeNumber = (token: string): string => (token === '?' ? '-' : token);

export const NUMBERS: CellCode = {
  looks: 'a number, - or .',
  read: ({ text }) => readNumber(text),
  write: writeNumber,
};

export const WALL_NUMBERS: CellCode = {
  looks: NUMBERS.looks,
  read: ({ text }) => (text === '-' ? '#' : readNumber(text)),
  write: (token) => (token === '#' ? '-' : token),
};

const PEARL_WORDS = new Map([
  ['o', '1'],
  ['*', '2'],
  ['?', '-'],
]);

export const PEARL_NUMBERS: CellCode = {
  looks: '1, 2, - or .',
  read: ({ text }) => [...PEARL_WORDS].find(([, word]) => word === text)?.[0],
  write(token) {
    const word = PEARL_WORDS.get(token);
    if (!word) throw new CannotCarry(`the clue ${quote(token)}`);
    return word;
  },
};

/** A number with its arrow as a token, which is empty if the clue has neither. */
function readCountedArrow(word: Span, direction: string, count: string): string {
  if (direction !== '0') return readNumber(count) + ARROWS[Number(direction)];
  if (count === '-') return '';
  throw new InputError(`the number ${count} has no arrow; give it one, or remove the number`, word);
}

const writeCountedArrow = (token: string): string =>
  `${ARROWS.indexOf(token.slice(-1))},${writeNumber(token.slice(0, -1) || '?')}`;

export const ARROW_NUMBERS: CellCode = {
  looks: 'a direction and a number, such as 4,2, or .',
  read(word) {
    const match = /^([0-4]),(-|\d{1,9})$/.exec(word.text === '#' ? '0,-' : word.text);
    return match ? readCountedArrow(word, match[1], match[2]) || '#' : undefined;
  },
  write: (token) => writeCountedArrow(token === '#' ? '' : token),
};

export const CASTLE_NUMBERS: CellCode = {
  looks: 'a direction, a number and a colour, such as 4,2,1, or .',
  read(word) {
    if (/^[0-4],-1,[04]$/.test(word.text)) return '.';
    // A solver dims a clue by adding 4 to its colour.
    const match = /^([0-4]),(-|\d{1,9}),([0-24-6])$/.exec(word.text);
    return match ? CASTLE_TONES[Number(match[3]) % 4] + readCountedArrow(word, match[1], match[2]) : undefined;
  },
  write: (token) => `${writeCountedArrow(token.slice(1))},${CASTLE_TONES.indexOf(token[0])}`,
};

export const COLOURED_ARROWS: CellCode = {
  looks: 'a direction and a colour from 1 to 6, such as 4,2, or .',
  read({ text }) {
    const match = /^([0-4]),([-1-6])$/.exec(text);
    return match ? COLOURS[Number(match[2]) || 0] + ARROWS[Number(match[1])] : undefined;
  },
  write: (token) => `${ARROWS.indexOf(token.slice(1))},${COLOURS.indexOf(token[0]) || '-'}`,
};

export const COLOURED_NUMBERS: CellCode = {
  looks: 'a number from 0 to 69 or .',
  read({ text }) {
    const units = Number(text) % 10;
    return /^[1-6]?\d$/.test(text) ? COLOURS[Math.floor(Number(text) / 10)] + (units ? units - 1 : '') : undefined;
  },
  write: (token) => String(10 * COLOURS.indexOf(token[0]) + (token.length > 1 ? Number(token[1]) + 1 : 0)),
};
