// A wall maze that is only its rows, of `#` and spaces or of 0 and 1, as many programs print one.
import { InputError } from '../../base/errors.ts';
import { isComment, isEmpty, type Line, linesOf, trimmed } from '../../base/text/lines.ts';
import { plain, quote } from '../../base/words.ts';
import { asLink } from '../links.ts';
import { asKeyLine } from './key-lines.ts';

const OF_SIGNS = /^[\s,;"#█.SEFG]+$/i;
const OF_DIGITS = /^[\s,;"[\]{}01#SEFG]+$/i;
const FEWEST_ROWS = 3;

/** A row with a slip in it must be reported, and not pass as the title of the rest. */
function isNearlyRow(text: string): boolean {
  const signsIn = (parts: readonly string[]): number => parts.filter((part) => /^[#█01]$/.test(part)).length;
  const fields = text.match(/[^\s,;"]+/g) ?? [];
  return [fields, [...fields.join('')]].some((parts) => signsIn(parts) >= Math.max(2, 0.6 * parts.length));
}

/** The line of a program above its rows, such as `maze = [`. */
export const opensList = (text: string): boolean => /^(.*=)?\s*[[{]$/.test(text);

interface Scan {
  /** The first line that is a row, or nearly one. */
  top?: Line;
  /** The last line from there on that is no row. */
  stray?: Line;
  /** All the rows, and those after that line. */
  rows: number;
  lastRows: number;
  hasOpening: boolean;
}

/** Undefined for a source with a key or a link. */
function scanRows(source: string, first: number): Scan | undefined {
  if (!/[#█■01＃０１]/.test(source)) return undefined;
  const scan: Scan = { rows: 0, lastRows: 0, hasOpening: false };
  for (const line of linesOf(source, first)) {
    if (isEmpty(line) || isComment(line)) continue;
    const text = plain(line.text);
    const isRow = OF_SIGNS.test(text) || OF_DIGITS.test(text);
    if (!isRow && (asLink(line) || asKeyLine(line))) return undefined;
    if (!scan.top && (isRow ? /[#█01].*[#█01]/.test(text) : isNearlyRow(text) && !opensList(text))) scan.top = line;
    if (!scan.top) continue;
    const rows = isRow ? Math.max(1, text.match(/[01#][\]}]/g)?.length ?? 0) : 0;
    if (!isRow) scan.stray = line;
    scan.rows += rows;
    scan.lastRows = isRow ? scan.lastRows + rows : 0;
    scan.hasOpening = isRow && (scan.hasOpening || /[01.SEFG]|[#█]\s+[#█]/i.test(text));
  }
  return scan;
}

/**
 * The first of the rows with which a source ends, if it has no key or link. Each of them may look like a comment, so
 * there have to be several, with something open among their walls.
 */
export function findBareMaze(source: string, first: number): Line | undefined {
  const scan = scanRows(source, first);
  return scan && scan.lastRows >= FEWEST_ROWS && scan.hasOpening ? scan.top : undefined;
}

/** For a source that has no type. Throws if it would be a maze but for a line. */
export function refuseStrayRow(source: string, first: number): void {
  const { stray, rows = 0 } = scanRows(source, first) ?? {};
  if (!stray || rows < FEWEST_ROWS) return;
  const line = trimmed(stray);
  throw new InputError(
    `this puzzle has no type, and ${quote(line.text)} is no row of a wall maze; add a line such as "type: masyu", or for a maze mark the ends with S and F, and put // before any text`,
    line,
  );
}
