// The clues beside a board, in a terminal drawing.
import { type Direction, DOWN, LEFT, RIGHT, type Size, UP } from '../base/grid.ts';
import { ATTENTION } from './glyphs.ts';
import { type Mark, marginDepth, type Picture, type Place, Places } from './picture.ts';
import { label } from './terminal-labels.ts';

export const isInMargin = ({ at: [row, column] }: Mark, { rows, columns }: Size): boolean =>
  row < 0 || column < 0 || row > 2 * rows || column > 2 * columns;

/** The lines of a board, with its margins round them. */
export function withMargins(
  lines: readonly string[],
  picture: Picture,
  cellWidth: number,
  emphasise: (text: string) => string,
): readonly string[] {
  const { rows, columns, margins = [] } = picture;
  if (margins.length === 0) return lines;
  const marks = new Places(picture.marks.filter((mark) => isInMargin(mark, picture)));
  const clueAt = (place: Place): string => {
    const here = marks.at(place);
    const text = label(here);
    const centred = text.padStart((cellWidth + text.length) >> 1);
    if (!here.some(({ shape }) => shape === 'highlight')) return centred.padEnd(cellWidth);
    return emphasise((centred + ATTENTION).slice(-cellWidth).padEnd(cellWidth));
  };
  const before = (side: Direction): number[] =>
    Array.from({ length: marginDepth(picture, side) }, (_, index) => -1 - 2 * index).reverse();
  const beyond = (side: Direction, length: number): number[] =>
    Array.from({ length: marginDepth(picture, side) }, (_, index) => 2 * (length + index) + 1);
  const beside = (places: readonly number[], row: number): string =>
    places.map((column) => clueAt([row, column])).join('');
  const framed = (line: string, row: number): string =>
    beside(before(LEFT), row) + line + beside(beyond(RIGHT, columns), row);
  const across = (row: number): string => {
    const clues = Array.from({ length: columns }, (_, column) => clueAt([row, 2 * column + 1]));
    return framed(` ${clues.join(' ')} `, row);
  };
  return [...before(UP).map(across), ...lines.map(framed), ...beyond(DOWN, rows).map(across)];
}
