import { BoardError, InputError } from '../base/errors.ts';
import type { Size } from '../base/grid.ts';
import { isComment, type Line, LineReader, linesOf, type Span, trimmed } from '../base/text/lines.ts';
import { plain, printable, quote } from '../base/words.ts';
import type { RawBlock } from '../core/keys.ts';
import { isBuiltIn, type Puzzle, type PuzzleType, type RawPuzzleData } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { fullNameOf, type WrittenChanges } from '../core/variants.ts';
import { isFreeText, PROSE_KEYS } from './free-text.ts';
import type { LinkOptions } from './links.ts';
import { asLink, type Link, mentionsLink, soleLink, TypeNeeded } from './links.ts';
import { readPenpaLink } from './penpa/read.ts';
import { findBareMaze, opensList, refuseStrayRow } from './puzzle-file/bare-maze.ts';
import { type Blocks, readBlocks } from './puzzle-file/blocks.ts';
import { adviceOnRule, findLostRule, typeOfSource } from './puzzle-file/changes.ts';
import { isCommentOutsideBlock } from './puzzle-file/comments.ts';
import { strayFence } from './puzzle-file/fences.ts';
import { formatGoal, readGoal } from './puzzle-file/goals.ts';
import { isChangeKey, type KeyLine } from './puzzle-file/key-lines.ts';
import { findTypo, sizeTest, type ValueTests, valueTestsOf } from './puzzle-file/mistyped-keys.ts';
import { findOneLineBoard } from './puzzle-file/one-line.ts';
import {
  blockOpenedBy,
  findTypeLine,
  missingType,
  readSections,
  type Section,
  type Sections,
  UnknownKey,
} from './puzzle-file/sections.ts';
import { readPuzzLink } from './puzzlink/link.ts';
import { readPzprFile } from './puzzlink/pzprv3.ts';
import { linesOfFile, linesOfLink, opensPzprFile, type PzprLines } from './puzzlink/pzprv3-lines.ts';
import type { Source } from './sources.ts';
import { asTemplate } from './spelling.ts';
import { puzzleFileOfGameId } from './tatham/read.ts';

export interface ReadOptions extends LinkOptions {
  /** Allows `_`, and leaves the `also:` lines as they are written. */
  readonly isTemplate?: boolean;
  /** For what is already published, and must open as it is: free text that looks like a key gets only a warning. */
  readonly trustsNotes?: boolean;
  /** Rules to add and take away, beside those that a puzzle with a `type:` line names itself. */
  readonly changes?: WrittenChanges;
}

/** A link or a drawing has more than words. */
const SYMBOL = /[^\w\s,;]/g;

const KEY_OR_FILE = /:|pzprv3/g;

const joined = (lines: readonly string[]): string => lines.join('\n').replace(/^\n+/, '').trimEnd();

