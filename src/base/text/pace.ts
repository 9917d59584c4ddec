// Reading goes through many small functions, so they share one allowance in place of each being handed it.
import { type Allowance, UNLIMITED } from '../budget.ts';

const STEPS_PER_CALL = 2 ** 12;

let allowance = UNLIMITED;
let steps = 0;

/** Reads some text. The allowance is called with 0 after every few thousand lines, and may throw. */
export function paced<Result>(allow: Allowance, read: () => Result): Result {
  const outer = allowance;
  allowance = allow;
  steps = 0;
  try {
    return read();
  } finally {
    allowance = outer;
  }
}

/** Counts lines or words that have been read. A long line counts for several. */
export function pace(count = 1): void {
  steps += count;
  if (steps < STEPS_PER_CALL) return;
  steps = 0;
  allowance(0);
}
