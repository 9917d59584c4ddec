// A type keeps what it builds from a puzzle. So one that a program has edited or copied is read again before it is used.

import { arrayOf, kind, optional, recordOf, TEXT } from '../base/arguments.ts';
import { InputError } from '../base/errors.ts';
import { nearest, quote } from '../base/words.ts';
import { isList } from '../core/keys.ts';
import { type Definition, isBuiltIn, type Puzzle } from '../core/puzzle-type.ts';
import { COMMON_KEYS, isKnownKey } from '../formats/puzzle-file/key-lines.ts';
import { puzzleFileInPieces } from '../formats/puzzle-file/write.ts';
import { parse } from './documents.ts';

const KEYS = recordOf(optional(TEXT));
const TOKEN = kind('a token, such as "."', (value) => typeof value === 'string' && value.trim() !== '');
const BLOCKS = recordOf(arrayOf(arrayOf(TOKEN)));

/** Everything in a puzzle, as lists. */
type Content = readonly (readonly unknown[])[];

/** A hidden member of a puzzle that a program has. In a `WeakMap`, it would keep the puzzle from being collected young. */
const SEEN = Symbol('seen');

/** What a puzzle held when it was last seen, and the puzzle that this reads as. */
interface Seen {
  readonly content: Content;
  readonly read: Puzzle;
}

/** A wall maze makes its rows only when they are asked for, and until then nobody can have edited them. */
function madeBlocks({ blocks }: Puzzle): Puzzle['blocks'] {
  const isMade = (name: string): boolean => !Object.getOwnPropertyDescriptor(blocks, name)?.get;
  const names = Object.keys(blocks);
  if (names.every(isMade)) return blocks;
  return Object.fromEntries(names.filter(isMade).map((name) => [name, blocks[name]]));
}

const NO_LIST = Symbol('no list');

/** It has the puzzle's own rows, so it has to be copied if it is to be kept. */
function contentOf(puzzle: Puzzle): Content {
  const { type, keys } = puzzle;
  const content: unknown[][] = [[type, puzzle.rows, puzzle.columns], Object.keys(keys), Object.values(keys)];
  for (const [name, rows] of Object.entries(madeBlocks(puzzle))) {
    content.push([name, rows?.length]);
    for (const row of Array.isArray(rows) ? rows : []) content.push(Array.isArray(row) ? row : [NO_LIST]);
  }
  return content;
}

function isSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return one.length === other.length;
}

function remember(puzzle: Puzzle, read: Puzzle): Puzzle {
  const value: Seen = { content: contentOf(puzzle).map((list) => list.slice()), read };
  Reflect.defineProperty(puzzle, SEEN, { value, writable: true });
  return read;
}

/** @internal Notes what a new puzzle holds, before a program gets it. */
export const remembered = (puzzle: Puzzle): Puzzle => remember(puzzle, puzzle);

/** @internal The types that it takes to read a puzzle again. */
export const ownTypesOf = ({ type, goals = [] }: Puzzle): Definition[] => {
  const used = [type, ...goals.map((goal) => goal.type)].filter((each) => !isBuiltIn(each));
  return [...new Set(used.flatMap((each) => each.variant?.ownParts ?? each))];
};

/** Writing the puzzle would drop such a part without a word. */
function strayPart({ type, keys, blocks }: Puzzle): string | undefined {
  const typeKeys = Object.keys(type.keys);
  const blockNames = typeKeys.filter((name) => type.keys[name].layout !== 'value');
  const block = Object.keys(blocks).find((name) => !blockNames.includes(name));
  if (block) return `${type.name} has no block ${quote(block)}; the nearest is ${nearest(block, blockNames).word}`;
  const key = Object.keys(keys).find((name) => !isKnownKey(name, type));
  return (
    key && `${type.name} has no key ${quote(key)}; the nearest is ${nearest(key, [...COMMON_KEYS, ...typeKeys]).word}`
  );
}

/** @internal The file of an edited puzzle, which need not be a valid one. */
export function textOf(puzzle: Puzzle): string {
  const { type, blocks } = puzzle;
  const made = madeBlocks(puzzle);
  const problem = KEYS(puzzle.keys, 'keys') ?? BLOCKS(made, 'blocks') ?? strayPart(puzzle);
  if (problem) throw new InputError(problem);
  const empty = Object.keys(made).find((name) => made[name].length === 0 && !isList(type.keys[name]));
  if (empty) throw new InputError(`blocks.${empty} has no rows`);
  const keys = Object.fromEntries(Object.entries(puzzle.keys).filter(([, value]) => typeof value === 'string'));
  const isUntouched = Object.keys(made).length === 0 && Object.keys(blocks).length > 0;
  // A type that writes its own block does so from what it built, and not from the rows.
  const writeRows = (): string[] =>
    Object.entries(blocks).map(([name, rows]) => `${name}:\n${rows.map((row) => `${row.join(' ')}\n`).join('')}`);
  const writeRaw = type.writeRaw && !isUntouched ? writeRows : type.writeRaw;
  // Its keys may no longer list the rules that it was read with.
  const writer = { ...type, writeRaw, variant: undefined };
  return [...puzzleFileInPieces({ ...puzzle, type: writer, keys })].join('');
}

/** @internal The puzzle that a program's puzzle now stands for. Throws an `InputError` if an edit has made it none. */
export function current(puzzle: Puzzle): Puzzle {
  const content = contentOf(puzzle);
  const last: Seen | undefined = Reflect.get(puzzle, SEEN);
  if (last?.content.length === content.length && content.every((list, index) => isSame(list, last.content[index])))
    return last.read;
  try {
    return remember(puzzle, parse(textOf(puzzle), { types: ownTypesOf(puzzle) }));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in the edited puzzle, ${error.message}`, error) : error;
  }
}
