// A wall maze that is only its rows, of `#` and spaces or of 0 and 1, as many programs print one.
import { isComment, isEmpty, type Line, linesOf } from '../../base/text/lines.ts';
import { plain } from '../../base/words.ts';
import { asLink } from '../links.ts';
import { asKeyLine } from './key-lines.ts';

const OF_SIGNS = /^[\s,;"#█.SEFG]+$/i;
const OF_DIGITS = /^[\s,;"[\]01SEFG]+$/i;
const FEWEST_ROWS = 3;

/** A row with a slip in it must be reported, and not pass as the title of the rest. */
function isNearlyRow(text: string): boolean {
  const signsIn = (parts: readonly string[]): number => parts.filter((part) => /^[#█01]$/.test(part)).length;
  const fields = text.match(/[^\s,;"]+/g) ?? [];
  return [fields, [...fields.join('')]].some((parts) => signsIn(parts) >= Math.max(2, 0.6 * parts.length));
}

/**
 * The first of the rows with which a source ends, if it has no key or link. Each of them may look like a comment, so
 * there have to be several, with something open among their walls.
 */
export function findBareMaze(source: string, first: number): Line | undefined {
  if (!/[#█■01＃０１]/.test(source)) return undefined;
  let top: Line | undefined;
  let rows = 0;
  let hasOpening = false;
  for (const line of linesOf(source, first)) {
    if (isEmpty(line) || isComment(line)) continue;
    const text = plain(line.text);
    const isRow = OF_SIGNS.test(text) || OF_DIGITS.test(text);
    if (!isRow && (asLink(line) || asKeyLine(line))) return undefined;
    if (!top && (isRow ? /[#█01].*[#█01]/.test(text) : isNearlyRow(text))) top = line;
    rows = top && isRow ? rows + 1 : 0;
    hasOpening = rows > 0 && (hasOpening || /[01.SEFG]|[#█]\s+[#█]/i.test(text));
  }
  return rows >= FEWEST_ROWS && hasOpening ? top : undefined;
}
