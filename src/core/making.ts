// What a type needs to know to make a puzzle or to repair one.

import { type Allowance, attempt, OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Size } from '../base/grid.ts';
import type { Random } from '../base/random.ts';
import type { Findings, Puzzle, PuzzleData, PuzzleType, Solve } from './puzzle-type.ts';
import type { Solution } from './solution.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'extreme'] as const;
export const MAZE_DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const SYMMETRIES = ['none', 'rotational', 'mirror'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type MazeDifficulty = (typeof MAZE_DIFFICULTIES)[number];
export type Symmetry = (typeof SYMMETRIES)[number];

/** A picture as a canvas's `ImageData` has it: row by row, a byte each for red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** What `generate` is to make. */
export interface GenerateRequest {
  /** The cells along each axis, or a network's nodes, such as `10x20`. */
  readonly size?: string;
  /** The least length of a maze. */
  readonly length?: number;
  readonly difficulty?: Difficulty;
  /** The name of a technique that the solving path of a pencil puzzle has to use. */
  readonly needs?: string;
  readonly symmetry?: Symmetry;
  /** Rules to add, and rules to take away, as a puzzle file lists them. */
  readonly with?: string | readonly string[];
  readonly without?: string | readonly string[];
  /** Keys of the type, and targets that it declares. */
  readonly set?: Readonly<Record<string, string | number>>;
  /** Further goals, each as the text of an `also:` line. */
  readonly also?: readonly string[];
  /** The text of a puzzle file with `_` for the places to fill. */
  readonly from?: string;
  /** How a wall maze is made: `tributaries` (the default), `backtracker`, `wilson`, `kruskal` or `prim`. */
  readonly algorithm?: string;
  /** The share of a wall maze's dead ends to remove, from 0 to 1. */
  readonly braid?: number;
  /** A picture of a flat wall maze's shape. */
  readonly mask?: string | Pixels;
  /** A picture whose dark cells the solution of a flat wall maze is to fill. */
  readonly solution?: string | Pixels;
}

/** @internal A further goal: its type, and the keys that it changes. */
export interface Aim {
  readonly type: PuzzleType;
  readonly keys: Readonly<Record<string, string>>;
}

/** @internal A request that has been read and checked. Nothing but `random` and counts of steps may steer what is made. */
export interface GeneratorContext extends Omit<GenerateRequest, 'with' | 'without' | 'set' | 'also' | 'from'> {
  readonly type: PuzzleType;
  /** From `size` or the template, where the type has rows and columns. */
  readonly rows?: number;
  readonly columns?: number;
  /** The keys that the puzzle is to have, in their clean spelling, without `also`. */
  readonly keys: Readonly<Record<string, string>>;
  readonly targets: Readonly<Record<string, number>>;
  /** A template's blocks, with `_` at the places to fill. */
  readonly template?: Puzzle['blocks'];
  readonly aims: readonly Aim[];
  readonly random: Random;
  /** Solves a draft of this type, or of any goal's. */
  readonly solve: Solve;
  /** Has to be called often, since it throws when time is up. */
  readonly allow: Allowance;
  warn(message: string): void;
  /** Is told of the best so far, such as `length 41 of 60`, to say at a timeout. */
  reached(progress: string): void;
}

/** @internal */
export interface Generator {
  /** The parts of a request that it heeds, beside `size` and `set`. */
  readonly takes: readonly (keyof GenerateRequest)[];
  /** It refuses a `size`, since its boards have no rows and columns. */
  readonly isSizeless?: boolean;
  /** Those that it can make, if not all. It then aims at none unless it is asked to. */
  readonly difficulties?: readonly Difficulty[];
  /** The targets that `set` may give, each with what it means. */
  readonly targets?: Readonly<Record<string, string>>;
  /** The `length` that suits an example beside the rules. */
  readonly exampleLength?: number;
  /** Its boards may be huge, and its method is the proof. Any other puzzle is checked afresh from its text. */
  readonly isProof?: boolean;
  /** Throws an `InputError` that says why if the request cannot be met, and else goes on until it is. */
  make(context: GeneratorContext): PuzzleData;
}

/** @internal A place that repair may change, and the tokens that may stand there. A key's words count as a block of one row. */
export interface Edit {
  readonly block: string;
  readonly row: number;
  readonly column: number;
  readonly values: readonly string[];
  /** How people name the place, such as `r2c3`. */
  readonly name: string;
}

/** One token that repair changed. Its row and column count the tokens of the block from 0. */
export interface Change {
  readonly block: string;
  readonly row: number;
  readonly column: number;
  /** How people name the place, such as `r2c3`. */
  readonly name: string;
  readonly from: string;
  readonly to: string;
}

/** @internal */
export interface RepairContext {
  /** The answer that is to be the solution. */
  readonly keep: Solution | undefined;
  /** Every single change is wanted, and not just the first. */
  readonly isAll: boolean;
  readonly allow: Allowance;
  /** Checks the puzzle with these changes afresh, and records them if they repair it. Of those, the one of least `cost` is kept. */
  offer(changes: readonly Change[], cost: number): boolean;
}

/** @internal The places that a symmetry ties to this one, itself included. A mirror stands upright. */
export function orbit(
  row: number,
  column: number,
  { rows, columns }: Size,
  symmetry: Symmetry = 'none',
): [number, number][] {
  const twin: [number, number] = [
    symmetry === 'rotational' ? rows - 1 - row : row,
    symmetry === 'none' ? column : columns - 1 - column,
  ];
  return twin[0] === row && twin[1] === column ? [twin] : [[row, column], twin];
}

/** @internal The error for a part of a template, such as `"3" at r1c2`, that can have no twin. */
export const brokenSymmetry = (part: string, why: string): InputError =>
  new InputError(`the template's ${part} breaks the symmetry, since ${why}`);

const TRIAL_BYTES = 2 ** 28;
const STEPS_PER_CLOCK = 256;

/** @internal */
export interface Trial extends Findings {
  readonly solutions: readonly Solution[];
}

/** @internal Solves a draft within a count of steps, so that no machine decides otherwise. Undefined if they were too few. */
export function solveWithin(
  solve: Solve,
  puzzle: Puzzle,
  wanted: number,
  steps: number,
  allow: Allowance,
  { stopsAtWanted = false } = {},
): Trial | undefined {
  let bytes = 0;
  const limit: Allowance = (more) => {
    bytes += more;
    if (bytes > TRIAL_BYTES) throw new OutOfBudget('memory');
  };
  return attempt(allow, limit, (limited) => {
    const search = solve(puzzle, wanted, limited);
    for (let left = steps; left > 0; left -= STEPS_PER_CLOCK) {
      limited(0);
      if (search.run(Math.min(left, STEPS_PER_CLOCK)) === 'done')
        return { ...search.findings(true), solutions: search.solutions };
      // Proving the least length can take far longer than finding the solutions did.
      if (stopsAtWanted && search.solutions.length >= wanted)
        return { ...search.findings(false), solutions: search.solutions };
    }
    return undefined;
  });
}