function readValue(name: string, { label, value }: Section, type: PuzzleType, size: Size): string | undefined {
  if (name === 'points') {
    if (/^\d{1,9}(\.\d{1,9}|,\d{1,2})?$/.test(plain(value.text)))
      return String(Number(plain(value.text).replace(',', '.')));
    if (value.text === '') return undefined;
    throw new InputError(`points: ${quote(value.text)} should be a plain number, such as 1000`, value);
  }
  const key = type.keys[name];
  if (key?.layout !== 'value') return undefined;
  try {
    return key.write(key.read(value.text, size));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${label.text} ${error.message}`, value) : error;
  }
}

function readKeys(
  { keys: sections, heading }: Pick<Sections, 'keys' | 'heading'>,
  type: PuzzleType,
  size: Size,
): Record<string, string> {
  const keys: Record<string, string> = { ...type.variant?.changes };
  const loose = heading.map(({ text }) => text);
  if (!sections.get('title')?.value.text && loose.length > 0)
    keys.title = joined(loose.splice(0, 1)).replace(/\n+/g, ' ');
  for (const [name, section] of sections) {
    const value = isFreeText(name)
      ? joined([section.value.text, ...section.prose])
      : readValue(name, section, type, size);
    // Only prose and a setter's own keys can be written on several lines.
    const isOneLine = !PROSE_KEYS.includes(name) && !name.startsWith('x-');
    if (value || name.startsWith('x-')) keys[name] = (isOneLine ? value?.replace(/\n+/g, ' ') : value) ?? '';
  }
  if (loose.length > 0) keys.notes = [joined(loose), keys.notes ?? ''].join('\n').trimEnd();
  return keys;
}

function rawBoard(
  sections: Pick<Sections, 'keys' | 'heading'>,
  type: PuzzleType,
  changed: Puzzle['changed'],
): RawPuzzleData {
  const blocks: Record<string, RawBlock> = {};
  for (const [name, { label, prose, tabbed, isBare, origin = label }] of sections.keys) {
    const locate: RawBlock['locate'] = (line, index) => ({ line: origin.line + line, column: origin.column + index });
    if (type.keys[name]?.layout === 'raw') blocks[name] = { label, lines: prose, tabbed, isBare, locate };
  }
  const keys = readKeys(sections, type, { rows: 0, columns: 0 });
  return { blocks, keys, changed, size: sections.keys.get('size')?.value.text };
}

/** Reads keys and blocks, and has the type look over the whole. `from` is where an error without a place goes. */
function readBoard(
  sections: Pick<Sections, 'keys' | 'heading'>,
  type: PuzzleType,
  from: Span,
  extras: Pick<Puzzle, 'comments' | 'changed'>,
  warn?: (message: string) => void,
): Puzzle {
  let board: Blocks | undefined;
  try {
    if (type.readRaw) return { type, ...type.readRaw(rawBoard(sections, type, extras.changed)), ...extras };
    board = readBlocks(sections.keys, type, from, warn);
    const { rows, columns, blocks } = board;
    const puzzle = { type, rows, columns, blocks, keys: readKeys(sections, type, board), ...extras };
    type.validate?.(puzzle, warn ?? (() => {}));
    return puzzle;
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const section = sections.keys.get(error.key);
    const token = error.at && board?.locate(error.key, ...error.at);
    throw new InputError(error.message, token ?? (section?.value.text ? section.value : section?.label) ?? from);
  }
}

function readWithGoals(sections: Sections, type: PuzzleType, typeAt: Span, options: ReadOptions): Puzzle {
  const warnings = new Set<string>();
  const warn = (message: string): void => {
    if (!warnings.has(message)) options.warn?.(message);
    warnings.add(message);
  };
  const puzzle = readBoard(
    sections,
    options.isTemplate ? asTemplate(type) : type,
    typeAt,
    { comments: sections.comments },
    warn,
  );
  if (sections.goals.length === 0) return puzzle;
  if (options.isTemplate)
    return { ...puzzle, keys: { ...puzzle.keys, also: sections.goals.map(({ text }) => text).join('\n') } };
  const lines: string[] = [];
  const goals = sections.goals.map((line) => {
    const goal = readGoal(line, sections.keys, type, options.registry);
    const read = readBoard({ keys: goal.sections, heading: [] }, goal.type, line, { changed: goal.changed }, warn);
    lines.push(formatGoal(goal, read.keys));
    return read;
  });
  return { ...puzzle, keys: { ...puzzle.keys, also: lines.join('\n') }, goals };
}

/** A pzprv3 file within a source, and what stands above it. Among notes, its first line is only a word. */
function findPzprFile({ text, line: first }: Source): { above: Source; file: PzprLines; at: Span } | undefined {
  if (!text.includes('pzprv3')) return undefined;
  const reader = new LineReader(text, first);
  for (let line = reader.read(); line; reader.skipTo(KEY_OR_FILE), line = reader.read()) {
    if (/^\s*(notes|instructions)\s*:[\s,;]*$/i.test(line.text)) break;
    if (!opensPzprFile(text, line)) continue;
    const above = { text: text.slice(0, line.offset), line: first };
    return { above, file: linesOfFile(text.slice(line.offset), line.line), at: line };
  }
  return undefined;
}

function readGameId(link: Link, options: LinkOptions): Puzzle {
  const text = puzzleFileOfGameId(link, options);
  try {
    return readSource({ text, line: link.line }, options);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in this game ID, ${error.message}`, link) : error;
  }
}

function readLink(link: Link, options: LinkOptions): Puzzle {
  if (link.kind === 'tatham') return readGameId(link, options);
  if (link.kind === 'penpa') return readPenpaLink(link, options);
  return link.kind === 'pzprv3' ? readPzprFile(linesOfLink(link), options) : readPuzzLink(link, options);
}

