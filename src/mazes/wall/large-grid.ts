// The rules of a grid, for one that is too large to keep the place of every token.
import { InputError, type Position } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { openSize } from '../../base/text/grid-block.ts';
import type { Span } from '../../base/text/lines.ts';
import { plain, plural, quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';

export interface Characters {
  readonly rows: readonly string[];
  locate(row: number, column: number): Position;
}

const EMPTY = ' ';

/** Where a pattern has the match of this rank, from 0, or else the end of the line. */
export function indexOfMatch(line: string, pattern: RegExp, rank: number): number {
  let left = rank;
  for (const { index } of line.matchAll(pattern)) if (left-- === 0) return index;
  return line.length;
}

/** The result of `replace` is held in pieces, which take many times the memory of its text. */
const without = (text: string, pattern: RegExp): string => text.split(pattern).join('');

/** Turns a line into a character for each of its fields. */
function squeezer(lines: readonly string[], isCompact: boolean): (line: string) => string {
  if (isCompact || !lines.some((line) => /[,;]|\S\t/.test(line))) return (line) => without(line, /[\s,;"]/);
  const hasCommas = lines.some((line) => /[,;]/.test(line));
  return (line) => {
    const fields = line.replace(hasCommas ? /[\s"]/g : /[^\S\t]|"/g, '');
    if (fields === '') return '';
    return without(fields.replace(/(?<![^,;\t])(?![^,;\t])/g, EMPTY), /[,;\t]/);
  };
}

function refuseLongTokens(block: RawBlock): void {
  block.lines.forEach((text, line) => {
    const long = /[^\s,;"]{2,40}/.exec(text);
    if (long) throw new InputError(`${quote(long[0])} should be one character`, block.locate(line, long.index));
  });
}

interface Extent extends Size {
  readonly top: number;
  readonly left: number;
}

/** Where the board lies among these rows of fields. Where cells are empty fields, an empty rim may be cells too. */
function extentOf(label: Span, fields: readonly string[], stated: readonly number[] = []): Extent {
  const isFilled = (row: string): boolean => /\S/.test(row);
  const top = Math.max(0, fields.findIndex(isFilled));
  const bottom = fields.findLastIndex(isFilled) + 1;
  const right = fields.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  const left = fields.reduce((least, row) => (isFilled(row) ? Math.min(least, row.search(/\S/)) : least), right);
  const least = { top, left, rows: bottom - top, columns: right - left };
  if (!fields.slice(top, bottom).some((row) => row.slice(0, right).includes(EMPTY))) return least;
  const most = { rows: fields.length, columns: fields.reduce((widest, row) => Math.max(widest, row.length), 0) };
  if (least.rows === most.rows && least.columns === most.columns) return least;
  if (stated.length === 0) throw openSize(label, least, most);
  const [rows, columns] = stated;
  const fits = rows >= least.rows && rows <= most.rows && columns >= least.columns && columns <= most.columns;
  return fits ? { top: Math.max(0, bottom - rows), left: Math.max(0, right - columns), rows, columns } : least;
}

export function scanLargeGrid(block: RawBlock, stated?: readonly number[]): Characters {
  const isCompact = !block.lines.some((line) => /[^\s,;"][\s,;"]+[^\s,;"]/.test(line));
  if (!isCompact) refuseLongTokens(block);
  const lines = block.lines.map(squeezer(block.lines, isCompact));
  const all = lines.filter((line) => line !== '');
  const { top, left, ...size } = extentOf(block.label, all, stated);
  const fields = all.slice(top, top + size.rows).map((row) => row.slice(left, left + size.columns));
  const locate = (row: number, column: number): Position => {
    let above = top + row;
    const line = lines.findIndex((lineText) => lineText !== '' && above-- === 0);
    const tokens = fields[row].slice(0, column).replaceAll(EMPTY, '').length;
    return block.locate(line, indexOfMatch(block.lines[line], /[^\s,;"]/g, tokens));
  };
  const rows = fields.map((row) => plain(row).replaceAll(EMPTY, '.'));
  const odd = rows.findIndex(({ length }) => length !== rows[0].length);
  if (odd < 0) return { rows, locate };
  throw new InputError(
    `this row has ${plural(rows[odd].length, 'cell')}, and the first has ${rows[0].length}`,
    locate(odd, 0),
  );
}
