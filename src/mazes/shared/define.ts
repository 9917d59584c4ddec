import { RuleError } from '../../base/errors.ts';
import type { Turn } from '../../base/turn.ts';
import type { ValueKey } from '../../core/keys.ts';
import { requireNames, titleOf } from '../../core/names.ts';
import { oncePerPuzzle } from '../../core/once.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import { type Says, sentences, wordsFor, wordsOfAll } from '../../core/says.ts';
import type { Alphabet, Starters } from './alphabet.ts';
import type { BoardKind } from './board/boards.ts';
import type { Maze, Overlay } from './board/maze.ts';
import { buildMaze, type MazePlan, requireCounts } from './build.ts';
import { mazeKeys } from './keys.ts';
import { TIES_SAY } from './words.ts';

const LARGEST_SIDE = 1000;
const ANY_FINISH = 'Any F will do.';
/** Keys that the puzzle file reads for every type. */
const RESERVED = /^(type|title|author|source|licen[cs]e|date|notes|instructions|section|points|generated|size|x-.*)$/;

export type OwnKeys = Readonly<Record<string, ValueKey>>;

/** The values of a type's keys. One without a fallback is undefined where a puzzle does not set it. */
export type ValuesOf<Keys extends OwnKeys> = {
  readonly [Name in keyof Keys]: Keys[Name] extends ValueKey<infer Value>
    ? Keys[Name] extends { fallback: unknown }
      ? Value
      : Value | undefined
    : never;
};

/** @internal For each key that has a direction, what its text becomes when the whole board is turned or mirrored. */
export type TurnedKeys = Readonly<Record<string, (text: string, turn: Turn) => string>>;

/** What the definitions of all mazes have. */
export interface MazeBasics<Clue, Keys extends OwnKeys> {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Its name as a heading, if that is not just its words with capitals. */
  readonly title?: string;
  readonly aliases?: readonly string[];
  readonly board: BoardKind<Clue>;
  readonly keys?: Keys;
  /** The text of a small puzzle, for `mazewright types`. */
  readonly example?: string;
  /** @internal Who invented or published it, as a sentence. */
  readonly credit?: string;
  /** @internal An `S` is one of the board's own tokens, and still marks the start if no key does. */
  readonly startIsSymbol?: boolean;
  /** @internal What a puzzle gives in words beside its board, such as the way that a die lies at the start. */
  givens?(maze: Maze<Clue, ValuesOf<Keys>>): string[];
  /** @internal What repair may write in a cell, where guessing would not find it. */
  readonly alphabet?: Alphabet;
  /** @internal */
  readonly starters?: Starters;
  /** @internal */
  readonly turnedKeys?: TurnedKeys;
  /** @internal Throws a `BoardError` for a board that the rules make no sense of. */
  validate?(maze: Maze<Clue, ValuesOf<Keys>>, warn: (message: string) => void, puzzle: Puzzle): void;
}

/** @internal */
export interface MazeDefinition<Clue, Keys extends OwnKeys> extends MazeBasics<Clue, Keys> {
  readonly family: 'walk' | 'assembly';
  /** The first states the aim. */
  readonly rules: readonly Says<Maze<Clue, ValuesOf<Keys>>>[];
  /** Whether it takes `reverse:`. */
  readonly isReversible?: boolean;
  /** Whether `intended:` may be a route. */
  readonly takesRoutes: boolean;
  readonly overlays?: readonly Overlay[];
}

function requireKeys(name: string, ownKeys: OwnKeys, given: object): void {
  for (const [key, value] of Object.entries(ownKeys)) {
    if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(key) || RESERVED.test(key) || Object.hasOwn(given, key))
      throw new RuleError(
        `${name} cannot have a key "${key}"; use a new name of lower-case letters, digits and hyphens`,
      );
    if (value?.layout !== 'value')
      throw new RuleError(`the key "${key}" of ${name} should be made by choice, wholeNumber or yesOrNo`);
  }
}

/** @internal The definition of a maze on a board of cells or nodes. */
export interface MazeType extends PuzzleType {
  readonly plan: MazePlan<unknown>;
  readonly alphabet: Alphabet | undefined;
  readonly starters: Starters | undefined;
  readonly turnedKeys: TurnedKeys;
  /** The board of one of its puzzles, which is built once. */
  build(puzzle: Puzzle): Maze;
  givens(maze: Maze): string[];
}

/** @internal */
export const mazeTypeOf = ({ type }: Puzzle): MazeType => type as MazeType;

/** @internal */
export const mazeOf = (puzzle: Puzzle): Maze => mazeTypeOf(puzzle).build(puzzle);

/** @internal Makes a type that has a start and a finish, and the keys that come with them. */
export function defineMaze<Clue, Keys extends OwnKeys>(definition: MazeDefinition<Clue, Keys>): MazeType {
  const { name, aliases = [], board, keys = {}, isReversible = false, takesRoutes, startIsSymbol } = definition;
  requireNames(name, aliases);
  if (typeof board?.lay !== 'function') throw new RuleError(`${name} needs a board, made by grid(...) or network(...)`);
  // A setter's own key of that name keeps its meaning.
  const takesTies = takesRoutes && !Object.hasOwn(keys, 'ties');
  const allowsTies = (puzzle: Puzzle): boolean => takesTies && puzzle.keys.ties === 'allowed';
  const given = { ...mazeKeys({ hasFinish: board.hasFinish, isReversible, takesRoutes, takesTies }), ...board.keys };
  requireKeys(name, keys, given);
  const { overlays } = definition;
  const plan = { board, keys, startIsSymbol, overlays };
  const build = oncePerPuzzle((puzzle, warn) => {
    const maze = buildMaze<Clue, ValuesOf<Keys>>(puzzle, plan, warn);
    requireCounts(maze, plan, puzzle);
    definition.validate?.(maze, warn, puzzle);
    for (const overlay of maze.overlays) overlay.validate(maze, warn);
    return maze;
  });
  const [aim, ...others] = definition.rules;
  const rules: typeof definition.rules = [
    (maze) => sentences(wordsFor(aim, maze), maze && maze.finishes.length > 1 && ANY_FINISH),
    ...others,
  ];
  return {
    name,
    title: titleOf(definition),
    family: definition.family,
    aliases,
    rules: wordsOfAll(rules),
    rulesFor: (puzzle) => wordsOfAll([...rules, ...(allowsTies(puzzle) ? [TIES_SAY] : [])], build(puzzle)),
    allowsTies,
    example: definition.example,
    credit: definition.credit,
    keys: { ...keys, ...given, ...Object.fromEntries((overlays ?? []).map(({ name, key }) => [name, key])) },
    largest: LARGEST_SIDE,
    validate: build,
    measure: (puzzle) => build(puzzle).layout.measure,
    plan,
    alphabet: definition.alphabet,
    starters: definition.starters,
    turnedKeys: definition.turnedKeys ?? {},
    build,
    givens: definition.givens ?? (() => []),
  };
}