/** Without a `type:` line, the type whose drawing a puzzle has, and where that begins. */
function findDrawn(source: Source, { listings }: Registry): [PuzzleType, Span] | [] {
  const drawable = listings.filter(({ readsDrawings }) => readsDrawings);
  const reader = new LineReader(source.text, source.line);
  for (let line = reader.read(); line && !asLink(line); line = reader.read()) {
    const type = drawable.map((listing) => listing.type()).find((drawn) => blockOpenedBy(line, drawn));
    if (type) return [type, line];
    reader.skipTo(SYMBOL);
  }
  return [];
}

/** Looks over the lines above the first key, and the blocks of free text. */
function refuseTypos(
  { heading, keys }: Sections,
  source: Source,
  type: PuzzleType,
  valueTests: ValueTests,
  options: ReadOptions,
): void {
  // Free text keeps no places, so the line is looked for again.
  const errorAt = (text: string, from: Span, message: string): InputError => {
    for (const line of linesOf(source.text, source.line))
      if (line.line >= from.line && line.text.includes(text) && !isCommentOutsideBlock(line))
        return new InputError(message, trimmed(line));
    return new InputError(message, from);
  };
  const refuse = (lines: readonly string[], from: Span, cure: string): void => {
    const [lost, problem] = options.trustsNotes ? [] : findLostRule(lines, type, options.registry);
    if (lost && problem) throw errorAt(lost.trim(), from, problem);
    const typo = findTypo(lines, valueTests);
    if (!typo) return;
    const text = typo.text.trim();
    if (options.trustsNotes) {
      options.warn?.(`${quote(text)} is read as text, and does not set ${typo.name}:`);
      return;
    }
    const right = `${typo.name}: ${typo.value.length > 20 ? '...' : typo.value}`.trimEnd();
    const message = `${quote(text)} looks like a key; write ${printable(right)}${typo.value ? ',' : ''} or ${cure}`;
    throw errorAt(text, from, message);
  };
  const above = heading.map(({ text }) => text);
  refuse(above, heading[0], 'put "title:" or "notes:" before it if it is only text');
  for (const [name, { prose, label }] of keys)
    if (isFreeText(name)) refuse(prose, label, `reword it if it is part of ${label.text.slice(0, -1)}`);
}

/** A key or block whose rule is missing says which to add. */
function sectionsOf(
  source: Source,
  type: PuzzleType | undefined,
  typeLine: KeyLine | undefined,
  registry: Registry,
): Sections {
  try {
    const sections = readSections(source, type, typeLine);
    const [, change] = [...sections.keys].find(([name]) => isChangeKey(name, type)) ?? [];
    if (change && !typeLine)
      throw new InputError(`${change.label.text} needs a line above it such as "type: sudoku"`, change.label);
    return sections;
  } catch (error) {
    // A lattice of another type looks like a maze's drawing.
    if (error instanceof UnknownKey && !typeLine && /^(walls|sides|lattice|regions)$/.test(error.key))
      throw missingType({ text: '', line: source.line, column: 1 });
    const advice = error instanceof UnknownKey && type && adviceOnRule(error.key, type, registry);
    throw advice ? new InputError(`${type.name} has no ${error.key}:; ${advice}`, error) : error;
  }
}

/** A line that is a whole grid. It does not say its type, so a line above it or the options must. */
function readOneLineBoard(source: Source, board: Span, options: ReadOptions): Puzzle {
  const typeLine = findTypeLine(source);
  const type = typeLine ? typeOfSource(source, typeLine, options.registry, options.changes) : options.linkType;
  if (!type) throw new TypeNeeded('this line may be a Sudoku, but does not say its type', board);
  if (!type.sideOfOneLine) throw new InputError(`a board of ${type.name} needs its key above it, such as grid:`, board);
  const sections = sectionsOf(source, type, typeLine, options.registry);
  const second = sections.keys.get('grid');
  if (second)
    throw new InputError(`the grid is already given on line ${board.line}; put --- between two puzzles`, second.label);
  const label = { ...board, text: 'grid:' };
  sections.keys.set('grid', { label, value: { ...board, text: '' }, lines: [board], prose: [], tabbed: false });
  refuseTypos(
    sections,
    source,
    type,
    valueTestsOf(type, (name) => sections.keys.has(name)),
    options,
  );
  return readWithGoals(sections, type, board, options);
}

