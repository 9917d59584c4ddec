// Blocks that are no rectangles.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { openSize } from '../../base/text/grid-block.ts';
import { after, type Span } from '../../base/text/lines.ts';
import { characters, lastFilled, type Row, type RowOptions, scanRows } from '../../base/text/rows.ts';
import { plural } from '../../base/words.ts';
import type { Section } from './sections.ts';

const WORDS: RowOptions = { limit: 10_000, tooMany: 'a row has at most 10000 words' };

/** Rows of words, where an empty field means nothing. */
export function scanWords({ lines, tabbed }: Section): Row[] {
  const { rows } = scanRows(lines, { ...WORDS, tabbed });
  return rows.map((row) => row.filter(({ text }) => text !== '')).filter((row) => row.length > 0);
}

type Widths = (rows: number) => readonly number[] | undefined;

/** How many rows a block has that writes its empty cells as empty fields: the only number that its surface allows. */
function soleCount(label: Span, least: number, most: number, widthsFor: Widths): number {
  const sizes: Size[] = [];
  for (let rows = least; rows <= most; rows++) {
    try {
      const widths = widthsFor(rows);
      if (!widths) return least;
      sizes.push({ rows, columns: Math.max(...widths) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  if (sizes.length > 1) throw openSize(label, sizes[0], sizes[sizes.length - 1]);
  return sizes[0]?.rows ?? least;
}

/** Rows of cells, as long as `widthsFor` says that so many rows are. Undefined if it says that they are a rectangle. */
export function scanShaped(
  { label, lines }: Section,
  options: RowOptions,
  widthsFor: Widths,
  statedRows?: number,
): Row[] | undefined {
  const { rows: scanned, isDelimited } = scanRows(lines, options);
  const isFilled = (row: Row): boolean => lastFilled(row) >= 0;
  const end = scanned.findLastIndex(isFilled) + 1;
  const least = end - Math.max(0, scanned.findIndex(isFilled));
  const isSparse = scanned.some((row) => row.slice(0, lastFilled(row) + 1).some(({ text }) => text === ''));
  const count = isSparse ? Math.max(least, statedRows ?? soleCount(label, least, scanned.length, widthsFor)) : least;
  const filled = scanned.slice(Math.max(0, end - count)).slice(0, count);
  const isCompact = !isDelimited && filled.every((row) => row.length === 1);
  return widthsFor(filled.length)?.map((width, index) => {
    const row = isCompact ? characters(filled[index][0], options) : filled[index];
    const length = Math.max(lastFilled(row) + 1, Math.min(row.length, width));
    if (length === width) return row.slice(0, width);
    throw new InputError(
      `row ${index + 1} of ${label.text} has ${plural(length, 'cell')}, but on this surface it should have ${width}`,
      row[width] ?? after(row[row.length - 1]),
    );
  });
}
