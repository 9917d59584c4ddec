import { InputError } from '../errors.ts';
import { formatSize, type Size } from '../grid.ts';
import { plural, quote } from '../words.ts';
import { after, type Span } from './lines.ts';
import { characters, lastFilled, type Row, type RowOptions, scanRows } from './rows.ts';

const isFilled = (row: Row): boolean => lastFilled(row) >= 0;

/** For a block whose empty fields leave its size open. */
export function openSize(name: Span, least: Size, most: Size): InputError {
  const small = formatSize(least);
  const large = formatSize(most);
  return new InputError(
    `${name.text} has empty rows or columns at its rim, so the board could be ${small} or ${large}; add a line such as "size: ${large}", or write . in every empty cell`,
    name,
  );
}

/** A block of cells as it was written, with the empty fields round it that may or may not belong to the board. */
export class GridBlock {
  /** The size without those fields. */
  readonly size: Size;
  readonly isDelimited: boolean;
  private readonly name: Span;
  private readonly beyond: number;
  private readonly rows: readonly Row[];
  /** The empty rows above what is written, and the empty columns to its left. */
  readonly lead: Size;
  /** The size with all the empty fields. */
  readonly room: Size;
  /** Whether it writes a cell as an empty field, so that the empty fields round it may be cells too. */
  readonly isSparse: boolean;
  /** Whether it may have more cells than `size`. One without any dot may, even if nothing inside it is empty. */
  readonly isOpen: boolean;
  readonly hasDots: boolean;

  /** `name` is the block's key, for messages. A block of corners has one row and column `beyond` its board's. */
  constructor(name: Span, lines: readonly Span[], options: RowOptions, beyond = 0) {
    const { rows: scanned, isDelimited } = scanRows(lines, options);
    const isCompact = !isDelimited && scanned.every((row) => row.length === 1);
    const rows = isCompact ? scanned.map((row) => characters(row[0], options)) : scanned;
    const widest = (width: (row: Row) => number): number => rows.reduce((most, row) => Math.max(most, width(row)), 0);
    this.name = name;
    this.beyond = beyond;
    this.rows = rows;
    this.isDelimited = isDelimited;
    const right = widest((row) => lastFilled(row) + 1);
    const left = right - widest((row) => (isFilled(row) ? right - row.findIndex(({ text }) => text !== '') : 0));
    this.lead = { rows: Math.max(0, rows.findIndex(isFilled)), columns: left };
    this.size = { rows: rows.findLastIndex(isFilled) + 1 - this.lead.rows, columns: right - left };
    this.room = { rows: rows.length, columns: widest((row) => row.length) };
    if (this.size.rows > options.limit) throw new InputError(options.tooMany, rows[this.lead.rows + options.limit][0]);
    const has = (some: readonly Row[], text: string): boolean =>
      some.some((row) => row.some((field, column) => field.text === text && column < right));
    this.isSparse = has(this.filledRows, '');
    this.hasDots = has(rows, '.');
    this.isOpen = this.isSparse || (isDelimited && !this.hasDots);
  }

  /**
   * The size that these blocks give their board, where none is stated. `outline` is that of a block of another layout.
   * Throws if they leave it open.
   */
  static commonSize([main, ...others]: readonly GridBlock[], outline?: Size): Size {
    if (!main.isOpen) return main.size;
    const holds = (size: Size): boolean =>
      size.rows >= main.size.rows && size.columns >= main.size.columns && size.columns <= main.room.columns;
    const settled = others.find(({ isOpen, size }) => !isOpen && size.rows > 0)?.size ?? outline;
    if (settled) return holds(settled) ? settled : main.size;
    const reach = (axis: keyof Size): number => {
      const inside = [main, ...others].filter(
        ({ lead, size }) => size[axis] > 0 && lead[axis] + size[axis] <= main.room[axis],
      );
      if (!main.isSparse) return Math.max(0, ...inside.map(({ size }) => size[axis]));
      const end = Math.max(0, ...inside.map(({ lead, size }) => lead[axis] + size[axis]));
      return end - Math.min(end, ...inside.map(({ lead }) => lead[axis]));
    };
    const least = { rows: reach('rows'), columns: reach('columns') };
    main.refuseShortRows();
    if (main.isSparse && formatSize(least) !== formatSize(main.room))
      throw openSize(main.name, main.boardOf(least), main.boardOf(main.room));
    main.refuseGaps();
    return least;
  }

