import { closingQuote, type Span, slice, trimmed, unquoted, withoutTrailingSeparators } from '../../base/text/lines.ts';
import { plain } from '../../base/words.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import type { Listing } from '../../core/registry.ts';
import { CHANGE_KEYS } from '../../core/variants.ts';
import { FREE_TEXT_KEYS, isFreeText } from '../free-text.ts';

export const COMMON_KEYS = ['type', ...CHANGE_KEYS, ...FREE_TEXT_KEYS, 'points', 'size'];

export function isKnownKey(name: string, type: PuzzleType | Listing | undefined): boolean {
  return COMMON_KEYS.includes(name) || name.startsWith('x-') || (type !== undefined && Object.hasOwn(type.keys, name));
}

/** Whether a key adds rules or takes some away. A setter's type may have had a key of that name first. */
export const isChangeKey = (name: string, type: PuzzleType | Listing | undefined): boolean =>
  (CHANGE_KEYS as readonly string[]).includes(name) && !(type && Object.hasOwn(type.keys, name));

function takesValue(name: string, type: PuzzleType | Listing | undefined): boolean {
  const key = type?.keys[name];
  return (typeof key === 'string' ? key : key?.layout) === 'value';
}

/**
 * Whether this line ends a block of prose. There, "Instructions:" with its capital is only how a sentence begins, and so is
 * "with:" unless the type has been made from such a line, and "walls:" with words after it.
 */
export function endsProse({ name, written, rest }: KeyLine, type: PuzzleType | Listing | undefined): boolean {
  if (isChangeKey(name, type)) return type !== undefined && 'variant' in type && name in (type.variant?.changes ?? {});
  if (name === 'walls' && /[a-z]{2}/i.test(rest.text) && !takesValue(name, type)) return false;
  return isKnownKey(name, type) && (name !== 'instructions' || written === name);
}

export interface KeyLine {
  /** The key in its clean spelling, with a colon. */
  readonly label: Span;
  readonly name: string;
  /** The name as it stands in the file. */
  readonly written?: string;
  /** What stands before the key: indentation, or a spreadsheet's empty columns. */
  readonly margin: string;
  /** All that follows the colon, without the quotes of a field that the key began. */
  readonly rest: Span;
}

export function asKeyLine(line: Span): KeyLine | undefined {
  if (line.text === '') return undefined;
  // The range is the Latin, Greek and Cyrillic letters. Unicode's own classes take milliseconds to compile.
  const match = /^([\s,;]*)("?)([a-zA-Z0-9À-ӿ–−-]+)\s*[:：](?!\/\/)/.exec(line.text);
  if (!match) return undefined;
  const [head, margin, quote, word] = match;
  const name = plain(word)
    .toLowerCase()
    .replace(/^license$/, 'licence');
  const label = { ...slice(line, margin.length + quote.length), text: `${name}:` };
  const rest = slice(line, head.length);
  const closing = quote ? closingQuote(line.text, margin.length) : -1;
  if (closing < 0) return { label, name, written: word, margin, rest };
  const inside = line.text.slice(head.length, closing).replaceAll('""', '"');
  return { label, name, written: word, margin, rest: { ...rest, text: inside + line.text.slice(closing + 1) } };
}

/** Whether a key's line shows the marks of a spreadsheet: a separator right after the colon, or at the end. */
export const looksExported = ({ rest }: KeyLine): boolean =>
  /^[,;]|[,;]$/.test(rest.text.trim()) || rest.text.endsWith('\t');

/** The value of a key. Outside a spreadsheet's export, free text keeps its commas and quotes. */
export function keyValue({ name, rest }: KeyLine, isExported: boolean): Span {
  if (isFreeText(name) && !isExported) return trimmed(rest);
  const start = /^[\t,;]/.test(rest.text) || !isFreeText(name) ? Math.max(0, rest.text.search(/[^\s,;]/)) : 0;
  const value = trimmed(withoutTrailingSeparators(slice(rest, start)));
  if (!isFreeText(name)) return trimmed({ ...value, text: value.text.replaceAll('"', '') });
  return /^[\t,;]/.test(rest.text) ? trimmed(unquoted(value)) : value;
}
