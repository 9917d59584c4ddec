// SEED=7 tries other inputs, and RUNS=10 ten times as many.
import { Random } from '../../src/base/random.ts';

export const RUNS = Number(process.env.RUNS ?? 1);
export const SEED = Number(process.env.SEED ?? 1);

/** The options of a property that fast-check tries so many times. */
export const runs = (count) => ({ numRuns: count * RUNS });

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Numbers that depend only on SEED and a name, so that a test does the same alone as among the others. */
export const randomFor = (name) =>
  new Random([...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 2 ** 32, SEED));
