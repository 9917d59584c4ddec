import { InputError, START } from '../../base/errors.ts';
import { Grid } from '../../base/grid.ts';
import { after, type Span } from '../../base/text/lines.ts';
import { listed, quote } from '../../base/words.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import { freeText } from '../free-text.ts';
import type { LinkOptions } from '../links.ts';
import { FileReader } from './codecs/file-reader.ts';
import type { Blocks, Genre } from './codecs/genre.ts';
import { LinkReader } from './codecs/link-reader.ts';
import type { PzprMarks } from './codecs/marks.ts';
import {
  asPuzzle,
  bankOf,
  chooseType,
  clueSpeller,
  countsOf,
  findGenre,
  readFlags,
  readSide,
  takeBank,
  takeCounts,
  writeInGenre,
} from './genres.ts';
import type { PzprLines } from './pzprv3-lines.ts';
import { marksOf } from './pzprv3-marks.ts';

/** Our key for each field of a file's metadata. */
const METADATA = { author: 'author', source: 'source', hard: 'x-difficulty', comment: 'notes' } as const;

function readMetadata(tail: Span | undefined, warn: LinkOptions['warn']): Record<string, string> {
  if (tail?.text.startsWith('http://')) warn?.(`the address that closes the file is not read: ${quote(tail.text)}`);
  if (!tail?.text.startsWith('info:')) return {};
  const json = tail.text.slice('info:'.length).replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\//g, '$1');
  let metadata: Record<string, unknown> | undefined;
  try {
    metadata = JSON.parse(json).metadata;
  } catch {
    throw new InputError(
      'what follows info: should be one JSON object; copy the whole file, and put --- after it',
      tail,
    );
  }
  return freeText(Object.entries(METADATA).map(([field, key]) => [key, metadata?.[field]]));
}

/** Takes the line of flags off the top, if there is one. */
function takeFlags(lines: Span[], genre: Genre, version: number, type: PuzzleType): Record<string, string> {
  const { flags = {}, hasFlagsLine, hasLetters } = genre.file;
  const isFlag = !hasLetters && /^[a-z]/i.test(lines[0]?.text ?? '');
  const line = hasFlagsLine?.(version) || isFlag ? lines.shift() : undefined;
  if (!line?.text) return {};
  if (Object.hasOwn(flags, line.text)) return readFlags({ ...line, text: flags[line.text] }, genre, type);
  const known = listed([...Object.keys(flags), ...(hasFlagsLine?.(version) ? ['an empty line'] : [])], 'or') || 'none';
  throw new InputError(
    `the flag ${quote(line.text)} is unknown and may change the rules; ${genre.names[0]} takes ${known}`,
    line,
  );
}

export interface MarkedPuzzle {
  readonly puzzle: Puzzle;
  readonly genre: Genre;
  readonly marks: PzprMarks;
  /** Whether a solver has put in anything at all. */
  readonly isMarked: boolean;
}

