import { InputError } from '../errors.ts';
import { formatSize, type Size } from '../grid.ts';
import { plural, quote } from '../words.ts';
import { after, type Span } from './lines.ts';
import { characters, lastFilled, type Row, type RowOptions, scanRows } from './rows.ts';

const isFilled = (row: Row): boolean => lastFilled(row) >= 0;

/** A block of cells as it was written, with the empty fields round it that may or may not belong to the board. */
export class GridBlock {
  /** The size without those fields. */
  readonly size: Size;
  readonly isDelimited: boolean;
  private readonly name: Span;
  private readonly rows: readonly Row[];
  private readonly firstFilled: number;
  /** The size with those fields, if empty fields are how this block writes empty cells. */
  private readonly sparseSize: Size | undefined;

  /** `name` is the block's key, for messages. */
  constructor(name: Span, lines: readonly Span[], options: RowOptions) {
    const { rows: scanned, isDelimited } = scanRows(lines, options);
    const isCompact = !isDelimited && scanned.every((row) => row.length === 1);
    const rows = isCompact ? scanned.map((row) => characters(row[0], options)) : scanned;
    const widest = (width: (row: Row) => number): number => rows.reduce((most, row) => Math.max(most, width(row)), 0);
    this.name = name;
    this.rows = rows;
    this.isDelimited = isDelimited;
    this.firstFilled = Math.max(0, rows.findIndex(isFilled));
    this.size = {
      rows: rows.findLastIndex(isFilled) + 1 - this.firstFilled,
      columns: widest((row) => lastFilled(row) + 1),
    };
    if (this.size.rows > options.limit)
      throw new InputError(options.tooMany, rows[this.firstFilled + options.limit][0]);
    const has = (some: readonly Row[], text: string): boolean =>
      some.some((row) => row.some((field, column) => field.text === text && column < this.size.columns));
    const isSparse =
      has(this.filledRows, '') ||
      (isDelimited && !has(rows, '.') && rows.some((row) => lastFilled(row) + 1 < row.length));
    if (isSparse) this.sparseSize = { rows: rows.length, columns: widest((row) => row.length) };
  }

  /** The size of the first block. If that is sparse, its empty fields count as far as another block reaches. */
  static commonSize([main, ...others]: readonly GridBlock[]): Size {
    const reach = (axis: keyof Size): number => {
      const room = main.sparseSize?.[axis] ?? 0;
      return Math.max(main.size[axis], ...others.map(({ size }) => size[axis]).filter((length) => length <= room));
    };
    return { rows: reach('rows'), columns: reach('columns') };
  }

  /**
   * The rows of a board of this size, which `source` gives. Any block is padded to a size that was stated. Otherwise
   * only a sparse one is, since a spreadsheet leaves out the empty rows at its end.
   */
  fitted(size: Size, source: string, isStated: boolean): Row[] {
    if (!(isStated && this.isDelimited)) this.refuseShortRows();
    const own = this.size;
    const room = this.sparseSize ? { ...this.sparseSize, rows: size.rows } : own;
    const isTooSmall = !isStated && (room.rows < size.rows || room.columns < size.columns);
    if (isTooSmall || own.rows > size.rows || own.columns > size.columns) {
      throw new InputError(`${this.name.text} is ${formatSize(own)}, but ${source} is ${formatSize(size)}`, this.name);
    }
    const first = Math.max(0, this.firstFilled + own.rows - size.rows);
    const missing: Span = { ...this.name, text: '' };
    const rows: Row[] = [];
    for (let index = first; index < first + size.rows; index++) {
      const row = this.rows[index]?.slice(0, size.columns) ?? [];
      while (row.length < size.columns) row.push(missing);
      rows.push(row);
    }
    return rows;
  }

  private get filledRows(): readonly Row[] {
    return this.rows.slice(this.firstFilled, this.firstFilled + this.size.rows);
  }

  /** Blames the row that is unlike most, be it short or long. */
  private refuseShortRows(): void {
    const rows = this.filledRows;
    const lengths = rows.map((row) => Math.min(row.length, this.size.columns));
    const times = new Map<number, number>();
    const timesOf = (length: number): number => times.get(length) ?? 0;
    for (const length of lengths) times.set(length, timesOf(length) + 1);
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
