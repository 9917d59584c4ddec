// Makes the puzzles that `contest init` needs: a Zoo, and practice puzzles.

import { createHash } from 'node:crypto';
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { GenerateRequest } from '../core/making.ts';
import type { Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import { fullNameOf, slugOfType } from '../core/variants.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { check } from '../workshop/check.ts';
import { format } from '../workshop/documents.ts';
import { type GenerateOptions, generate } from '../workshop/generate.ts';
import { weaknessOf } from './weak-keys.ts';

const MOST_ATTEMPTS = 40;
const MOST_FOR_PRACTICE = 10;

/** A puzzle to be made, as plain data for a worker. */
export interface Commission {
  /** Its path in the contest's folder. */
  readonly path: string;
  readonly typeName: string;
  readonly order: Pick<GenerateRequest, 'size' | 'difficulty'>;
  readonly keys: Puzzle['keys'];
  readonly needsStrongKey: boolean;
}

export const withKeys = (puzzle: Puzzle, keys: Puzzle['keys']): Puzzle => ({
  ...puzzle,
  keys: { ...puzzle.keys, ...keys },
});

/** Hashed, so that one puzzle's seed says nothing of another's. */
const seedOf = (...parts: readonly (string | number)[]): number =>
  createHash('sha256').update(parts.join(' ')).digest().readUIntBE(0, 6);

function hasStrongKey(puzzle: Puzzle, budget: BudgetOptions): boolean {
  const result = check(puzzle, budget);
  // A clock may end the run, but never choose among puzzles.
  if (result.sound === undefined) throw new OutOfBudget(result.exhausted ?? 'time');
  return weaknessOf(puzzle, result, budget) === undefined;
}

/** The text of its file, which depends only on the commission and the contest's seed. */
export function fulfil(commission: Commission, seed: number, options: GenerateOptions): string {
  const { path, typeName, order, keys, needsStrongKey } = commission;
  let failure = new InputError(`${MOST_ATTEMPTS} attempts gave no strong answer key`);
  for (let attempt = 0; attempt < (needsStrongKey ? MOST_ATTEMPTS : MOST_FOR_PRACTICE); attempt++) {
    try {
      const puzzle = generate(typeName, { ...order, ...options, seed: seedOf(seed, path, attempt) });
      if (!needsStrongKey || hasStrongKey(puzzle, options)) return format(withKeys(puzzle, keys));
    } catch (error) {
      // A generator gives up on some seeds. It does so by counting steps, so the next seed is the same everywhere.
      if (!(error instanceof InputError)) throw error;
      failure = error;
    }
  }
  throw failure;
}

/** A type with usual regions, as Sudoku has, exists only in some sizes. */
const practiceSize = (type: PuzzleType): string => (type.usualRegions?.({ rows: 6, columns: 6 }) ? '6x6' : '7x7');

/** A hybrid may have no easy puzzles at all. */
const practiceDifficulty = ({ name }: PuzzleType): 'easy' | undefined => (name.includes(' + ') ? undefined : 'easy');

export const practiceOf = (type: PuzzleType): Commission => ({
  path: `practice/${slugOfType(type)}.puzzle`,
  typeName: fullNameOf(type),
  order: type.family === 'pencil' ? { size: practiceSize(type), difficulty: practiceDifficulty(type) } : {},
  keys: { title: `${type.title} (${[...(type.variant?.phrases ?? []), 'practice'].join(', ')})` },
  needsStrongKey: false,
});
