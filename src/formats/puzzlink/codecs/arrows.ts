import type { Body } from './genre.ts';
import type { LinkReader } from './link-reader.ts';
import { clueGrid } from './runs.ts';

/** By a link's number for it. */
export const ARROWS = ['', '^', 'v', '<', '>'];

export function readArrowNumber(reader: LinkReader): { arrow: string; value: number | undefined } {
  if (reader.takes('-')) return { arrow: ARROWS[reader.number(1, 5)], value: reader.number(3, 16) };
  const kind = reader.number(1, 10);
  if (kind >= 5) return { arrow: ARROWS[kind - 5], value: reader.number(2, 16) };
  return { arrow: ARROWS[kind], value: reader.takes('.') ? undefined : reader.number(1, 16) };
}

export function writeArrowNumber(arrow: string, value: number | undefined): string | undefined {
  const direction = ARROWS.indexOf(arrow);
  if (value === undefined) return `${direction}.`;
  if (value < 256) return `${direction + (value < 16 ? 0 : 5)}${value.toString(16)}`;
  return value < 4096 ? `-${direction}${value.toString(16)}` : undefined;
}

/** Reads a number with its arrow as a token, which is empty if the clue has neither. */
function readCountedArrow(reader: LinkReader): string {
  const start = reader.index;
  const { arrow, value } = readArrowNumber(reader);
  if (arrow) return `${value ?? '?'}${arrow}`;
  if (value === undefined) return '';
  throw reader.error(`the number ${value} has no arrow; give it one, or remove the number`, start);
}

function writeCountedArrow(token: string, prefix: string): [code: string, blanks: number] | undefined {
  const match = /^(?:(?:(\d+)|\?)([\^>v<]))?$/.exec(token);
  const code = match && writeArrowNumber(match[2] ?? '', match[1] === undefined ? undefined : Number(match[1]));
  return code ? [prefix + code, 0] : undefined;
}

export function arrowGrid(): Body {
  return clueGrid({
    firstBlank: 'a',
    read: (reader) => [(!reader.takes('+') && readCountedArrow(reader)) || '#', 0],
    write: (token) => writeCountedArrow(token === '#' ? '' : token, ''),
  });
}

export const CASTLE_TONES = 'gwb';

export function castleGrid(): Body {
  return clueGrid({
    firstBlank: 'a',
    read: (reader) => [CASTLE_TONES[reader.number(1, 3)] + readCountedArrow(reader), 0],
    write(token) {
      const tone = CASTLE_TONES.indexOf(token[0]);
      return tone < 0 ? undefined : writeCountedArrow(token.slice(1), String(tone));
    },
  });
}
