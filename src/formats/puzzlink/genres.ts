// What puzz.link's links and its pzprv3 files share: genres, variants and flags.

import { controls } from '../../base/controls.ts';
import { InputError, type Position } from '../../base/errors.ts';
import { Grid, type Size } from '../../base/grid.ts';
import { flattened } from '../../base/lists.ts';
import { type Span, slice } from '../../base/text/lines.ts';
import { listed, quote } from '../../base/words.ts';
import { isList, tokensOf } from '../../core/keys.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import type { Registry } from '../../core/registry.ts';
import { fullNameOf } from '../../core/variants.ts';
import { type LinkOptions, TypeNeeded } from '../links.ts';
import { limitOf } from '../size-limit.ts';
import { type Speller, speller } from '../spelling.ts';
import type { Blocks, Genre } from './codecs/genre.ts';
import { CannotCarry } from './codecs/link-reader.ts';

/** A genre, and the built-in type with exactly its rules. */
export function findGenre(segment: Span, { builtIn }: Registry): { type: PuzzleType; genre: Genre } {
  const name = segment.text.toLowerCase().replace(/_(edit|play)$/, '');
  const type = builtIn.find(({ genreNames }) => genreNames.includes(name))?.type();
  if (type?.links?.genre) return { type, genre: type.links.genre };
  const known = listed(builtIn.flatMap(({ genreNames }) => genreNames.slice(0, 1)).sort());
  throw new InputError(`the genre ${quote(segment.text)} is unknown; links can be ${known}`, segment);
}

/** The genres that can draw a type's boards. */
export const genresOf = ({ links }: PuzzleType): readonly Genre[] =>
  links?.genre ? [links.genre] : (links?.variantOf ?? []);

/** A type's keys whose numbers its genres show beside the board, such as `stars`. */
export const countKeysOf = (type: PuzzleType): string[] =>
  Object.keys(type.keys).filter((name) => genresOf(type).some(({ counts }) => counts?.[name] !== undefined));

/** The type that goes by the genre's name, unless `--type` names one whose boards that genre draws. */
export function chooseType(
  builtIn: PuzzleType,
  genre: Genre,
  variant: Span | undefined,
  { registry, linkType, warn }: LinkOptions,
): PuzzleType {
  const { name } = builtIn;
  if (!linkType) {
    if (!variant) return registry.require(name);
    throw new TypeNeeded(`"v:" marks a ${name} with rules that it does not state`, variant);
  }
  const genres = genresOf(linkType);
  if (genres.includes(genre) || (variant && genres.length === 0)) return linkType;
  if (variant) throw new InputError(`a variant of ${name} cannot be read as ${linkType.name}`, variant);
  const named = registry.require(name);
  if (named !== linkType)
    warn?.(
      `this link says that it is ${name}, so it is not read as ${fullNameOf(linkType)}; put v:/ before its size if it is a variant`,
    );
  return named;
}

export function readFlags(flags: Span | undefined, genre: Genre, type: PuzzleType): Record<string, string> {
  const keys: Record<string, string> = {};
  for (let index = 0; flags && index < flags.text.length; index++) {
    const flag = slice(flags, index, index + 1);
    const sets = genre.flags?.[flag.text];
    if (!sets) {
      const known = listed(Object.keys(genre.flags ?? {}), 'or') || 'none';
      throw new InputError(
        `the flag ${quote(flag.text)} is unknown and may change the rules; ${genre.names[0]} takes ${known}`,
        flag,
      );
    }
    const refused = Object.keys(sets).find((name) => !type.keys[name]);
    if (refused)
      throw new InputError(`the flag ${quote(flag.text)} sets ${refused}:, which ${type.name} does not take`, flag);
    Object.assign(keys, sets);
  }
  return keys;
}

export function readSide(segment: Span | undefined, name: string, type: PuzzleType, end: Position): number {
  if (!segment || !/^0*[1-9]\d*$/.test(segment.text)) {
    throw new InputError(
      `the puzzle should give the board's ${name} here${segment?.text ? `, not ${quote(segment.text)}` : ''}`,
      segment ?? end,
    );
  }
  if (Number(segment.text) > type.largest)
    throw new InputError(`${limitOf(type)}, so the ${name} cannot be ${quote(segment.text)}`, segment);
  return Number(segment.text);
}

/** Takes the numbers of a genre's `counts` off the front of some segments or lines. */
export function takeCounts(spans: Span[], genre: Genre, type: PuzzleType, end: Position): Record<string, string> {
  const keys: Record<string, string> = {};
  for (const [name, usual] of Object.entries(genre.counts ?? {})) {
    const span = spans.shift();
    if (!span || !/^0*[1-9]\d{0,2}$/.test(span.text)) {
      const found = span?.text ? `, not ${quote(span.text)}` : '';
      throw new InputError(`the puzzle should give its number of ${name} here${found}`, span ?? end);
    }
    if (Number(span.text) === usual) continue;
    if (!type.keys[name]) throw new InputError(`this sets ${name}:, which ${type.name} does not take`, span);
    keys[name] = String(Number(span.text));
  }
  return keys;
}

