import type { Position } from '../errors.ts';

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

/** The lines of a text, whatever ends them. Byte order marks may begin any line, since files get joined. */
export function* linesOf(text: string, firstLine = 1): Generator<Line> {
  const lineEnd = /\r\n?|\n/g;
  for (let offset = 0, line = firstLine; offset < text.length; line++) {
    const match = lineEnd.exec(text);
    const start = text[offset] === '\ufeff' ? offset + 1 : offset;
    yield { text: withoutEmptyQuotes(text.slice(start, match?.index)), line, column: 1, offset };
    offset = match ? lineEnd.lastIndex : text.length;
  }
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
export const isComment = ({ text }: Span): boolean => /^[\s,;]*"?\/\/(\s|"?[\s,;]*$)/.test(text);
