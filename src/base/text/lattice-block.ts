import { InputError } from '../errors.ts';
import { type Span, slice } from './lines.ts';
import { isBlank, type Row, type RowOptions, scanRows, unwrapped } from './rows.ts';

export interface LatticeOptions extends RowOptions {
  /** Whether a token may stand at this row and column. */
  fits(text: string, row: number, column: number): boolean;
}

const isEmpty = (row: Row): boolean => row.every(({ text }) => text === '');

/** The block read as tokens, if that gives equal rows, odd in length and number, that fit their places. */
function asTokens(lines: readonly Span[], options: LatticeOptions): Row[] | undefined {
  const { rows: all, isDelimited } = scanRows(lines, options);
  const kept = all.slice(
    all.findIndex((row) => !isEmpty(row)),
    all.findLastIndex((row) => !isEmpty(row)) + 1,
  );
  const width = kept.reduce((most, row) => Math.max(most, row.findLastIndex(({ text }) => text !== '') + 1), 0);
  const rows = kept.map((row) => row.slice(0, width));
  // Fields can be no picture, so what is wrong with them is better told of them as they are.
  if (isDelimited) return rows;
  const isRegular = width % 2 === 1 && rows.length % 2 === 1 && rows.every((row) => row.length === width);
  const allFit = rows.every((tokens, row) => tokens.every(({ text }, column) => options.fits(text, row, column)));
  return isRegular && allFit ? rows : undefined;
}

function asPicture(lines: readonly Span[], options: LatticeOptions): Row[] {
  const filled = lines.filter((line) => !isBlank(line));
  const indentation = filled.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Number.POSITIVE_INFINITY);
  const width = filled.reduce((most, { text }) => Math.max(most, text.trimEnd().length - indentation), 0);
  const toRow = (line: Span): Row => {
    if (line.text.trimEnd().length - indentation > options.limit) throw new InputError(options.tooMany, line);
    return Array.from({ length: Math.min(width, options.limit) | 1 }, (_, index) => {
      const character = slice(line, indentation + index, indentation + index + 1);
      return { ...character, text: character.text.trim() };
    });
  };
  const rows: Row[] = [];
  let wasBlank = false;
  for (const line of lines) {
    if (!isBlank(line)) {
      const row = toRow(line);
      const hasNodes = row.some(({ text }, column) => text && !options.fits(text, 1, column));
      if (wasBlank && hasNodes && rows.length % 2 === 1) rows.push(toRow({ ...line, text: '' }));
      rows.push(row);
    }
    wasBlank = isBlank(line);
  }
  return rows;
}

/** Reads nodes and the edges between them, written as tokens or drawn as a picture. Empty places have no text. */
export function readLattice(lines: readonly Span[], options: LatticeOptions): Row[] {
  return asTokens(lines, options) ?? asPicture(lines.map(unwrapped), options);
}
