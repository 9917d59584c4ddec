import { type Allowance, OutOfBudget } from '../base/budget.ts';
import type { Work } from '../core/puzzle-type.ts';

export interface BudgetOptions {
  /** In seconds, 60 by default. */
  readonly timeout?: number;
  /** In MiB, 1024 by default. */
  readonly memory?: number;
}

export type Resource = 'time' | 'memory';

export const DEFAULTS = { maxSolutions: 2, timeout: 60, memory: 1024 } as const;

/** Few enough that the clock is read often even on the largest boards. */
const STEPS_PER_SLICE = 256;
/** Building a huge model is one long step, so the clock is also read at allocations above this size. */
const LARGE_ALLOCATION = 2 ** 16;
/** The share of the memory budget that is kept back for the runtime and for what is too small to be counted. */
const RESERVE = 1 / 8;

export function requirePositive(options: Record<string, number>): void {
  for (const [name, value] of Object.entries(options)) {
    if (!(value > 0)) throw new RangeError(`${name} should be above 0, not ${value}`);
  }
}

/** @internal The time for all that is done with one puzzle, and the memory for each search in turn. */
export class Budget {
  private readonly deadline: number;
  private readonly bytes: number;

  constructor({ timeout = DEFAULTS.timeout, memory = DEFAULTS.memory }: BudgetOptions) {
    requirePositive({ timeout, memory });
    this.deadline = performance.now() + 1000 * timeout;
    this.bytes = memory * 2 ** 20 * (1 - RESERVE);
  }

  /** Runs work that cannot be paused. It ends with an `OutOfBudget` from its allowance if a budget runs out. */
  within<Result>(work: (allow: Allowance) => Result): Result {
    const { deadline } = this;
    let bytesLeft = this.bytes;
    return work((bytes) => {
      bytesLeft -= bytes;
      if (bytesLeft < 0) throw new OutOfBudget('memory');
      if ((bytes === 0 || bytes > LARGE_ALLOCATION) && performance.now() > deadline) throw new OutOfBudget('time');
    });
  }

  /** Runs some work until it is done, and returns it with the budget that ran out first, if one did. */
  spend<Kind extends Work>(begin: (allow: Allowance) => Kind): [Kind, Resource | undefined] {
    const { deadline } = this;
    const work = this.within(begin);
    try {
      while (work.run(STEPS_PER_SLICE) === 'paused') if (performance.now() > deadline) return [work, 'time'];
      return [work, undefined];
    } catch (error) {
      if (error instanceof OutOfBudget) return [work, error.resource];
      throw error;
    }
  }
}
