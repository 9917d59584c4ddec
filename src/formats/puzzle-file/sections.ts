import { InputError, type Position } from '../../base/errors.ts';
import { isEmpty, looksLikeRow, type Span, slice, soleField, trimmed } from '../../base/text/lines.ts';
import { listed, nearest, quote } from '../../base/words.ts';
import { isList } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { isFreeText, PROSE_KEYS } from '../free-text.ts';
import { asLink, type Link, looksLikeLinkBody, mentionsLink } from '../links.ts';
import { limitOf } from '../size-limit.ts';
import type { Source } from '../sources.ts';
import { commentLines, isCommentInBlock, isCommentOutsideBlock } from './comments.ts';
import {
  asKeyLine,
  COMMON_KEYS,
  endsProse,
  isChangeKey,
  isKnownKey,
  type KeyLine,
  keyValue,
  looksExported,
} from './key-lines.ts';
import { asOneLineBoard } from './one-line.ts';
import { RecordReader } from './records.ts';

/** A key with its value, and the lines under it. */
export interface Section {
  readonly label: Span;
  readonly value: Span;
  readonly lines: Span[];
  /** The lines under a key of free text or a raw block, which need no places of their own. */
  readonly prose: string[];
  /** Where the first line of a raw block begins. The others follow it line by line. */
  origin?: Position;
  /** The key's line was exported with tabs. */
  readonly tabbed: boolean;
  /** The rows of a maze stood by themselves, and the key is only supposed. */
  readonly isBare?: boolean;
}

/** One puzzle's text, sorted by key but not yet understood. */
export interface Sections {
  readonly keys: Map<string, Section>;
  /** The lines above the first key. */
  readonly heading: Span[];
  readonly comments: string[];
  /** The value of each `also:` line. */
  readonly goals: Span[];
  readonly link?: Link;
}

