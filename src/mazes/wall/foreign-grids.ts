// Grids as other programs print them: `#` with spaces for the open cells, and 0 and 1.
import { pace } from '../../base/pace.ts';
import { plain } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import { type DrawnLine, drawnLines } from './drawn-lines.ts';
import type { Characters } from './large-grid.ts';
import { requireRoom } from './shape.ts';

/** A narrower drawing may be in pairs by chance. */
const NARROWEST_DOUBLED = 10;
const MOST_GAPS = 16;

/** Whether the spaces are cells. They are where the lines have no other open cells, and make no grid of tokens. */
function hasBlankCells(lines: readonly DrawnLine[]): boolean {
  if (lines.some(({ text }) => /[.,;\t\d]/.test(text)) || !lines.some(({ text }) => text.includes('#'))) return false;
  const hasRuns = lines.some(({ text }) => /\S\S/.test(text));
  const hasGaps = lines.some(({ text }) => /\S +\S/.test(text));
  if (hasRuns && hasGaps) return true;
  const counts = new Set(lines.map(({ text }) => text.split(' ').join('').length));
  return counts.size > 1 && lines.some(({ text }) => /^ |\S {2,}\S/.test(text));
}

/** Many programs print each cell twice, so that it looks square. A wall then is never one character thick. */
function isDoubled(lines: readonly DrawnLine[]): boolean {
  const isInPairs = lines.every(({ text }) => !text.replace(/##|[^#] | [^#]|[^#]$|(..?)/g, '$1'));
  return isInPairs && lines.some(({ text }) => text.length >= NARROWEST_DOUBLED && /(?<!#)##(?!#)/.test(text));
}

/** Undefined for a block that is no such drawing. */
export function scanSpacedGrid(block: RawBlock): Characters | undefined {
  if (block.lines.some((line) => line.includes('.'))) return undefined;
  const lines = drawnLines(block).map((line) => ({ ...line, text: plain(line.text).replaceAll('█', '#') }));
  if (!hasBlankCells(lines)) return undefined;
  // Many programs print a space after each cell.
  const isSpaced = lines.every(({ text }) => !/\S/.test(text.replace(/.(.?)/g, '$1')));
  const pitch = isSpaced || isDoubled(lines) ? 2 : 1;
  const width = lines.reduce((most, { text }) => Math.max(most, Math.ceil(text.length / pitch)), 0);
  requireRoom([lines.length, width], block.label);
  const rows = lines.map(({ text }) => {
    pace(width);
    return (pitch === 2 ? text.replace(/ (.)|(.).?/g, '$1$2') : text).padEnd(width).split(' ').join('.');
  });
  return { rows, locate: (row, column) => block.locate(lines[row].line, lines[row].index + pitch * column) };
}

/** Rows of digits may be copied from a program's lists, which need not have a line each. */
export function withoutBrackets(block: RawBlock): RawBlock {
  if (!block.lines.some((line) => /[[{]\s*[01#]/.test(line))) return block;
  const rows = block.lines.flatMap((written, line) =>
    Array.from(written.matchAll(/[^[\]{}]+/g), ({ 0: text, index }) => ({ text, line, index })).filter(({ text }) =>
      /[^\s,;]/.test(text),
    ),
  );
  return {
    ...block,
    lines: rows.map(({ text }) => text),
    locate: (row, index) => block.locate(rows[row].line, rows[row].index + index),
  };
}

/** The open cells on the rim, if they are few enough to be gaps in an outer wall. */
export function gapsOf(rows: readonly string[], wall: string): number[] {
  const columns = rows[0].length;
  const gaps: number[] = [];
  rows.forEach((text, row) => {
    const stride = row === 0 || row === rows.length - 1 ? 1 : Math.max(1, columns - 1);
    for (let column = 0; column < columns; column += stride)
      if (text[column] !== wall) gaps.push(row * columns + column);
  });
  const touch = (cell: number): boolean =>
    ((cell + 1) % columns > 0 && gaps.includes(cell + 1)) || gaps.includes(cell + columns);
  return gaps.length <= MOST_GAPS && !gaps.some(touch) ? gaps : [];
}
