import type { Size } from '../base/grid.ts';
import { DOT } from './glyphs.ts';
import type { Place } from './picture.ts';

/** A corner of the frame, or a clue in its place. */
const TOP_LEFT = new RegExp(`^\\s*([┌┏${DOT}]|\\S─)`);

/** A terminal drawing that has been found again in some text. */
export interface Drawing {
  text(place: Place): string;
}

/** Finds what `drawInTerminal` drew for a board of this size, among other lines. */
export function findDrawing(lines: readonly string[], { rows, columns }: Size): Drawing | undefined {
  const top = lines.findIndex((line) => TOP_LEFT.test(line));
  if (top < 0 || top + 2 * rows >= lines.length) return undefined;
  const indent = lines[top].search(/\S/);
  const pitch = (lines[top].trim().length - 1) / columns;
  if (pitch < 4 || pitch % 2 !== 0) return undefined;
  const text = ([row, column]: Place): string => {
    const start = indent + (column >> 1) * pitch;
    return column % 2 === 0 ? lines[top + row].charAt(start) : lines[top + row].slice(start + 1, start + pitch);
  };
  return { text };
}
