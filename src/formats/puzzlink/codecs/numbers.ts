import type { Body } from './genre.ts';
import type { LinkReader } from './link-reader.ts';
import { type ClueCode, clueGrid } from './runs.ts';

/** Clues from 0 to 4, each of which may stand for up to two empty cells after it. `unknown` is what a dot means. */
export function fourCell(unknown: '?' | '#'): Body {
  return clueGrid({
    firstBlank: 'g',
    read(reader) {
      if (reader.takes('.')) return [unknown, 0];
      const value = reader.number(1, 15);
      return [String(value % 5), Math.floor(value / 5)];
    },
    write(token, blanks) {
      if (token === '?' || token === unknown) return ['.', 0];
      return /^[0-4]$/.test(token) ? [(Number(token) + 5 * blanks).toString(16), blanks] : undefined;
    },
  });
}

/** A prefix, how many hexadecimal digits follow it, and what is added to them. */
const WIDE_NUMBERS: readonly (readonly [prefix: string, digits: number, offset: number])[] = [
  ['-', 2, 0],
  ['+', 3, 0],
  ['=', 3, 4096],
  ['@', 3, 8192],
  ['%', 3, 8192],
  ['*', 4, 12240],
  ['$', 5, 77776],
];

/** Reads a number, or undefined for a question mark. */
export function readNumber16(reader: LinkReader): number | undefined {
  if (reader.peekDigit() >= 0) return reader.number(1, 16);
  if (reader.takes('.')) return undefined;
  for (const [prefix, digits, offset] of WIDE_NUMBERS)
    if (reader.takes(prefix)) return reader.number(digits, 16) + offset;
  return reader.number(1, 16);
}

export function writeNumber16(value: number): [code: string, blanks: number] | undefined {
  if (value < 16) return [value.toString(16), 0];
  const form = WIDE_NUMBERS.find(([, digits, offset]) => value - offset < 16 ** digits);
  return form && [form[0] + (value - form[2]).toString(16).padStart(form[1], '0'), 0];
}

export const NUMBER_16: ClueCode = {
  firstBlank: 'g',
  read: (reader) => [String(readNumber16(reader) ?? '?'), 0],
  write(token) {
    if (token === '?') return ['.', 0];
    return /^\d+$/.test(token) ? writeNumber16(Number(token)) : undefined;
  },
};

export const numberGrid = (): Body => clueGrid(NUMBER_16);