const COLON_OR_QUOTE = /[:："]/g;
/** A line without any of these is no key, link or comment. */
const MARKED = /[:：?#/]/;
const MOST_KEYS = 10_000;
const MOST_GOALS = 100;
const MOST_ROWS_OF_WORDS = 250_000;
const MOST_WORDS_IN_VALUE = 2_000_000;

/** The first `type:` line, which says what the other keys are. */
export function findTypeLine(source: Source): KeyLine | undefined {
  if (!/type/i.test(source.text)) return undefined;
  const reader = new RecordReader(source.text, source.line);
  for (let line = reader.read(); line; line = reader.read()) {
    const key = asKeyLine(line);
    if (key?.name === 'type') return key;
    reader.skipTo(COLON_OR_QUOTE);
  }
  return undefined;
}

/** The block of a type that this line begins even without its key. */
export function blockOpenedBy({ text }: Span, type: PuzzleType): string | undefined {
  if (!type.readRaw) return undefined;
  return Object.entries(type.keys).find(([, key]) => key.layout === 'raw' && key.opens?.(text))?.[0];
}

/** The error for a puzzle without a type, which this line begins. */
export function missingType(line: Span): InputError {
  if (mentionsLink(line))
    return new InputError(`${quote(line.text)} is no link by itself; give each whole link a line of its own`, line);
  const hint = looksLikeLinkBody(line) ? `; if ${quote(line.text)} continues the link above, join the two lines` : '';
  return new InputError(
    `this puzzle has no type; add a line such as "type: masyu", or give a puzz.link link${hint}`,
    line,
  );
}

/** A key that its type lacks, though another rule may bring it. */
export class UnknownKey extends InputError {
  readonly key: string;

  constructor(message: string, { name, label }: Pick<KeyLine, 'name' | 'label'>) {
    super(message, label);
    this.key = name;
  }
}

const SIDES = ['top', 'bottom', 'left', 'right'];

function unknownKey({ name, label }: KeyLine, type: PuzzleType | undefined): InputError {
  const { word, isClose } = nearest(name, [...COMMON_KEYS, ...Object.keys(type?.keys ?? {})]);
  if (!type && !(isClose && word === 'type')) return missingType(label);
  const [board] = Object.entries(type?.keys ?? {}).find(([, key]) => key.layout !== 'value') ?? [];
  const margins = Object.entries(type?.keys ?? {}).flatMap(([own, key]) => (key.layout === 'margin' ? `${own}:` : []));
  if (margins.length > 0 && SIDES.includes(name))
    return new UnknownKey(`${type?.name} has no ${name}:; its margins are ${listed(margins)}`, { name, label });
  if (name === 'grid' && margins.includes(`${board}:`))
    return new InputError(`${type?.name} has no grid:; its clues go under ${listed(margins)}`, label);
  if (name === 'grid' && board)
    return new InputError(`${type?.name} has no grid:; its board goes under ${board}:`, label);
  const advice = isClose ? `did you mean ${word}:?` : `the nearest is ${word}:, and keys of your own begin with x-`;
  return new UnknownKey(`${type?.name ?? 'a puzzle'} has no key ${quote(name)}; ${advice}`, { name, label });
}

function strayLine(line: Span, type: PuzzleType): InputError {
  const blocks = Object.entries(type.keys).flatMap(([name, key]) => (key.layout === 'value' ? [] : [`${name}:`]));
  return new InputError(
    `${quote(line.text)} is outside any block; write key: value, with rows only under ${listed(blocks, 'or')}`,
    line,
  );
}

/** For a line under a margin whose clues began on the line of its key. */
function splitMargin(line: Span, { label, value }: Section): InputError {
  return new InputError(
    `${quote(line.text)} cannot go on from ${label.text} ${quote(value.text)}; write all its clues on that line, or begin on the next line with one to a line`,
    line,
  );
}

/** The fields of a key's line, without the separator that a spreadsheet puts after the key itself. */
function afterKey({ rest }: KeyLine, isExported: boolean): Span {
  const separator = (isExported ? /^ *[\t,;]/ : /^[\t,;]/).exec(rest.text);
  return separator ? slice(rest, separator[0].length) : rest;
}

/** A key's reader may hold an object for each word. */
function refuseManyWords(label: Span, value: Span): void {
  const word = /[^\s,;]+/g;
  for (let count = 1; word.test(value.text); count++) {
    if (count > MOST_WORDS_IN_VALUE)
      throw new InputError(`${label.text} has at most ${MOST_WORDS_IN_VALUE} words`, value);
  }
}

/** Takes the lines of one puzzle in turn, and sorts them under their keys. */
class SectionReader implements Sections {
  readonly keys = new Map<string, Section>();
  readonly heading: Span[] = [];
  readonly comments: string[] = [];
  readonly goals: Span[] = [];
  link: Link | undefined;
  private readonly type: PuzzleType | undefined;
  private readonly isExported: boolean;
  /** The block that further lines belong to. */
  private open: { key: KeyLine; section: Section; isProse: boolean; filled: number } | undefined;
  private lastRow = '';

  constructor(type: PuzzleType | undefined, isExported: boolean) {
    this.type = type;
    this.isExported = isExported;
  }

  take(line: Span): void {
    if (line.text !== '' && MARKED.test(line.text) && this.takeMarked(line)) return;
    if (this.open) this.takeRow(line, this.open);
    else if (isEmpty(line)) return;
    else if (this.type && blockOpenedBy(line, this.type)) this.takeUnnamed(line, this.type);
    else if (!/^sep=.$/i.test(line.text)) this.takeLoose(line);
  }

  private get isInProse(): boolean {
    return PROSE_KEYS.includes(this.open?.key.name ?? '');
  }

  /** Returns false if the line is no link, comment or key. */
  private takeMarked(line: Span): boolean {
    const isInNotes = this.isInProse;
    const link = isInNotes ? undefined : asLink(line);
    const key = link ? undefined : asKeyLine(line);
    if (link) {
      this.link = link;
      this.open = undefined;
    } else if (this.isComment(line)) for (const text of commentLines(this.asText(line).text)) this.comments.push(text);
    else if (key && this.isGroup(key)) return false;
    else if (key && (!isInNotes || endsProse(key, this.type))) this.takeKey(key);
    else return false;
    return true;
  }

  /** A group may have a colon after its clue, as in `7: r1c1 r1c2`. */
  private isGroup({ name, rest }: KeyLine): boolean {
    const isInGroups = this.type?.keys[this.open?.key.name ?? '']?.layout === 'groups';
    return isInGroups && !isKnownKey(name, this.type) && /^[\s,;]*r\d/i.test(rest.text);
  }

  private isComment(line: Span): boolean {
    const { open, type } = this;
    if (open) return isCommentInBlock(line, type, type?.keys[open.key.name]);
    return isCommentOutsideBlock(line) && !(type && blockOpenedBy(line, type)) && !this.isStrayRow(line);
  }

  /** A row that begins with # must not vanish because a key has cut it off from its block. */
  private isStrayRow({ text }: Span): boolean {
    const countOf = (row: string, pattern: RegExp): number => row.split(pattern).length;
    const isAsWide = (pattern: RegExp): boolean => countOf(text, pattern) === countOf(this.lastRow, pattern);
    if (this.lastRow === '' || text.includes('//') || !looksLikeRow(text)) return false;
    return isAsWide(/[^\s,;]+/) && (/\S[\s,;]+\S/.test(text) || isAsWide(/\S/));
  }

  private asText(line: Span): Span {
    return this.isExported ? soleField(line) : trimmed(line);
  }

  private takeKey(key: KeyLine): void {
    const { name, label } = key;
    if (!isKnownKey(name, this.type)) throw unknownKey(key, this.type);
    const earlier = this.keys.get(name)?.label.line;
    if (earlier && isChangeKey(name, this.type))
      throw new InputError(
        `${label.text} is already set on line ${earlier}; list all its rules there, with commas`,
        label,
      );
    if (earlier && name !== 'also')
      throw new InputError(`${label.text} is already set on line ${earlier}; put --- between puzzles`, label);
    const value = keyValue(key, this.isExported || /^[,;]/.test(key.rest.text));
    if (!isFreeText(name)) refuseManyWords(label, value);
    const section: Section = {
      label,
      value,
      lines: [],
      prose: [],
      tabbed: this.isExported && key.rest.text.includes('\t'),
    };
    if (this.keys.set(name, section).size > MOST_KEYS)
      throw new InputError(`a puzzle has at most ${MOST_KEYS} keys`, label);
    if (name === 'also' && this.goals.push(value) > MOST_GOALS)
      throw new InputError(`a maze has at most ${MOST_GOALS} also: lines`, label);
    const isBlock = (this.type?.keys[name]?.layout ?? 'value') !== 'value';
    if (value.text && this.type?.keys[name]?.layout === 'margin') section.lines.push(afterKey(key, this.isExported));
    else if (isBlock && this.type?.sideOfOneLine && asOneLineBoard(value)) section.lines.push(value);
    else if (isBlock && value.text) {
      throw new InputError(
        `the rows of ${label.text} begin on the next line, so ${quote(value.text)} cannot stand here`,
        value,
      );
    }
    const takesLines = isBlock || PROSE_KEYS.includes(name) || name.startsWith('x-');
    // Prose that breaks into prose goes on as well, so that no line of it is left outside a block.
    const goesOn = !value.text || (name === 'instructions' && this.isInProse);
    this.open = takesLines && goesOn ? { key, section, isProse: isFreeText(name), filled: 0 } : undefined;
  }

  private takeUnnamed(line: Span, type: PuzzleType): void {
    const name = blockOpenedBy(line, type) as string;
    this.takeKey({ name, label: { ...line, text: `${name}:` }, margin: '', rest: { ...line, text: '' } });
    this.take(line);
  }

  private takeRow(line: Span, open: NonNullable<SectionReader['open']>): void {
    const { key } = open;
    const { lines, prose } = open.section;
    const inner = key.margin && line.text.startsWith(key.margin) ? slice(line, key.margin.length) : line;
    if (open.isProse || !this.type) {
      prose.push(this.isExported ? soleField(line).text : inner.text.trimEnd());
      return;
    }
    const isFilled = !isEmpty(line);
    if (isFilled) this.lastRow = line.text;
    if (this.type.keys[key.name].layout === 'raw') {
      open.section.origin ??= { line: line.line, column: 1 + key.margin.length };
      while (prose.length < line.line - open.section.origin.line) prose.push('');
      prose.push(inner.text);
      return;
    }
    // What could never be part of a board is refused or dropped as it comes, before it can fill memory.
    const isWords = isList(this.type.keys[key.name]);
    const mostRows = isWords ? MOST_ROWS_OF_WORDS : 2 * this.type.largest + 1;
    if (isFilled && ++open.filled > mostRows)
      throw new InputError(isWords ? `${key.label.text} has at most ${mostRows} rows` : limitOf(this.type), line);
    const isRepeatedBlank = lines.at(-1)?.text === inner.text && (line.text === '' || !/[^ ]/.test(line.text));
    if (isFilled || (!isRepeatedBlank && lines.length - open.filled <= 4 * mostRows)) lines.push(inner);
  }

  private takeLoose(line: Span): void {
    const [name, last] = [...this.keys].at(-1) ?? [];
    const isUnderMargin =
      last && this.type?.keys[name as string]?.layout === 'margin' && line.line === last.label.line + 1;
    if (isUnderMargin && /^[\s\d?.+,;]+$/.test(line.text)) throw splitMargin(this.asText(line), last);
    if (this.keys.size > 0) throw this.type ? strayLine(this.asText(line), this.type) : missingType(line);
    if (this.heading.push(this.asText(line)) > MOST_ROWS_OF_WORDS)
      throw new InputError(`at most ${MOST_ROWS_OF_WORDS} lines can stand above the first key`, line);
  }
}

export function readSections(source: Source, type: PuzzleType | undefined, typeLine: KeyLine | undefined): Sections {
  const sectionReader = new SectionReader(type, typeLine !== undefined && looksExported(typeLine));
  const reader = new RecordReader(source.text, source.line);
  for (let line = reader.read(); line; line = reader.read()) sectionReader.take(line);
  return sectionReader;
}
