// The clues beside a board, in a terminal drawing.
import { DOWN, LEFT, RIGHT, type Size, UP } from '../base/grid.ts';
import { ATTENTION } from './glyphs.ts';
import { type Mark, type Picture, type Place, Places } from './picture.ts';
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
  const beside = (side: typeof LEFT | typeof RIGHT, row: number): string =>
    margins.includes(side) ? clueAt([row, side === LEFT ? -1 : 2 * columns + 1]) : '';
  const framed = (line: string, row: number): string => beside(LEFT, row) + line + beside(RIGHT, row);
  const across = (row: number): string => {
    const clues = Array.from({ length: columns }, (_, column) => clueAt([row, 2 * column + 1]));
    return framed(` ${clues.join(' ')} `, row);
  };
  return [
    ...(margins.includes(UP) ? [across(-1)] : []),
    ...lines.map(framed),
    ...(margins.includes(DOWN) ? [across(2 * rows + 1)] : []),
  ];
}
