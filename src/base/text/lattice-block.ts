import { InputError } from '../errors.ts';
import type { Size } from '../grid.ts';
import { GridBlock, openSize } from './grid-block.ts';
import { type Span, slice, withoutTrailingSeparators } from './lines.ts';
import { isBlank, lastFilled, type Row, type RowOptions, scanRows, unwrapped } from './rows.ts';

export interface LatticeOptions extends RowOptions {
  /** The rows and columns of places that are expected, which settles what blank lines and empty fields stand for. */
  readonly size: Size | undefined;
  /** The board that a lattice of so many places has, if its size is to be found from the block. */
  boardOf?(places: Size): Size;
  /** Whether a token may stand at this row and column. */
  fits(text: string, row: number, column: number): boolean;
}

/** Whether these are equal rows, odd in length and number, of tokens that fit their places. */
function areTokens(rows: readonly Row[], { fits }: LatticeOptions): boolean {
  const isRegular = rows.length % 2 === 1 && rows.every(({ length }) => length % 2 === 1 && length === rows[0].length);
  return isRegular && rows.every((tokens, row) => tokens.every(({ text }, column) => fits(text, row, column)));
}

/** Rows that begin `+ . +` are tokens. If one had a token too few or too many, they would pass for a picture of twice the width. */
function requireEvenTokens(name: Span, rows: readonly Row[]): void {
  const begins = (row: Row): boolean => row[0]?.text === '+' && row[1]?.text === '.' && row[2]?.text === '+';
  const filled = rows.filter(({ length }) => length > 0);
  const isUsual = ({ length }: Row): boolean =>
    2 * filled.filter((row) => row.length === length).length > filled.length;
  const usual = filled.some(begins) ? filled.find(isUsual) : undefined;
  const uneven = usual && filled.find(({ length }) => length !== usual.length);
  if (!uneven) return;
  throw new InputError(
    `this row of ${name.text} has ${uneven.length} tokens, but the others have ${usual.length}`,
    uneven[Math.min(usual.length, uneven.length - 1)],
  );
}

/** Reads column by column. A blank line is a row without edges if a row of nodes follows it. */
function asPicture(lines: readonly Span[], options: LatticeOptions, hasNodes: (row: Row) => boolean): Row[] {
  const filled = lines.filter((line) => !isBlank(line));
  const indentation = filled.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Number.POSITIVE_INFINITY);
  const tooLong = filled.find(({ text }) => text.length - indentation > options.limit);
  if (tooLong) throw new InputError(options.tooMany, tooLong);
  const width = filled.reduce((most, { text }) => Math.max(most, text.length - indentation), 0) | 1;
  const toRow = (line: Span): Row =>
    Array.from({ length: width }, (_, index) => {
      const character = slice(line, indentation + index, indentation + index + 1);
      return { ...character, text: character.text.trim() };
    });
  const rows: Row[] = [];
  let wasBlank = false;
  for (const line of lines) {
    if (!isBlank(line)) {
      const row = toRow(line);
      if (wasBlank && rows.length % 2 === 1 && hasNodes(row)) rows.push(toRow({ ...line, text: '' }));
      rows.push(row);
    }
    wasBlank = isBlank(line);
  }
  return rows;
}

/** Places come in pairs, so a single empty row or column at the rim can only be padding. */
function soleSize(name: Span, { size, lead, room, isSparse }: GridBlock, { boardOf }: LatticeOptions): Size {
  const reach = (axis: keyof Size): number =>
    size[axis] + (lead[axis] & ~1) + ((room[axis] - lead[axis] - size[axis]) & ~1);
  const most = { rows: reach('rows'), columns: reach('columns') };
  const isOdd = size.rows % 2 === 1 && size.columns % 2 === 1;
  if (boardOf && isSparse && isOdd && (most.rows > size.rows || most.columns > size.columns))
    throw openSize(name, boardOf(size), boardOf(most));
  return size;
}

/** Reads nodes and the edges between them, written as tokens or drawn as a picture. Empty places have no text. */
export function readLattice(name: Span, lines: readonly Span[], options: LatticeOptions): Row[] {
  const { rows, isDelimited } = scanRows(lines, options);
  const isOneColumn = rows.every((row) => lastFilled(row) <= 0);
  const { size } = options;
  if (isDelimited && !isOneColumn) {
    const block = new GridBlock(name, lines, options);
    return block.fitted(size ?? soleSize(name, block, options), "this board's lattice", false);
  }
  const isTooNarrow = isOneColumn && size !== undefined && size.columns > 1;
  if (!isTooNarrow && rows.length === (size?.rows ?? rows.length) && areTokens(rows, options)) return rows;
  requireEvenTokens(name, rows);
  const drawn = lines.map((line) => withoutTrailingSeparators(unwrapped(withoutTrailingSeparators(line))));
  const picture = asPicture(drawn, options, (row) =>
    row.some(({ text }, column) => text && !options.fits(text, 1, column)),
  );
  // Nodes that are written as dots look like a row without edges.
  const isShort = size ? picture.length < size.rows : picture.length % 2 === 0;
  return isShort ? asPicture(drawn, options, () => true) : picture;
}