  /** The empty rows and columns that stand before a board of this size in all these blocks: as few as can be. */
  static commonMargin(blocks: readonly GridBlock[], board: Size): Size {
    const written = blocks.filter(({ size }) => size.rows > 0);
    const margin = (axis: keyof Size): number => {
      const needed = Math.max(0, ...written.map(({ lead, size }) => lead[axis] + size[axis] - board[axis]));
      return Math.min(needed, ...written.map(({ lead }) => lead[axis]));
    };
    return { rows: margin('rows'), columns: margin('columns') };
  }

  /**
   * The rows of a board of this size, which `source` gives. Any block is padded to a size that was stated. Otherwise
   * only an open one is, since a spreadsheet leaves out the empty rows at its end. Without a `margin`, empty columns
   * on the left are cells, unless the rest is as wide as the board.
   */
  fitted(size: Size, source: string, isStated: boolean, margin?: Size): Row[] {
    if (!(isStated && this.isDelimited)) this.refuseShortRows();
    const left = margin?.columns ?? (this.size.columns === size.columns ? this.lead.columns : 0);
    const visibleSize = { ...this.size, columns: Math.max(0, this.lead.columns + this.size.columns - left) };
    const room = this.isOpen ? { ...this.room, rows: size.rows } : visibleSize;
    const isTooSmall = !isStated && (room.rows < size.rows || room.columns < size.columns);
    if (isTooSmall || visibleSize.rows > size.rows || visibleSize.columns > size.columns) {
      throw new InputError(
        `${this.name.text} is ${formatSize(visibleSize)}, but ${source} is ${formatSize(size)}`,
        this.name,
      );
    }
    const top = Math.max(margin?.rows ?? 0, this.lead.rows + visibleSize.rows - size.rows);
    const missing: Span = { ...this.name, text: '' };
    const rows: Row[] = [];
    for (let index = top; index < top + size.rows; index++) {
      const row = this.rows[index]?.slice(left, left + size.columns) ?? [];
      while (row.length < size.columns) row.push(missing);
      rows.push(row);
    }
    return rows;
  }

  private boardOf({ rows, columns }: Size): Size {
    return { rows: rows - this.beyond, columns: columns - this.beyond };
  }

  private get filledRows(): readonly Row[] {
    return this.rows.slice(this.lead.rows, this.lead.rows + this.size.rows);
  }

  /** Among rows that write their empty cells as dots, a row of empty fields may be cells or only a gap. */
  private refuseGaps(): void {
    const written = this.rows.filter(isFilled);
    const gap = this.filledRows.find((row) => !isFilled(row));
    if (!gap || !this.hasDots || written.some((row) => row.some(({ text }) => text === ''))) return;
    const [small, large] = [{ ...this.size, rows: written.length }, this.size].map((size) =>
      formatSize(this.boardOf(size)),
    );
    throw new InputError(
      `this row of ${this.name.text} is empty, so the board could be ${small} or ${large}; delete the row, or write . in its cells`,
      gap[0],
    );
  }

  /** Blames the row that is unlike most, be it short or long. */
  private refuseShortRows(): void {
    const rows = this.filledRows;
    const width = this.lead.columns + this.size.columns;
    const lengths = rows.map((row) => Math.min(row.length, width));
    const times = new Map<number, number>();
    const timesOf = (length: number): number => times.get(length) ?? 0;
    for (const length of lengths) times.set(length, timesOf(length) + 1);
    if (timesOf(width) === rows.length) return;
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
