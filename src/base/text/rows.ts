import { InputError } from '../errors.ts';
import { closingQuote, type Span, slice, soleField, trimmed, unquoted } from './lines.ts';

/** A row of a block. An empty field is a span without text. */
export type Row = readonly Span[];

export interface Rows {
  readonly rows: Row[];
  /** Whether tabs, commas or semicolons separate the fields, so that a field can be empty. */
  readonly isDelimited: boolean;
}

export interface RowOptions {
  /** The most tokens that a row may have. */
  readonly limit: number;
  readonly tooMany: string;
  /** The file is a spreadsheet's export with tabs. */
  readonly tabbed?: boolean;
}

export const isBlank = ({ text }: Span): boolean => !/\S/.test(text);

/** A line that an editor or a spreadsheet has quoted whole is read as if it were bare. */
export function unwrapped(line: Span): Span {
  const whole = trimmed(line);
  const inner = unquoted(whole);
  return inner === whole ? line : inner;
}

function scanRow(line: Span, separators: string, { limit, tooMany }: RowOptions): Row {
  const { text } = line;
  const fields: Span[] = [];
  const next = separators.includes('\t') ? /[\t,;]|[^\s,;]+/g : /[,;]|[^\s,;]+/g;
  let isFieldEmpty = true;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { index } = match;
    if (separators.includes(match[0])) {
      // A spreadsheet pads rows to its widest, which may be far past any board.
      if (isFieldEmpty && fields.length <= limit) fields.push(slice(line, index, index));
      isFieldEmpty = true;
      continue;
    }
    const closing = text[index] === '"' ? closingQuote(text, index) : -1;
    if (closing >= 0) next.lastIndex = closing + 1;
    const field = trimmed(unquoted(slice(line, index, next.lastIndex)));
    if (fields.length >= limit && field.text) throw new InputError(tooMany, field);
    if (fields.length <= limit) fields.push(field);
    isFieldEmpty = false;
  }
  if (isFieldEmpty && fields.length > 0) fields.push(slice(line, text.length));
  return fields;
}

/** Tabs may be mere indentation. They separate fields if they stand between two, or if nothing else could. */
function tabsSeparate(lines: readonly Span[]): boolean {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.some(({ text }) => text.trim().includes('\t'))) return true;
  if (filled.some(({ text }) => /[,;]/.test(text))) return false;
  const tabsBefore = ({ text }: Span): number => text.slice(0, text.search(/\S/)).split('\t').length;
  return new Set(filled.map(tabsBefore)).size > 1;
}

/** Cuts the lines of a block into fields. Blank lines are left out, but rows of separators alone are not. */
export function scanRows(lines: readonly Span[], options: RowOptions): Rows {
  // Rows that were typed with spaces may have passed through a spreadsheet, each as a single field.
  const fields = lines.map(soleField);
  const isTyped = fields.every(({ text }) => !/[\t,;]/.test(text)) && fields.some(({ text }) => /\s/.test(text));
  const bare = isTyped ? fields : lines.map(unwrapped);
  const hasTabs = !isTyped && (options.tabbed || (bare.some(({ text }) => text.includes('\t')) && tabsSeparate(bare)));
  const rows = bare.map((line) => scanRow(line, hasTabs ? '\t,;' : ',;', options)).filter((row) => row.length > 0);
  const isDelimited = hasTabs || bare.some(({ text }) => /[,;]/.test(text.replace(/"[^"]*"/g, '')));
  return { rows, isDelimited };
}

/** The row of a block without separators, where each character is a token. */
export function characters(word: Span, { limit, tooMany }: RowOptions): Row {
  const tokens: Span[] = [];
  for (const match of word.text.matchAll(/.[\p{M}]*/gsu)) {
    const token = slice(word, match.index, match.index + match[0].length);
    if (tokens.push(token) > limit) throw new InputError(tooMany, token);
  }
  return tokens;
}
