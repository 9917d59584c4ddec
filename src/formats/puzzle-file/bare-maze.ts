// A wall maze that is only its rows, of `#` and spaces or of 0 and 1, as many programs print one.
import { isComment, isEmpty, type Line, linesOf } from '../../base/text/lines.ts';
import { asLink } from '../links.ts';
import { asKeyLine } from './key-lines.ts';

const OF_SIGNS = /^[\s,;"#█■.SEFG]+$/i;
const OF_DIGITS = /^[\s,;"[\]01SEFG]+$/i;
const FEWEST_ROWS = 3;

/**
 * The first of the rows with which a source ends, if it has no key or link. Each of them may look like a comment, so
 * there have to be several, with something open among their walls.
 */
export function findBareMaze(text: string, first: number): Line | undefined {
  let top: Line | undefined;
  let pattern = OF_SIGNS;
  let rows = 0;
  let hasOpening = false;
  for (const line of linesOf(text, first)) {
    if (isEmpty(line) || isComment(line)) continue;
    if (!top || !pattern.test(line.text)) {
      if (asLink(line) || asKeyLine(line)) return undefined;
      pattern = /[01]/.test(line.text) ? OF_DIGITS : OF_SIGNS;
      top = pattern.test(line.text) && /[#█■01].*[#█■01]/.test(line.text) ? line : undefined;
      rows = 0;
      hasOpening = false;
    }
    rows++;
    hasOpening ||= pattern === OF_DIGITS || /[.SEFG]|[#█■]\s+[#█■]/i.test(line.text);
  }
  return rows >= FEWEST_ROWS && hasOpening ? top : undefined;
}
