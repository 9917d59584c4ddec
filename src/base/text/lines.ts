import { InputError, type Position } from '../errors.ts';
import { pace } from '../pace.ts';

const MOST_LINES_HELD = 2_000_000;

/** A stretch of one line, with the place where it begins. */
export interface Span extends Position {
  readonly text: string;
}

/** A line, with its offset in the whole text. */
export interface Line extends Span {
  readonly offset: number;
}

/** Some spreadsheets quote every field, even an empty one. Spaces in its place keep the columns true. */
export function withoutEmptyQuotes(line: string): string {
  if (!line.includes('""') || !/^[\s,;]*"/.test(line)) return line;
  let result = '';
  let copied = 0;
  for (let opening = line.indexOf('"'); opening >= 0; ) {
    const closing = closingQuote(line, opening);
    if (closing < 0) break;
    if (closing === opening + 1) {
      result += `${line.slice(copied, opening)}  `;
      copied = closing + 1;
    }
    opening = line.indexOf('"', closing + 1);
  }
  return result + line.slice(copied);
}

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const QUOTE = 0x22;
const BYTE_ORDER_MARK = 0xfeff;

/** Takes the lines of a text in turn, whatever ends them. Byte order marks may begin any line, since files get joined. */
export class LineReader {
  protected readonly text: string;
  protected offset = 0;
  private line: number;
  /** Whether the last line that was read has a quotation mark. */
  protected hadQuote = false;

  constructor(text: string, firstLine = 1) {
    this.text = text;
    this.line = firstLine;
  }

  read(): Line | undefined {
    const { text, offset } = this;
    if (offset >= text.length) return undefined;
    let end = offset;
    this.hadQuote = false;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code > QUOTE) continue;
      if (code === LINE_FEED || code === RETURN) break;
      if (code === QUOTE) this.hadQuote = true;
    }
    pace(1 + ((end - offset) >> 4));
    const lineText = text.slice(text.charCodeAt(offset) === BYTE_ORDER_MARK ? offset + 1 : offset, end);
    this.offset = end + (text.charCodeAt(end) === RETURN && text.charCodeAt(end + 1) === LINE_FEED ? 2 : 1);
    return { text: this.hadQuote ? withoutEmptyQuotes(lineText) : lineText, line: this.line++, column: 1, offset };
  }

  /** Passes over the lines before the one in which the next match of a global pattern ends, far faster than they could be read. */
  skipTo(pattern: RegExp): void {
    const { text } = this;
    pattern.lastIndex = this.offset;
    const end = pattern.test(text) ? pattern.lastIndex - 1 : text.length;
    for (let index = this.offset; index < end; index++) {
      const code = text.charCodeAt(index);
      if (code !== LINE_FEED && (code !== RETURN || text.charCodeAt(index + 1) === LINE_FEED)) continue;
      this.offset = index + 1;
      this.line++;
    }
  }
}

export function* linesOf(text: string, firstLine = 1): Generator<Line> {
  const reader = new LineReader(text, firstLine);
  for (let line = reader.read(); line; line = reader.read()) yield line;
}

/** For a text whose lines will all be held at once. */
export function refuseManyLines(text: string, what: string): void {
  if (text.length <= MOST_LINES_HELD) return;
  const reader = new LineReader(text);
  for (let count = 0; count < MOST_LINES_HELD; count++) reader.read();
  const extra = reader.read();
  if (extra) throw new InputError(`${what} has at most ${MOST_LINES_HELD} lines`, extra);
}

export function slice({ text, line, column }: Span, start: number, end?: number): Span {
  return { text: text.slice(start, end), line, column: column + start };
}

export function trimmed(span: Span): Span {
  const text = span.text.trimStart();
  return { text: text.trimEnd(), line: span.line, column: span.column + span.text.length - text.length };
}

/** The place just past a span. */
export const after = ({ text, line, column }: Span): Position => ({ line, column: column + text.length });

/** Whether a line has nothing but spaces and separators. */
export const isEmpty = ({ text }: Span): boolean => text === '' || !/[^\s,;]/.test(text);

const isFiller = (character: string): boolean => /[\s,;]/.test(character);

/** Without the spaces and separators at its end. A pattern anchored there would take quadratic time. */
export function withoutTrailingSeparators(span: Span): Span {
  let end = span.text.length;
  while (end > 0 && isFiller(span.text[end - 1])) end--;
  return slice(span, 0, end);
}

/** Where the quoted field that opens here has its closing quote, or a negative number if it has none. */
export function closingQuote(text: string, opening: number): number {
  let index = text.indexOf('"', opening + 1);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  return index;
}

/** The content of a span that is one quoted field, or else the span as it is. */
export function unquoted(span: Span): Span {
  const { text, line, column } = span;
  if (text[0] !== '"' || closingQuote(text, 0) !== text.length - 1) return span;
  return { text: text.slice(1, -1).replaceAll('""', '"'), line, column: column + 1 };
}

/** A line that is one field, as a spreadsheet may have saved it: quoted, and among empty ones. */
export function soleField(span: Span): Span {
  const start = Math.max(0, span.text.search(/[^\s,;]/));
  return trimmed(unquoted(withoutTrailingSeparators(slice(span, start))));
}

/** Two slashes, alone or followed by a space. */
export const isComment = ({ text }: Span): boolean => text.length > 1 && /^[\s,;]*"?\/\/(\s|"?[\s,;]*$)/.test(text);

/** Whether a line could be tokens, and not words: it has something, but no three letters in a row. */
export const looksLikeRow = (text: string): boolean => /[^\s,;]/.test(text) && !/[a-zÀ-ӿ]{3}/i.test(text);
