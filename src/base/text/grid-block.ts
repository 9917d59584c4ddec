import { InputError } from '../errors.ts';
import type { Size } from '../grid.ts';
import { plural, quote } from '../words.ts';
import { after, type Span } from './lines.ts';
import { characters, type Row, type RowOptions, scanRows } from './rows.ts';

const lastFilled = (row: Row): number => row.findLastIndex(({ text }) => text !== '');
const isFilled = (row: Row): boolean => lastFilled(row) >= 0;
const formatSize = ({ rows, columns }: Size): string => `${rows}x${columns}`;

/** A block of cells as it was written, with the empty fields round it that may or may not belong to the board. */
export class GridBlock {
  /** The size without those fields. */
  readonly size: Size;
  private readonly name: Span;
  private readonly rows: readonly Row[];
  private readonly firstFilled: number;
  private readonly isDelimited: boolean;

  /** `name` is the block's key, for messages. */
  constructor(name: Span, lines: readonly Span[], options: RowOptions) {
    let { rows, isDelimited } = scanRows(lines, options);
    if (!isDelimited && rows.every((row) => row.length === 1)) rows = rows.map((row) => characters(row[0], options));
    else if (!options.tabbed && isIndentedByTabs(lines, rows)) {
      const indentation = Math.min(...rows.filter(isFilled).map((row) => row.findIndex(({ text }) => text !== '')));
      rows = rows.map((row) => row.slice(indentation));
    }
    this.name = name;
    this.rows = rows;
    this.isDelimited = isDelimited;
    this.firstFilled = Math.max(0, rows.findIndex(isFilled));
    this.size = {
      rows: rows.findLastIndex(isFilled) + 1 - this.firstFilled,
      columns: rows.reduce((most, row) => Math.max(most, lastFilled(row) + 1), 0),
    };
    if (this.size.rows > options.limit)
      throw new InputError(options.tooMany, rows[this.firstFilled + options.limit][0]);
  }

  /** The size of the first block. If that is a spreadsheet's, its empty fields count as far as another block reaches. */
  static commonSize([main, ...others]: readonly GridBlock[]): Size {
    const reaches = (axis: keyof Size, room: number): number =>
      Math.max(
        main.size[axis],
        ...others.map(({ size }) => size[axis]).filter((length) => main.hasEmptyFields && length <= room),
      );
    return { rows: reaches('rows', Number.POSITIVE_INFINITY), columns: reaches('columns', main.widest) };
  }

  private get hasEmptyFields(): boolean {
    return this.isDelimited && this.rows.some((row) => row.some(({ text }) => text === ''));
  }

  private get widest(): number {
    return this.rows.reduce((most, row) => Math.max(most, row.length), 0);
  }

  /**
   * The rows of a board of this size, which `source` gives. Only a spreadsheet's block is padded, and beyond the fields
   * that it has only if the size was stated.
   */
  fitted(size: Size, source: string, isStated: boolean): Row[] {
    const mayPad = this.hasEmptyFields || (this.isDelimited && isStated);
    if (!(mayPad && isStated)) this.refuseShortRows();
    const own = this.size;
    const isTooSmall = mayPad
      ? !isStated && this.widest < size.columns
      : own.rows < size.rows || own.columns < size.columns;
    if (isTooSmall || own.rows > size.rows || own.columns > size.columns) {
      throw new InputError(`${this.name.text} is ${formatSize(own)}, but ${source} is ${formatSize(size)}`, this.name);
    }
    const first = Math.max(0, this.firstFilled + own.rows - size.rows);
    const missing: Span = { ...this.name, text: '' };
    return Array.from({ length: size.rows }, (_, row) =>
      Array.from({ length: size.columns }, (_, column) => this.rows[first + row]?.[column] ?? missing),
    );
  }

  /** Blames the row that is unlike most, be it short or long. */
  private refuseShortRows(): void {
    const rows = this.rows.slice(this.firstFilled, this.firstFilled + this.size.rows).filter(isFilled);
    const lengths = rows.map((row) => Math.min(row.length, this.size.columns));
    const timesOf = (length: number): number => lengths.filter((other) => other === length).length;
    if (timesOf(this.size.columns) === rows.length) return;
    const usual = lengths.reduce((best, length) => (timesOf(length) > timesOf(best) ? length : best));
    const odd = lengths.findIndex((length) => length !== usual);
    const row = rows[odd];
    const problem = `the row ${quote(row.map(({ text }) => text || '.').join(' '))} has ${plural(lengths[odd], 'cell')}`;
    throw new InputError(
      `${problem}, but other rows of ${this.name.text} have ${usual}; write . for an empty cell`,
      row[usual] ?? after(row[row.length - 1]),
    );
  }
}

/** Leading tabs are indentation, not an empty column, in a block that has no other use for empty fields. */
function isIndentedByTabs(lines: readonly Span[], rows: readonly Row[]): boolean {
  const filled = rows.filter(isFilled);
  if (filled.length === 0 || lines.some(({ text }) => /[,;]/.test(text)) || filled.some((row) => row[0].text))
    return false;
  const start = filled[0].findIndex(({ text }) => text !== '');
  const end = lastFilled(filled[0]);
  const isSolid = (row: Row): boolean =>
    row.every(({ text }, index) => (text !== '') === (index >= start && index <= end));
  return filled.every(isSolid) && filled.some((row) => row.some(({ text }) => !/^\d*$/.test(text)));
}
