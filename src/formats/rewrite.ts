// Writes a puzzle afresh, in the order of an earlier text of it and with the comments of that text in their places.
import { InputError } from '../base/errors.ts';
import { isEmpty, type Line, soleField } from '../base/text/lines.ts';
import type { Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import { commentLines } from './puzzle-file/comments.ts';
import { RecordReader } from './puzzle-file/records.ts';
import { findTypeLine, readSections, type Sections } from './puzzle-file/sections.ts';
import { puzzleFileInPieces } from './puzzle-file/write.ts';
import { type ReadOptions, readSource } from './read.ts';
import { type Source, splitSources } from './sources.ts';

export const cleanText = (puzzle: Puzzle): string => [...puzzleFileInPieces(puzzle)].join('');

/** Whether a text holds just this puzzle, whatever the order of its keys. */
export function readsAs(text: string, puzzle: Puzzle, options: ReadOptions): boolean {
  const sorted = (read: Puzzle): string =>
    cleanText({ ...read, keys: Object.fromEntries(Object.entries(read.keys).sort()) });
  const [source] = splitSources(text, options.registry);
  return source !== undefined && sorted(readSource(source, { ...options, warn: undefined })) === sorted(puzzle);
}

function recordsOf(source: Source): Line[] {
  const reader = new RecordReader(source.text, source.line);
  const records: Line[] = [];
  for (let line = reader.read(); line; line = reader.read()) records.push(line);
  return records;
}

/** By line: the key that begins there. The `also:` lines are told apart by a number. */
function keysByLine({ keys, goals }: Sections): Map<number, string> {
  const names = new Map([...keys].map(([name, { label }]) => [label.line, name]));
  for (const [index, { line }] of goals.entries()) names.set(line, `also ${index}`);
  return names;
}

const sectionsOf = (source: Source, type: PuzzleType): Sections => readSections(source, type, findTypeLine(source));

/** The clean lines of each key, its own line first. A new key of one line goes with the last old one before it. */
function linesByKey(puzzle: Puzzle, oldKeys: ReadonlySet<string>): Map<string, string[]> {
  const source = { text: cleanText({ ...puzzle, comments: [] }), line: 1 };
  const names = keysByLine(sectionsOf(source, puzzle.type));
  const records = recordsOf(source);
  const byKey = new Map<string, string[]>();
  let current: string[] = [];
  for (const [index, { line, offset }] of records.entries()) {
    const name = names.get(line);
    if (name !== undefined) {
      current = [];
      byKey.set(name, current);
    }
    current.push(source.text.slice(offset, records[index + 1]?.offset));
  }
  let leader: string[] | undefined;
  for (const [name, lines] of byKey) {
    if (lines.length > 1) continue;
    if (oldKeys.has(name)) leader = lines;
    else leader?.push(...lines.splice(0));
  }
  return byKey;
}

/** Each comment stays above the key or the row that it was above. New blocks come last. */
function merged(source: Source, puzzle: Puzzle): string {
  const sections = sectionsOf(source, puzzle.type);
  const names = keysByLine(sections);
  const byKey = linesByKey(puzzle, new Set(names.values()));
  const written: string[][] = [];
  /** The lines of the current key that are still to be written. */
  let left: string[] = [];
  /** The comments and blank lines since the last key or row. */
  let waiting: string[] = [];
  let comments = 0;
  for (const line of recordsOf(source)) {
    const name = names.get(line.line);
    const readings = [line.text.trim(), soleField(line).text].map(commentLines);
    const comment = readings.find(([first]) => first === sections.comments[comments]);
    if (isEmpty(line)) waiting.push('\n');
    else if (name === undefined && comment) {
      waiting.push(`${comment.join('\n')}\n`);
      comments += comment.length;
    } else {
      if (name === undefined) written.push(waiting.filter((text) => text !== '\n'));
      else written.push(left.splice(0), waiting);
      waiting = [];
      if (name !== undefined) left = byKey.get(name) ?? [];
      written.push(left.splice(0, 1 + left.findIndex((text) => text !== '\n')));
    }
  }
  while (waiting.at(-1) === '\n') waiting.pop();
  return [...written, left, waiting, ...byKey.values()].flat().join('').trimStart();
}

/** The text of a puzzle that was made from this source. If that would read as another puzzle, the comments come first. */
export function withComments(source: Source, puzzle: Puzzle, options: ReadOptions): string {
  try {
    const text = merged(source, puzzle);
    if (readsAs(text, puzzle, options)) return text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return cleanText(puzzle);
}

const origins = new WeakMap<Puzzle, { source: Source; options: ReadOptions }>();

/** Has `puzzleText` write this puzzle with the comments of its template in their places. */
export function rememberTemplate(puzzle: Puzzle, source: Source, options: ReadOptions): void {
  origins.set(puzzle, { source, options });
}

/** The text of a puzzle file, in pieces that can be written as they come. */
export function puzzleText(puzzle: Puzzle): Iterable<string> {
  const origin = origins.get(puzzle);
  return origin ? [withComments(origin.source, puzzle, origin.options)] : puzzleFileInPieces(puzzle);
}

export const formatPuzzleFile = (puzzle: Puzzle): string => [...puzzleText(puzzle)].join('');