export function readMarkedFile({ lines: all, tail }: PzprLines, options: LinkOptions): MarkedPuzzle {
  const trial = all.findIndex(({ text }) => text.startsWith('TrialData('));
  const lines = all.slice(0, trial < 0 ? undefined : trial);
  while (lines.at(-1)?.text === '') lines.pop();
  const end = after(lines[lines.length - 1]);
  const variant = lines[0].text.startsWith('v:') ? lines.shift() : undefined;
  while (lines[0]?.text === '') lines.shift();
  const [header, name, height] = lines.splice(0, 3);
  if (!name || !/^pzprv3(\.\d+)?$/.test(header.text))
    throw new InputError('a pzprv3 file should begin with pzprv3, its genre, its rows and its columns', header ?? end);
  const { type: genreType, genre } = findGenre(name, options.registry);
  const version = Number(header.text.slice('pzprv3.'.length));
  if (version > (genre.file.newest ?? 0))
    throw new InputError(`version ${version} of a ${genre.names[0]} file is unknown; use its puzz.link link`, header);
  const type = chooseType(genreType, genre, variant, options);
  const width = genre.file.isSquare ? height : lines.shift();
  const grid = new Grid(readSide(height, 'height', type, end), readSide(width, 'width', type, end));
  const bank = takeBank(lines, genre, type, end);
  const flags = takeFlags(lines, genre, version, type);
  const counts = takeCounts(lines, genre, type, end);
  const reader = new FileReader(lines, end, clueSpeller(type));
  const blocks = Object.assign({}, ...genre.file.parts(version).map((part) => part.read(reader, grid, version)));
  const surplus = lines.slice(reader.index).find(({ text }) => text);
  if (surplus)
    throw new InputError(
      `${quote(surplus.text)} is left over after a board ${grid.columns} wide and ${grid.rows} high; put --- between puzzles`,
      surplus,
    );
  const keys = { ...readMetadata(tail, options.warn), ...flags, ...counts, ...bank };
  const puzzle = asPuzzle(type, genreType, grid, keys, blocks, name);
  return { puzzle, genre, marks: reader.marks, isMarked: reader.hasAnswer };
}

export function readPzprFile(file: PzprLines, options: LinkOptions): Puzzle {
  const { puzzle, isMarked } = readMarkedFile(file, options);
  if (isMarked) options.warn?.("the solver's marks in this file are left out of the puzzle");
  return puzzle;
}

function writeMetadata({ keys }: Puzzle): string[] {
  const fields = Object.entries(METADATA).flatMap(([field, key]) => (keys[key] ? [[field, keys[key]]] : []));
  if (fields.length === 0) return [];
  // The player takes any slash for a line break, and counts braces to find the end.
  const guarded = (text: string): string => text.replace(/[/{}]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const json = JSON.stringify({ metadata: Object.fromEntries(fields) }, undefined, 1);
  return [`info:${json.replace(/".*"/g, guarded)}`];
}

/** The way through a link refuses what the genre has no place for, and gives the rest in the spelling that it needs. */
function respelt(blocks: Blocks, { body }: Genre, grid: Grid): Blocks {
  return body.read(new LinkReader({ ...START, text: body.write(blocks, grid) }, (token) => token), grid);
}

/**
 * Writes a file, and tells `warn` what it leaves behind. Where the board itself would change, that is an error.
 * `solve` gives the solution to fill in, or in a few words why there is none.
 */
export function formatPzprFile(
  puzzle: Puzzle,
  warn?: (message: string) => void,
  solve?: () => Solution | string,
): string {
  const destination = { name: 'a pzprv3 file', keeps: Object.values(METADATA), warn };
  return writeInGenre(puzzle, destination, (genre, flags, grid) => {
    const { file } = genre;
    const blocks = file.holdsMore ? puzzle.blocks : respelt(puzzle.blocks, genre, grid);
    const solution = solve?.() ?? {};
    if (typeof solution === 'string') throw new InputError(`the solution cannot be filled in, since ${solution}`);
    const marks = marksOf(solution, grid);
    const version = file.versionFor?.(blocks, flags) ?? file.newest ?? 0;
    const flagLines = Object.entries(file.flags ?? {}).flatMap(([line, flag]) => (flags.includes(flag) ? line : []));
    return [
      ...(genre === puzzle.type.links?.genre ? [] : ['v:']),
      version > 0 ? `pzprv3.${version}` : 'pzprv3',
      file.name ?? genre.names[0],
      grid.rows,
      ...(file.isSquare ? [] : [grid.columns]),
      ...bankOf(genre, puzzle),
      ...(file.hasFlagsLine?.(version) ? [flagLines.join()] : flagLines),
      ...countsOf(genre, puzzle),
      ...file.parts(version).flatMap((part) => part.write(blocks, grid, version, marks)),
      ...writeMetadata(puzzle),
    ].join('\n');
  });
}
