import { InputError, type Position } from '../base/errors.ts';
import { closingQuote, isComment, linesOf, type Span, slice, soleField, trimmed, withoutEmptyQuotes } from '../base/text/lines.ts';
import { isBlank } from '../base/text/rows.ts';
import { listed, nearest, quote } from '../base/words.ts';
import type { PuzzleType } from '../families/puzzle-type.ts';
import { asKeyLine, COMMON_KEYS, isFreeText, isKnownKey, type KeyLine, keyValue, looksExported } from './key-lines.ts';
import { asLink, type Link } from './links.ts';
import type { Source } from './sources.ts';

/** A key with its value, and the lines under it. */
export interface Section {
  readonly label: Span;
  readonly value: Span;
  readonly lines: Span[];
  /** The key's line was exported with tabs. */
  readonly tabbed: boolean;
}

/** One puzzle's text, sorted by key but not yet understood. */
export interface Sections {
  readonly keys: Map<string, Section>;
  /** The lines above the first key. */
  readonly heading: Span[];
  readonly comments: string[];
  readonly link?: Link;
}

/** The lines of a puzzle, where a spreadsheet's quoted field counts as one even if it has line breaks. */
function* logicalLines({ text, line: firstLine }: Source): Generator<Span> {
  let resumeAt = 0;
  for (const line of linesOf(text, firstLine)) {
    if (line.offset < resumeAt) continue;
    const opening = /^[\s,;]*"?[\w-]+:"?[\t,;]"/.exec(line.text);
    const isOpen = opening && closingQuote(line.text, opening[0].length - 1) < 0;
    const closing = isOpen ? closingQuote(text, text.indexOf(opening[0], line.offset) + opening[0].length - 1) : -1;
    if (closing < 0) yield line;
    else {
      resumeAt = closing + text.slice(closing).search(/[\r\n]|$/);
      yield { ...line, text: withoutEmptyQuotes(text.slice(line.offset, resumeAt).replace(/\r\n?/g, '\n')) };
    }
  }
}

/** The first `type:` line, which says what the other keys are. */
export function findTypeLine(source: Source): KeyLine | undefined {
  if (!/type/i.test(source.text)) return undefined;
  for (const line of logicalLines(source)) {
    const key = asKeyLine(line);
    if (key?.name === 'type') return key;
  }
  return undefined;
}

function unknownKey({ name, label }: KeyLine, type: PuzzleType | undefined): InputError {
  const { word, isClose } = nearest(name, [...COMMON_KEYS, ...Object.keys(type?.keys ?? {})]);
  const advice = isClose ? `did you mean ${word}:?` : `the nearest is ${word}:, and keys of your own begin with x-`;
  return new InputError(`${type?.name ?? 'a puzzle'} has no key ${quote(name)}; ${advice}`, label);
}

/** A rule that is mistyped above the first key would otherwise pass as the title, and be lost. */
function refuseMistypedKey(line: Span, type: PuzzleType): void {
  const match = /^([a-z][\w -]{0,40}?)\s*(?:[:=,;\t]\s*| )(yes|no|true|false|\d+)$/i.exec(line.text);
  const name = match?.[1].toLowerCase().replace(/[\s_]+/g, '-');
  if (match && name && type.keys[name]?.layout === 'value') {
    throw new InputError(`${quote(line.text)} looks like a key; write ${name}: ${match[2]}`, line);
  }
}

function strayLine(line: Span, type: PuzzleType | undefined): InputError {
  const blocks = Object.entries(type?.keys ?? {}).filter(([, key]) => key.layout !== 'value');
  const advice =
    blocks.length > 0
      ? `, with rows only under ${listed(
          blocks.map(([name]) => `${name}:`),
          'or',
        )}`
      : '';
  return new InputError(`${quote(line.text)} is outside any block; write key: value${advice}`, line);
}

/** Sorts the lines of a puzzle under their keys. */
export function readSections(source: Source, type: PuzzleType | undefined, typeLine: KeyLine | undefined): Sections {
  const keys = new Map<string, Section>();
  const heading: Span[] = [];
  const comments: string[] = [];
  const isExported = typeLine !== undefined && looksExported(typeLine);
  const asText = (line: Span): Span => (isExported ? soleField(line) : trimmed(line));
  let link: Link | undefined;
  let open: { name: string; section: Section; margin: string } | undefined;
  let filledLines = 0;
  for (const line of logicalLines(source)) {
    if (isComment(line)) {
      comments.push(asText(line).text);
      continue;
    }
    const isInNotes = open?.name === 'notes';
    const found = isInNotes ? undefined : asLink(line);
    const key = found ? undefined : asKeyLine(line);
    link ??= found;
    if (key && !(isInNotes && !isKnownKey(key.name, type))) {
      if (!isKnownKey(key.name, type)) throw type || link ? unknownKey(key, type) : missingType(key.label, key);
      const earlier = keys.get(key.name)?.label.line;
      if (earlier)
        throw new InputError(`${key.label.text} is already set on line ${earlier}; put --- between puzzles`, key.label);
      const value = keyValue(key, isExported || /^[,;]/.test(key.rest.text));
      const section = { label: key.label, value, lines: [], tabbed: isExported && key.rest.text.includes('\t') };
      keys.set(key.name, section);
      const isBlock = isFreeText(key.name)
        ? /^(notes$|x-)/.test(key.name)
        : (type?.keys[key.name]?.layout ?? 'value') !== 'value';
      if (isBlock && value.text && !isFreeText(key.name)) {
        throw new InputError(
          `the rows of ${key.label.text} begin on the next line, so ${quote(value.text)} cannot stand here`,
          value,
        );
      }
      open = isBlock && !value.text ? { name: key.name, section, margin: key.margin } : undefined;
      filledLines = 0;
    } else if (found) open = undefined;
    else if (open) {
      const { lines } = open.section;
      const isEmpty = !/[^\s,;]/.test(line.text);
      if (isBlank(line) && !line.text.includes('\t') && (lines.length === 0 || !lines[lines.length - 1].text)) continue;
      const inner = line.text.startsWith(open.margin) ? slice(line, open.margin.length) : line;
      if (isFreeText(open.name)) lines.push(isExported ? soleField(line) : { ...inner, text: inner.text.trimEnd() });
      else if (!isEmpty || lines.length - filledLines <= 4 * (type?.largest ?? 0)) lines.push(inner);
      if (type && !isEmpty && !isFreeText(open.name) && ++filledLines > 2 * type.largest + 1)
        throw tooLarge(type, line);
    } else if (/[^\s,;]/.test(line.text) && !/^sep=.$/i.test(line.text)) {
      if (keys.size > 0) throw type ? strayLine(asText(line), type) : missingType(line);
      if (type) refuseMistypedKey(soleField(line), type);
      heading.push(asText(line));
    }
  }
  return { keys, heading, comments, link };
}

export const limitOf = (type: PuzzleType): string =>
  `${type.name} boards have at most ${type.largest} x ${type.largest} cells`;

const tooLarge = (type: PuzzleType, position: Position): InputError => new InputError(limitOf(type), position);

export function missingType(position: Position, key?: KeyLine): InputError {
  if (key && nearest(key.name, ['type']).isClose && key.name !== 'type') return unknownKey(key, undefined);
  return new InputError(
    'this puzzle has no type; add a line such as "type: masyu", or give a puzz.link link',
    position,
  );
}
