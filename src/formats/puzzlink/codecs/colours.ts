import { readArrowNumber, writeArrowNumber } from './arrows.ts';
import type { Body } from './genre.ts';
import { CannotCarry, type LinkReader } from './link-reader.ts';
import { readNumber16, writeNumber16 } from './numbers.ts';
import { clueGrid } from './runs.ts';

/** A link's colours, from 1. The first stands for no colour in particular. */
export const COLOURS = '?abcdef';

function colourLetter(reader: LinkReader, colour: number, start: number): string {
  if (colour < COLOURS.length) return COLOURS[colour];
  throw reader.error(`there is no colour ${colour}; colours run from 1 to ${COLOURS.length - 1}`, start);
}

/** Moves the letters that begin the tokens into the link's colours, keeping those that are there already. */
function recoloured(tokens: string[]): string[] {
  const used = [...new Set(tokens.map((token) => token[0]).filter((letter) => /[a-z]/i.test(letter)))].sort();
  if (used.length >= COLOURS.length) throw new CannotCarry(`more than ${COLOURS.length - 1} different letters`);
  const free = [...COLOURS.slice(1)].filter((letter) => !used.includes(letter));
  const renamed = new Map(
    used.filter((letter) => !COLOURS.includes(letter)).map((letter, index) => [letter, free[index]]),
  );
  return tokens.map((token) => (renamed.get(token[0]) ?? token[0]) + token.slice(1));
}

/** Dots and arrows whose number is a colour. */
export function colouredArrowGrid(): Body {
  return clueGrid(
    {
      firstBlank: 'a',
      read(reader) {
        const start = reader.index;
        const { arrow, value } = readArrowNumber(reader);
        if (value === 0) throw reader.error('there is no colour 0; colours run from 1 to 6', start);
        return [colourLetter(reader, value ?? 0, start) + arrow, 0];
      },
      write(token) {
        const code =
          /^[?a-f][\^>v<]?$/.test(token) && writeArrowNumber(token.slice(1), COLOURS.indexOf(token[0]) || undefined);
        return code ? [code, 0] : undefined;
      },
    },
    recoloured,
  );
}

/** A colour in the tens, and in the units one more than the number, if there is one. */
export function colouredNumberGrid(): Body {
  return clueGrid(
    {
      firstBlank: 'g',
      read(reader) {
        const start = reader.index;
        const value = readNumber16(reader) ?? 0;
        return [colourLetter(reader, Math.floor(value / 10), start) + (value % 10 === 0 ? '' : (value % 10) - 1), 0];
      },
      write(token) {
        if (!/^[?a-f][0-8]?$/.test(token)) return undefined;
        return writeNumber16(10 * COLOURS.indexOf(token[0]) + (token.length > 1 ? Number(token[1]) + 1 : 0));
      },
    },
    recoloured,
  );
}
