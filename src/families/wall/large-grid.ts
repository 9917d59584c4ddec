// The rules of a grid, for one that is too large to keep the place of every token.
import { InputError, type Position } from '../../base/errors.ts';
import { plain, plural, quote } from '../../base/words.ts';
import type { RawBlock } from '../../rules/keys.ts';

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

export function scanLargeGrid(block: RawBlock): Characters {
  const isCompact = !block.lines.some((line) => /[^\s,;"][\s,;"]+[^\s,;"]/.test(line));
  if (!isCompact) refuseLongTokens(block);
  const lines = block.lines.map(squeezer(block.lines, isCompact));
  const isFilled = (line: string): boolean => /\S/.test(line);
  const first = lines.findIndex(isFilled);
  const fields = lines.slice(first, lines.findLastIndex(isFilled) + 1).filter((row) => row !== '');
  const locate = (row: number, column: number): Position => {
    let left = row;
    const line = lines.findIndex((own, index) => index >= first && own !== '' && left-- === 0);
    const tokens = fields[row].slice(0, column).replaceAll(EMPTY, '').length;
    return block.locate(line, indexOfMatch(block.lines[line], /[^\s,;"]/g, tokens));
  };
  const columns = fields.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  const rows = fields.map((row) => plain(row.slice(0, columns)).replaceAll(EMPTY, '.'));
  const odd = rows.findIndex(({ length }) => length !== rows[0].length);
  if (odd < 0) return { rows, locate };
  throw new InputError(
    `this row has ${plural(rows[odd].length, 'cell')}, and the first has ${rows[0].length}`,
    locate(odd, 0),
  );
}
