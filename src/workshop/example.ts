// The small solved puzzle that is printed beside a variant's rules.
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Puzzle, PuzzleType } from '../families/puzzle-type.ts';
import { variantOf } from '../families/wording.ts';
import { type CheckResult, check } from './check.ts';
import { generate } from './generate.ts';
import { isSameBoard } from './same-board.ts';

const EXAMPLE_ORDER = { size: '5x5', seed: 1, timeout: 30 };

export interface Example {
  readonly puzzle: Puzzle;
  readonly result: CheckResult;
}

export interface ExampleOptions {
  /** Tried in turn before one is made: the type's own example, say. */
  readonly candidates?: readonly Puzzle[];
  /** The puzzles that an example must not give away. */
  readonly secrets?: readonly Puzzle[];
  /** A setter's own types. */
  readonly types?: readonly PuzzleType[];
  warn?(message: string): void;
}

/** A solved puzzle of the same variant, or undefined with a warning if none can be had. */
export function exampleFor(
  puzzle: Puzzle,
  { candidates = [], secrets = [], types, warn }: ExampleOptions = {},
): Example | undefined {
  const { type } = puzzle;
  const isSecret = (candidate: Puzzle): boolean => secrets.some((secret) => isSameBoard(secret, candidate));
  try {
    const whole =
      candidates.find((candidate) => variantOf(candidate) === variantOf(puzzle) && !isSecret(candidate)) ??
      generate(type.name, { ...EXAMPLE_ORDER, types });
    const { also: _, ...keys } = whole.keys;
    const example = whole.goals ? { ...whole, keys, goals: undefined } : whole;
    const result = check(example);
    if (result.solutions.length > 0) return { puzzle: example, result };
    throw new InputError('it has no solution');
  } catch (error) {
    if (!(error instanceof InputError || error instanceof OutOfBudget)) throw error;
    warn?.(`${type.name} goes without an example (${error.message}); give its definition a sound one`);
    return undefined;
  }
}
