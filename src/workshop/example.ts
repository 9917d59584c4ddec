// The small solved puzzle that is printed beside a variant's rules.

import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Definition, Puzzle } from '../core/puzzle-type.ts';
import { fullNameOf } from '../core/variants.ts';
import { variantKeys, variantOf } from '../core/wording.ts';
import { generatorOf } from './abilities/generating.ts';
import { check } from './check.ts';
import { format, parse } from './documents.ts';
import { generate } from './generate.ts';
import { isSameBoard } from './same-board.ts';
import type { CheckResult } from './verdict.ts';

/** Not every variant fits every size. The last is the type's usual one. */
const SIZES = ['5x5', '4x4', '6x6', undefined];
const SEEDS = [1, 2, 3];
const SECONDS = 30;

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
  readonly types?: readonly Definition[];
  warn?(message: string): void;
}

function variantSettings(puzzle: Puzzle): Record<string, string> {
  const set = variantKeys(puzzle).filter(([name]) => name in puzzle.keys);
  return Object.fromEntries(set.map(([name]) => [name, puzzle.keys[name]]));
}

/** A generator gives up by counting steps, so the same puzzles come on every machine. */
function* generated(puzzle: Puzzle, types: ExampleOptions['types']): Generator<Puzzle> {
  const deadline = performance.now() + 1000 * SECONDS;
  const name = fullNameOf(puzzle.type);
  const order = {
    set: variantSettings(puzzle),
    length: generatorOf(puzzle.type).exampleLength,
    // Cages, lines and dots leave a small board little room for what-ifs, and the search for some would be long.
    difficulty: Object.values(puzzle.type.keys).some(({ layout }) => layout === 'groups')
      ? ('easy' as const)
      : undefined,
    types,
  };
  const make = (size: string | undefined, seed: number): Puzzle | undefined => {
    const timeout = (deadline - performance.now()) / 1000;
    if (timeout <= 0) throw new OutOfBudget('time');
    try {
      return generate(name, { ...order, size, seed, timeout });
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  for (const size of SIZES) {
    let fits = false;
    for (const seed of SEEDS) {
      const made = make(size, seed);
      if (!made) break;
      fits = true;
      yield made;
    }
    if (fits) return;
  }
}

/** For a variant that no generator makes: boards that may happen to be sound under its rules too. */
function* adapted(boards: readonly Puzzle[], puzzle: Puzzle, types: ExampleOptions['types']): Generator<Puzzle> {
  for (const board of boards) {
    const { also: _, intended: __, ...keys } = board.keys;
    try {
      yield parse(format({ ...board, keys: { ...keys, ...variantSettings(puzzle) } }), { types });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

/** Without further goals, and without letters or marked lines that the puzzle's own answer key does not use. */
function trimmedLike(puzzle: Puzzle, example: Puzzle): Puzzle {
  const idleKeys = ['also', ...(puzzle.keys.marked ? [] : ['marked'])];
  const keys = Object.fromEntries(Object.entries(example.keys).filter(([name]) => !idleKeys.includes(name)));
  if (puzzle.blocks.letters || !example.blocks.letters) return { ...example, keys, goals: undefined };
  const { letters: _, ...blocks } = example.blocks;
  return { ...example, keys, blocks };
}

/**
 * A small solved puzzle of the same variant, or undefined with a warning if none can be had.
 * One that needs no sentence beyond this puzzle's rules is preferred.
 */
export function exampleFor(puzzle: Puzzle, options: ExampleOptions = {}): Example | undefined {
  const { candidates = [], secrets = [], types, warn } = options;
  const { type } = puzzle;
  const ofType = candidates.filter((candidate) => candidate.type === type);
  const isSecret = (candidate: Puzzle): boolean => secrets.some((secret) => isSameBoard(secret, candidate));
  const rules = type.rulesFor(puzzle);
  function* all(): Generator<Puzzle> {
    yield* ofType;
    yield* generated(puzzle, types);
    yield* adapted(ofType, puzzle, types);
  }

  let secondBest: Example | undefined;
  let reason = 'none could be made';
  try {
    for (const candidate of all()) {
      if (variantOf(candidate) !== variantOf(puzzle) || isSecret(candidate)) continue;
      const trimmed = trimmedLike(puzzle, candidate);
      const example = { puzzle: trimmed, result: check(trimmed, { timeout: SECONDS }) };
      if (!example.result.sound) continue;
      if (type.rulesFor(trimmed).every((sentence) => rules.includes(sentence))) return example;
      secondBest ??= example;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    reason = error.message;
  }
  if (!secondBest) warn?.(`${variantOf(puzzle)} goes without an example (${reason})`);
  return secondBest;
}