/** Rows with nothing but words above them. */
function readBareMaze({ text, line }: Source, top: Line, options: ReadOptions): Puzzle {
  const type = options.registry.require('wall');
  const sections = readSections({ text: text.slice(0, top.offset), line }, type, undefined);
  const prose = Array.from(linesOf(text.slice(top.offset)), (row) => (isComment(row) ? '' : row.text));
  const label = { ...top, text: 'grid:' };
  sections.keys.set('grid', {
    label,
    value: { ...top, text: '' },
    lines: [],
    prose,
    origin: top,
    tabbed: false,
    isBare: true,
  });
  const heading = sections.heading.filter((above) => !opensList(above.text));
  return readWithGoals({ ...sections, heading }, type, top, options);
}

/** `what` is a link or a file that may have said its own type. */
function warnOfOwnType({ type }: Puzzle, what: string, { linkType, registry, warn }: LinkOptions): void {
  if (!linkType && !isBuiltIn(type) && registry.builtIn.some(({ name }) => name === type.name))
    warn?.(`this ${what} is read as your own ${type.name}, and not as the built-in one`);
}

function readSoleLink(link: Link, { registry, linkType, warn }: ReadOptions): Puzzle {
  const settings = { registry, linkType, warn };
  const puzzle = readLink(link, settings);
  warnOfOwnType(puzzle, 'link', settings);
  return { ...puzzle, keys: { ...puzzle.keys, ...puzzle.type.variant?.changes }, comments: [] };
}

function readAnyForm(whole: Source, options: ReadOptions): Puzzle {
  const sole = soleLink(whole.text, whole.line);
  if (sole) return readSoleLink(sole, options);
  const pzpr = findPzprFile(whole);
  const oneLine = pzpr ? undefined : findOneLineBoard(whole.text, whole.line);
  if (oneLine) return readOneLineBoard({ ...whole, text: oneLine.rest }, oneLine.board, options);
  const source = pzpr?.above ?? whole;
  const typeLine = findTypeLine(source);
  const isOtherKind = typeLine || pzpr || (options.linkType && !options.linkType.readRaw);
  const bare = isOtherKind ? undefined : findBareMaze(source.text, source.line);
  if (bare) return readBareMaze(source, bare, options);
  const [type, typeAt] = typeLine
    ? [typeOfSource(source, typeLine, options.registry, options.changes), typeLine.label]
    : findDrawn(source, options.registry);
  const sections = sectionsOf(source, type, typeLine, options.registry);
  const { link, comments } = sections;
  const foreign = pzpr?.at ?? link;
  const isSet = (name: string): boolean => sections.keys.has(name);
  const lookOver = (of: PuzzleType, valueTests: ValueTests): void =>
    refuseTypos(sections, source, of, valueTests, options);
  if (type && typeAt && !foreign) {
    // First without the board, whose own errors may only follow from the lost key.
    lookOver(type, valueTestsOf(type, isSet));
    const read = readWithGoals(sections, type, typeAt, options);
    if (!isSet('size')) lookOver(type, sizeTest(read));
    return read;
  }
  if (!foreign) {
    if (!isOtherKind) refuseStrayRow(source.text, source.line);
    throw missingType(
      sections.heading.find(mentionsLink) ?? sections.heading[0] ?? { text: '', line: source.line, column: 1 },
    );
  }
  const { registry } = options;
  const settings = { registry, linkType: type ?? options.linkType, warn: options.warn };
  const puzzle = pzpr ? readPzprFile(pzpr.file, settings) : readLink(link as Link, settings);
  if (type && puzzle.type !== type)
    throw new InputError(
      `this ${pzpr ? 'file' : 'link'} is ${puzzle.type.name}, and cannot be read as ${fullNameOf(type)}`,
      foreign,
    );
  warnOfOwnType(puzzle, pzpr ? 'file' : 'link', settings);
  const valueTests = valueTestsOf(puzzle.type, (name) => isSet(name) || name in puzzle.keys || name in puzzle.blocks);
  const isOtherType = (name: string): boolean => (registry.find(name) ?? puzzle.type).name !== puzzle.type.name;
  lookOver(puzzle.type, new Map(valueTests).set('type', isOtherType));
  return { ...puzzle, keys: { ...puzzle.keys, ...readKeys(sections, puzzle.type, puzzle) }, comments };
}

/** Reads one puzzle: keys and blocks, or a link or a pzprv3 file with any words above it. */
export function readSource(source: Source, options: ReadOptions): Puzzle {
  try {
    return readAnyForm(source, options);
  } catch (error) {
    throw (error instanceof InputError && strayFence(source.text, source.line)) || error;
  }
}
