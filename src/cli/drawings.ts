import { stripVTControlCharacters } from 'node:util';
import type { Size } from '../base/grid.ts';
import type { Picture } from '../picture/picture.ts';
import { drawInTerminal } from '../picture/terminal.ts';
import { type Display, paint } from './output.ts';

const GAP = '    ';
/** Nobody reads a larger board in a terminal. */
const MOST_CELLS = 200 * 200;

export const isDrawable = ({ rows, columns }: Size): boolean => rows * columns <= MOST_CELLS;

/** Draws pictures under their captions, side by side if they fit. */
export function draw(pictures: readonly Picture[], display: Display, captions: readonly string[] = []): string[] {
  const drawings = pictures.map((picture, index) => [
    ...captions.slice(index, index + 1),
    ...drawInTerminal(picture, (text) => paint(display, 'red', text)),
  ]);
  const lengthOf = (line: string): number => [...stripVTControlCharacters(line)].length;
  const widths = drawings.map((lines) => lines.reduce((most, line) => Math.max(most, lengthOf(line)), 0));
  const fits = widths.reduce((sum, width) => sum + GAP.length + width) <= display.width;
  const padded = (line: string, index: number): string => line + ' '.repeat(widths[index] - lengthOf(line));
  const lines = fits
    ? drawings[0].map((_, row) => drawings.map((drawing, index) => padded(drawing[row] ?? '', index)).join(GAP))
    : drawings.flatMap((drawing, index) => (index > 0 ? ['', ...drawing] : drawing));
  return lines.map((line) => line.trimEnd());
}
