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

export const lastFilled = (row: Row): number => row.findLastIndex(({ text }) => text !== '');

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
  const next = separators === '\t' ? /\t|\S+/g : /[,;]|[^\s,;]+/g;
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
    const written = slice(line, index, next.lastIndex);
    const field = closing < 0 ? written : trimmed(unquoted(written));
    if (fields.length >= limit && field.text) throw new InputError(tooMany, field);
    if (fields.length <= limit) fields.push(field);
    isFieldEmpty = false;
  }
  if (isFieldEmpty && fields.length > 0) fields.push(slice(line, text.length));
  return fields;
}

/**
 * Decides what separates the fields of a block, beside spaces. Tabs do unless they can only be indentation or padding:
 * where there are commas or semicolons, or where rows of several characters follow the same tabs and nothing else has any.
 */
function separatorsOf(lines: readonly Span[], tabbed = false): string {
  if (lines.some(({ text }) => /[,;]/.test(text.replace(/"[^"]*"/g, '')))) return ',;';
  if (!lines.some(({ text }) => text.includes('\t'))) return tabbed ? '\t' : '';
  const margin = /^\s*/.exec(lines.find((line) => !isBlank(line))?.text ?? '')?.[0] ?? '';
  const isIndented = ({ text }: Span): boolean =>
    text === '' || (text.startsWith(margin) && /^\S\S+ *$/.test(text.slice(margin.length)));
  return !tabbed && lines.every(isIndented) ? '' : '\t';
}

/** Cuts the lines of a block into fields. Blank lines are left out, but rows of empty fields are not. */
export function scanRows(lines: readonly Span[], options: RowOptions): Rows {
  // Rows that were typed with spaces may have passed through a spreadsheet, each as a single field.
  const fields = lines.map(soleField);
  const isTyped = fields.every(({ text }) => !/[\t,;]/.test(text)) && fields.some(({ text }) => /\s/.test(text));
  const bare = isTyped ? fields : lines.map(unwrapped);
  const separators = isTyped ? '' : separatorsOf(bare, options.tabbed);
  const rows = bare.map((line) => scanRow(line, separators, options));
  // A line of tabs is a row only if it has a field for every column.
  const width = rows.reduce((most, row) => Math.max(most, lastFilled(row) + 1), 1);
  return {
    rows: rows.filter((row, index) => !isBlank(bare[index]) || row.length >= width),
    isDelimited: separators !== '',
  };
}

/** The row of a block without separators, where each character is a token. */
export function characters(word: Span, { limit, tooMany }: RowOptions): Row {
  const tokens: Span[] = [];
  for (const match of word.text.matchAll(/.[\u0300-\u036f]*/gsu)) {
    const token = slice(word, match.index, match.index + match[0].length);
    if (tokens.push(token) > limit) throw new InputError(tooMany, token);
  }
  return tokens;
}
