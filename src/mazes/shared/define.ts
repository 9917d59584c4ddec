import { type Allowance, UNLIMITED } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { formatStop, type Stop } from '../../base/grid.ts';
import type { ValueKey } from '../../core/keys.ts';
import type { Edit, Generator } from '../../core/making.ts';
import { requireNames, titleOf } from '../../core/names.ts';
import { oncePerPuzzle } from '../../core/once.ts';
import type { Game } from '../../core/play/game.ts';
import type { Analysis, Judgement, Puzzle, PuzzleType, Search, Solution } from '../../core/puzzle-type.ts';
import { type Says, wordsOfAll } from '../../core/says.ts';
import { settingsOf } from '../../core/wording.ts';
import { highlighted, type Mark, type Picture } from '../../picture/picture.ts';
import type { Alphabet, Starters } from './alphabet.ts';
import type { BoardKind } from './board/boards.ts';
import type { Maze } from './board/maze.ts';
import { buildMaze } from './build.ts';
import { editMaze } from './editor.ts';
import { editsOf } from './edits.ts';
import { mazeKeys } from './keys.ts';
import { drawMaze, placesOf, routeMarks } from './picture.ts';
import { Runner, type Task } from './search/task.ts';

const LARGEST_SIDE = 1000;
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
  solve(maze: Maze<Clue, ValuesOf<Keys>>, wanted: number, allow: Allowance): Search;
  /** The first mistake of an answer's text. Its `solution` is what gets drawn, so it should be there if it can. */
  judge(maze: Maze<Clue, ValuesOf<Keys>>, answer: string, allow: Allowance): Omit<Judgement, 'picture'>;
  explain(maze: Maze<Clue, ValuesOf<Keys>>, analysis: Analysis, allow: Allowance): Task;
  narrate(analysis: Analysis): string[];
  play(maze: Maze<Clue, ValuesOf<Keys>>): Game;
  traps?(maze: Maze<Clue, ValuesOf<Keys>>, allow: Allowance): Mark[];
  readonly generator?: Generator;
  readonly shortlist?: PuzzleType['shortlist'];
  /** What repair may change beside the board. */
  keyEdits?(maze: Maze<Clue, ValuesOf<Keys>>): Edit[];
  /** By default, the board and the numbered moves. */
  draw?(maze: Maze<Clue, ValuesOf<Keys>>, solution: Solution | undefined): Picture;
  /** What to print of a solution before its route. */
  spellOut?(solution: Solution): [name: string, text: string][];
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

const builders = new WeakMap<PuzzleType['measure'], (puzzle: Puzzle) => Maze>();

/** @internal The maze of a puzzle whose type was made here. */
export const mazeOf = (puzzle: Puzzle): Maze => builders.get(puzzle.type.measure)?.(puzzle) as Maze;

/** @internal Makes a type that has a start and a finish, and the keys that come with them. */
export function defineMaze<Clue, Keys extends OwnKeys>(definition: MazeDefinition<Clue, Keys>): PuzzleType {
  const { name, aliases = [], family, board, keys = {}, isReversible = false, startIsSymbol } = definition;
  requireNames(name, aliases);
  if (typeof board?.lay !== 'function') throw new RuleError(`${name} needs a board, made by grid(...) or network(...)`);
  const given = {
    ...mazeKeys({ hasFinish: board.hasFinish, isReversible, takesRoutes: family === 'walk' }),
    ...board.keys,
  };
  requireKeys(name, keys, given);
  const build = oncePerPuzzle((puzzle, warn) => {
    const maze = buildMaze<Clue, ValuesOf<Keys>>(puzzle, { board, keys, startIsSymbol }, warn);
    definition.validate?.(maze, warn, puzzle);
    return maze;
  });
  const picture = (puzzle: Puzzle, solution?: Solution, marked: readonly Stop[] = []): Picture => {
    const maze = build(puzzle);
    const drawn = definition.draw?.(maze, solution) ?? drawMaze(maze, routeMarks(maze, solution ?? {}));
    const spelt = (family === 'walk' && solution && definition.spellOut?.(solution)) || [];
    const notes = [
      ...(definition.givens?.(maze) ?? []),
      ...settingsOf(puzzle, keys),
      ...spelt.map((line) => line.join(': ')),
    ];
    return { ...highlighted(drawn, placesOf(maze, marked)), notes };
  };
  const type: PuzzleType = {
    name,
    title: titleOf(definition),
    family,
    aliases,
    rules: wordsOfAll(definition.rules),
    rulesFor: (puzzle) => wordsOfAll(definition.rules, build(puzzle)),
    example: definition.example,
    keys: { ...keys, ...given },
    largest: LARGEST_SIDE,
    credit: definition.credit,
    validate: build,
    measure: (puzzle) => build(puzzle).layout.measure,
    solve: (puzzle, wanted, allow) => definition.solve(build(puzzle), wanted, allow),
    verify(puzzle, answer, allow = UNLIMITED) {
      const judged = definition.judge(build(puzzle), answer, allow);
      const marked = judged.mistakes.flatMap(({ cells }) => cells);
      return { ...judged, picture: () => picture(puzzle, judged.solution, marked) };
    },
    explain: (puzzle, analysis, allow) => new Runner(definition.explain(build(puzzle), analysis, allow)),
    narrate: (analysis) => [definition.narrate(analysis).join(' ')],
    spellOut: (solution) => [
      ...(definition.spellOut?.(solution) ?? []),
      ...(solution.route ? [['Route', solution.route.map(formatStop).join(' ')] as [string, string]] : []),
    ],
    picture,
    play: (puzzle) => definition.play(build(puzzle)),
    editor: (draft) => editMaze(draft, { board, keys, startIsSymbol }, definition, picture),
    traps: definition.traps && ((puzzle, allow) => definition.traps?.(build(puzzle), allow) ?? []),
    generator: definition.generator,
    shortlist: definition.shortlist,
    *edits(puzzle) {
      yield* editsOf(puzzle, build(puzzle), board, definition.alphabet);
      yield* definition.keyEdits?.(build(puzzle)) ?? [];
    },
  };
  builders.set(type.measure, build);
  return type;
}
