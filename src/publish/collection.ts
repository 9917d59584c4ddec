// What a booklet or a site is made of.
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Puzzle, PuzzleType } from '../families/puzzle-type.ts';
import { exampleText } from '../host/examples.ts';
import { BUILT_IN_TYPES } from '../types/built-in.ts';
import { type CheckResult, check } from '../workshop/check.ts';
import { parse } from '../workshop/documents.ts';
import { generate } from '../workshop/generate.ts';

const EXAMPLE_ORDER = { size: '5x5', seed: 1, timeout: 30 };

export interface Solved {
  readonly puzzle: Puzzle;
  readonly result: CheckResult;
}

export interface Piece extends Solved {
  /** The name of its file without the extension, if it has one, and its number if that holds several. */
  readonly stem?: string;
}

export interface Collection {
  readonly title: string;
  readonly pieces: readonly Piece[];
  /** A setter's own types. */
  readonly types: readonly PuzzleType[];
  warn(message: string): void;
}

/** As a heading: `castle-wall` is Castle Wall. */
export const titleOf = ({ name }: PuzzleType): string =>
  name.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

export function groupBy<Item, Name>(items: readonly Item[], nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const groups = new Map<Name, Item[]>();
  for (const item of items) if (!groups.get(nameOf(item))?.push(item)) groups.set(nameOf(item), [item]);
  return groups;
}

export const goalsOf = (puzzle: Puzzle): Puzzle[] => [puzzle, ...(puzzle.goals ?? [])];

/** The rules that these puzzles need: without the sentences about a key that none of them has. */
export function rulesFor(type: PuzzleType, puzzles: readonly Puzzle[]): string[] {
  const goals = puzzles.flatMap(goalsOf);
  const isIdle = (sentence: string): boolean => {
    const name = /^With "?([\w-]+):|^The face that "([\w-]+):/.exec(sentence)?.slice(1).find(Boolean);
    return name !== undefined && goals.every(({ keys }) => keys[name] === undefined);
  };
  return type.rules
    .map((rule) =>
      rule
        .split(/(?<=\.) (?=[A-Z])/)
        .filter((sentence) => !isIdle(sentence))
        .join(' '),
    )
    .filter(Boolean);
}

/** A type's example, solved. For a setter's own type that has none, one is made. */
export function exampleOf(type: PuzzleType, { types, warn }: Collection): Solved | undefined {
  try {
    const text = exampleText(type);
    const whole = text ? parse(text, { types }) : generate(type.name, { ...EXAMPLE_ORDER, types });
    const { also: _, ...keys } = whole.keys;
    const puzzle = whole.goals ? { ...whole, keys, goals: undefined } : whole;
    const result = check(puzzle);
    if (result.solutions.length > 0) return { puzzle, result };
    throw new InputError('it has no solution');
  } catch (error) {
    if (BUILT_IN_TYPES.includes(type) || !(error instanceof InputError || error instanceof OutOfBudget)) throw error;
    warn(`${type.name} goes without an example (${error.message}); give its definition a sound one`);
    return undefined;
  }
}

export const creditOf = ({ keys }: Puzzle, first?: string): string =>
  [first, keys.author && `by ${keys.author}`, keys.source, keys.licence].filter(Boolean).join(' · ');
