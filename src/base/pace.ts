// Reading and drawing go through many small functions, so they share one allowance in place of each being handed it.
import { type Allowance, UNLIMITED } from './budget.ts';

const STEPS_PER_CALL = 2 ** 12;
const CHARACTERS_PER_STEP = 32;

let allowance = UNLIMITED;
let steps = 0;

/**
 * From now on the allowance is called with 0 after every few thousand steps, and may throw. The function that ends this
 * gives the steps since the last call, for work that goes on later.
 */
export function paceBy(allow: Allowance, stepsSoFar = 0): () => number {
  const outer = allowance;
  allowance = allow;
  steps = stepsSoFar;
  return () => {
    allowance = outer;
    return steps;
  };
}

/** Counts steps: lines or words that have been read, or marks that have been drawn. */
export function pace(count = 1): void {
  steps += count;
  if (steps < STEPS_PER_CALL) return;
  steps = 0;
  allowance(0);
}

/** Counts a text that has been written. A long one counts for several steps. */
export const paceText = (text: string): void => pace(1 + Math.floor(text.length / CHARACTERS_PER_STEP));
