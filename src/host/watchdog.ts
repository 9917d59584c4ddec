import { runInNewContext } from 'node:vm';
import { isBuiltIn, type Puzzle } from '../core/puzzle-type.ts';

export const NO_RETURN = 'a rule did not return in time, and may have a loop that never ends';

const GRACE_MS = 1000;
const LONGEST_MS = 2 ** 31;

/**
 * Stops even an endless loop in a setter's rule, which no budget reaches: a moment after the time is up, it gives
 * undefined. Built-in types keep to their budgets by themselves.
 */
export function watched<Result>({ type, goals = [] }: Puzzle, seconds: number, work: () => Result): Result | undefined {
  if ([type, ...goals.map((goal) => goal.type)].every(isBuiltIn)) return work();
  return stoppedAfter(1000 * seconds + GRACE_MS, work);
}

/** Gives undefined if the work had to be stopped, wherever it was. */
export function stoppedAfter<Result>(milliseconds: number, work: () => Result): Result | undefined {
  const timeout = Math.max(1, Math.min(LONGEST_MS, Math.ceil(milliseconds)));
  try {
    return runInNewContext('work()', { work }, { timeout, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
