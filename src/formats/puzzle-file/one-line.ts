// A square board on one line, a character for each cell, as collections of Sudokus have it.
import { InputError } from '../../base/errors.ts';
import { isEmpty, linesOf, type Span, slice, soleField } from '../../base/text/lines.ts';
import { CHANGE_KEYS } from '../../core/variants.ts';
import { isFreeText, PROSE_KEYS } from '../free-text.ts';
import { asLink } from '../links.ts';
import { isCommentOutsideBlock } from './comments.ts';
import { asKeyLine, keyValue } from './key-lines.ts';

/** A line that has lost or gained a few characters must be reported, and not pass as the title of the next. */
const FIRST_FIELD = /^([\s,;]*"?)([\d.][^\s,;"]{59,119})(?![^\s,;"])/;
const FEWEST_CELLS = 60;
/** No board and the words above it are longer. */
const LONGEST_SOURCE = 100_000;

/** The board that a line begins with. Collections put a rating or the solution after it. */
export function asOneLineBoard(line: Span): Span | undefined {
  const [, lead, field] = FIRST_FIELD.exec(line.text) ?? [];
  if (!field || field.replace(/[^\d.]/g, '').length < FEWEST_CELLS) return undefined;
  // A game ID may be nearly all digits too.
  if (asLink(line)) return undefined;
  return slice(line, lead.length, lead.length + field.length);
}

/** Such a board that stands under no key, and the text with a blank line in its place. */
export function findOneLineBoard(text: string, first: number): { rest: string; board: Span } | undefined {
  if (text.length > LONGEST_SOURCE || !/[\d.]{20}/.test(text)) return undefined;
  for (const line of linesOf(text, first)) {
    if (isCommentOutsideBlock(line)) continue;
    const board = asOneLineBoard(line);
    if (board) return { rest: text.slice(0, line.offset) + text.slice(line.offset + line.text.length), board };
    const key = asKeyLine(line);
    if (!key || ['type', 'points', ...CHANGE_KEYS].includes(key.name)) continue;
    if (!isFreeText(key.name) || (PROSE_KEYS.includes(key.name) && keyValue(key, true).text === '')) break;
  }
  return undefined;
}

/** The rows of a block that is one such line. Any other block stays as it is. */
export function unfolded(lines: Span[], side: number): Span[] {
  const filled = lines.filter((line) => !isEmpty(line));
  const field = filled.length === 1 ? soleField(filled[0]) : undefined;
  if (!field || field.text.length < FEWEST_CELLS || /[\s,;]/.test(field.text)) return lines;
  if (field.text.length !== side * side)
    throw new InputError(`a board on one line has ${side * side} characters, and this has ${field.text.length}`, field);
  return Array.from({ length: side }, (_, row) => slice(field, row * side, (row + 1) * side));
}
