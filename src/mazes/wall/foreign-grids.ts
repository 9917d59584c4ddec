// Grids as other programs print them: `#` with spaces for the open cells, and 0 and 1.
import { InputError } from '../../base/errors.ts';
import { pace } from '../../base/pace.ts';
import { plain } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import { type DrawnLine, drawnLines } from './drawn-lines.ts';
import type { Characters } from './large-grid.ts';
import { requireRoom } from './shape.ts';

/** Whether the spaces are cells. They are where the lines have no other open cells, and make no grid of tokens. */
function hasBlankCells(lines: readonly DrawnLine[]): boolean {
  if (lines.some(({ text }) => /[.,;\t\d]/.test(text)) || !lines.some(({ text }) => text.includes('#'))) return false;
  const hasRuns = lines.some(({ text }) => /\S\S/.test(text));
  const hasGaps = lines.some(({ text }) => /\S +\S/.test(text));
  if (hasRuns && hasGaps) return true;
  const counts = new Set(lines.map(({ text }) => text.split(' ').join('').length));
  return counts.size > 1 && lines.some(({ text }) => /^ |\S {2,}\S/.test(text));
}

/** Undefined for a block that is no such drawing. */
export function scanSpacedGrid(block: RawBlock): Characters | undefined {
  if (block.lines.some((line) => line.includes('.'))) return undefined;
  const lines = drawnLines(block).map((line) => ({ ...line, text: plain(line.text).replaceAll('█', '#') }));
  if (!hasBlankCells(lines)) return undefined;
  // Many programs print a space after each cell.
  const pitch = lines.every(({ text }) => !/\S/.test(text.replace(/.(.?)/g, '$1'))) ? 2 : 1;
  const width = lines.reduce((most, { text }) => Math.max(most, Math.ceil(text.length / pitch)), 0);
  requireRoom([lines.length, width], block.label);
  const rows = lines.map(({ text }) => {
    pace(width);
    return (pitch === 2 ? text.replace(/(.) ?/g, '$1') : text).padEnd(width).split(' ').join('.');
  });
  return { rows, locate: (row, column) => block.locate(lines[row].line, lines[row].index + pitch * column) };
}

/** Rows of digits may be copied from a program's lists. */
export function withoutBrackets(block: RawBlock): RawBlock {
  if (!block.lines.some((line) => /\[\s*[01]/.test(line))) return block;
  return {
    ...block,
    lines: block.lines.map((line) => line.replace(/\],|[[\]]/g, (found) => ' '.repeat(found.length))),
  };
}

/** Whether a digit stands just where the posts of a maze would, with its rooms between them. */
function isAtPosts(rows: readonly string[], digit: string): boolean {
  if (![rows.length, rows[0].length].every((side) => side >= 5 && side % 2 === 1)) return false;
  return rows.every((text, row) => {
    for (let column = row % 2; column < text.length; column += 2)
      if ((text[column] === digit) !== (row % 2 === 0)) return false;
    return true;
  });
}

/** 1 is a wall and 0 is open, unless the posts show that it is the other way round. Undefined if it is not of 0 and 1. */
export function decodeDigits({ rows, locate }: Characters): Characters | undefined {
  const has = (character: string): boolean => rows.some((row) => row.includes(character));
  if (!(has('0') || has('1')) || has('#')) return undefined;
  const gap = rows.findIndex((row) => row.includes('.'));
  if (gap >= 0)
    throw new InputError('this cell is empty, in a grid of digits; write 0 or 1', locate(gap, rows[gap].indexOf('.')));
  const [wall, open] = isAtPosts(rows, '0') ? '01' : '10';
  return { rows: rows.map((row) => row.split(wall).join('#').split(open).join('.')), locate };
}