export function takeBank(spans: Span[], { bank }: Genre, type: PuzzleType, end: Position): Record<string, string> {
  if (!bank) return {};
  if (!type.keys[bank.key]) throw new InputError(`this board has a ${bank.key}, which ${type.name} does not take`, end);
  return { [bank.key]: bank.take(spans, end) };
}

export const bankOf = ({ bank }: Genre, { keys }: Puzzle): string[] => bank?.write(keys[bank.key]) ?? [];

export const countsOf = ({ counts = {} }: Genre, { keys }: Puzzle): string[] =>
  Object.entries(counts).map(([name, usual]) => keys[name] ?? String(usual));

const isClueBlock = (name: string, type: PuzzleType): boolean =>
  !isIncidental(name, type) && type.keys[name].layout !== 'value' && name !== 'regions' && name !== 'walls';

/** For the clues of any block. Whether each suits its own is seen to once they are all read. */
export function clueSpeller(type: PuzzleType): Speller {
  const names = Object.keys(type.keys).filter((name) => isClueBlock(name, type));
  return speller([...new Set(flattened(names.map((name) => tokensOf(type.keys[name]))))], type.name);
}

/** The puzzle, if blocks that were read in the genre of `own` suit its type. */
export function asPuzzle(
  type: PuzzleType,
  genreType: PuzzleType,
  { rows, columns }: Size,
  keys: Puzzle['keys'],
  blocks: Blocks,
  name: Span,
): Puzzle {
  const misfit =
    Object.keys(blocks).find((block) => !type.keys[block]) ??
    Object.entries(type.keys).find(([block, key]) => key.layout === 'grid' && key.required && !blocks[block])?.[0];
  if (misfit)
    throw new InputError(`${type.name} and this board differ over ${misfit}:, so it cannot be read as that type`, name);
  const clueBlocks = Object.keys(type.keys).filter((block) => isClueBlock(block, type));
  const unspelt = [...(clueBlocks.length > 1 ? clueBlocks : []), ...(type === genreType ? [] : ['regions'])];
  for (const [block, texts] of Object.entries(blocks)) {
    const key = type.keys[block];
    if (!unspelt.includes(block) || (key.layout === 'groups' && key.group?.shape === 'line')) continue;
    const spell = speller(tokensOf(type.keys[block]), `the ${block}: of ${type.name}`);
    // The cells of a group follow its clue.
    const clues = isList(type.keys[block]) ? texts.map(([clue]) => clue) : flattened(texts);
    for (const text of clues) spell(text, name);
  }
  return { type, rows, columns, keys: { ...type.variant?.changes, ...keys }, blocks };
}

/** Keys and blocks that can be left behind, since the solution does not depend on them. */
const isIncidental = (name: string, type: PuzzleType): boolean =>
  !type.keys[name] || ['letters', 'marked', 'locked'].includes(name);

/** Throws `CannotCarry` for a key or a block that the genre has no place for. */
function flagsOf(genre: Genre, { type, keys, blocks }: Puzzle): string {
  let flags = '';
  for (const [name, value] of Object.entries(keys)) {
    if (isIncidental(name, type) || value === 'no' || genre.counts?.[name] !== undefined) continue;
    if (name === genre.bank?.key) continue;
    const flag = Object.entries(genre.flags ?? {}).find(([, sets]) => sets[name] === value)?.[0];
    if (!flag) throw new CannotCarry(`the rule ${name}: ${value}`);
    flags += flag;
  }
  const foreign = Object.keys(blocks).find((name) => !isIncidental(name, type) && !genre.body.carries.includes(name));
  if (foreign) throw new CannotCarry(`the block ${foreign}:`);
  return flags;
}

interface Destination {
  /** As in "a puzz.link link". */
  readonly name: string;
  /** The keys of free text that it has room for. */
  readonly keeps: readonly string[];
  readonly warn: LinkOptions['warn'];
}

/** Writes in the first genre that can carry the board, and warns of what is left behind. With no such genre, it throws. */
export function writeInGenre(
  puzzle: Puzzle,
  { name, keeps, warn }: Destination,
  write: (genre: Genre, flags: string, grid: Grid) => string,
): string {
  const { type } = puzzle;
  const obstacles: string[] = [];
  for (const genre of genresOf(type)) {
    try {
      const text = write(genre, flagsOf(genre, puzzle), new Grid(puzzle.rows, puzzle.columns));
      const left = Object.keys({ ...puzzle.keys, ...puzzle.blocks }).filter(
        (key) => isIncidental(key, type) && !keeps.includes(key) && !type.variant?.changes[key],
      );
      if (left.length > 0) warn?.(`${name} leaves out ${listed(left.map((key) => `${key}:`))}`);
      if (!type.links?.genre) {
        const fullName = fullNameOf(type);
        warn?.(`${name} does not state the rules of ${fullName}; read it back with ${controls.typeChoice(fullName)}`);
      }
      return text;
    } catch (error) {
      if (!(error instanceof CannotCarry)) throw error;
      obstacles.push(error.message);
    }
  }
  if (obstacles.length === 0)
    throw new InputError(`puzz.link has no genre for ${fullNameOf(type)}, so ${name} would lose its rules`);
  throw new InputError(`${name} would lose ${listed(obstacles, 'or')}, so none is written`);
}
