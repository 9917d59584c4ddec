// What a booklet or a site is made of.
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Puzzle, PuzzleType } from '../families/puzzle-type.ts';
import { exampleText } from '../host/examples.ts';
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
  /** The path of that file. */
  readonly file?: string;
  /** Whether the file holds other puzzles too. */
  readonly hasSiblings?: boolean;
}

export interface Collection {
  readonly title: string;
  readonly pieces: readonly Piece[];
  /** A setter's own types. */
  readonly types: readonly PuzzleType[];
  /** These stand in for their types' own examples. */
  readonly examples?: ReadonlyMap<PuzzleType, Solved | undefined>;
  warn(message: string): void;
}

/** For a collection that is given no title, from those of its puzzles. */
export const defaultTitle = (titles: readonly (string | undefined)[]): string =>
  (titles.length === 1 && titles[0]) || 'Puzzles';

export function groupBy<Item, Name>(items: readonly Item[], nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const groups = new Map<Name, Item[]>();
  for (const item of items) if (!groups.get(nameOf(item))?.push(item)) groups.set(nameOf(item), [item]);
  return groups;
}

/** A type's example, solved. For a setter's own type that has none, one is made. */
export function exampleOf(type: PuzzleType, { types, pieces, examples, warn }: Collection): Solved | undefined {
  if (examples?.has(type)) return examples.get(type);
  const boardOf = ({ blocks }: Puzzle): string => JSON.stringify(blocks);
  try {
    const text = exampleText(type);
    const whole = text ? parse(text, { types }) : generate(type.name, { ...EXAMPLE_ORDER, types });
    if (pieces.some(({ puzzle }) => puzzle.type === type && boardOf(puzzle) === boardOf(whole)))
      warn("a puzzle is its type's own example, which is printed solved beside the rules");
    const { also: _, ...keys } = whole.keys;
    const puzzle = whole.goals ? { ...whole, keys, goals: undefined } : whole;
    const result = check(puzzle);
    if (result.solutions.length > 0) return { puzzle, result };
    throw new InputError('it has no solution');
  } catch (error) {
    if (!(error instanceof InputError || error instanceof OutOfBudget)) throw error;
    warn(`${type.name} goes without an example (${error.message}); give its definition a sound one`);
    return undefined;
  }
}
