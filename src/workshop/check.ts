import { OutOfBudget } from '../base/budget.ts';
import type { Puzzle, Search, Solution } from '../families/puzzle-type.ts';

export interface CheckOptions {
  /** Solutions are counted no further than this, 2 by default. The verdict always looks for a second. */
  readonly maxSolutions?: number;
  /** In seconds, 60 by default. */
  readonly timeout?: number;
  /** In MiB, 1024 by default. */
  readonly memory?: number;
}

export type Verdict = 'unique' | 'multiple' | 'none' | 'undecided';

export interface CheckResult {
  type: string;
  verdict: Verdict;
  /** Whether there is no flaw. Absent when undecided. */
  sound?: boolean;
  flaws: ('none' | 'multiple')[];
  /** Absent when the budget ran out before counting was over. */
  count?: number;
  solutions: Solution[];
  /** The answer key of a unique puzzle that has one. */
  key?: string;
  /** The budget that ran out, if one did. */
  exhausted?: 'time' | 'memory';
}

export const DEFAULTS = { maxSolutions: 2, timeout: 60, memory: 1024 } as const;

/** Few enough that the clock is read often even on the largest boards. */
const STEPS_PER_SLICE = 256;
/** Building a huge model is one long step, so the clock is also read at allocations above this size. */
const LARGE_ALLOCATION = 2 ** 16;
/** The share of the memory budget that is kept back for the runtime and for what is too small to be counted. */
const RESERVE = 1 / 8;

/** Runs a search until it is done, and returns the budget that ran out first, if one did. */
function runWithinBudget(
  puzzle: Puzzle,
  wanted: number,
  seconds: number,
  mebibytes: number,
): [Search, CheckResult['exhausted']] {
  const deadline = performance.now() + 1000 * seconds;
  let bytesLeft = mebibytes * 2 ** 20 * (1 - RESERVE);
  const search = puzzle.type.solve(puzzle, wanted, (bytes) => {
    bytesLeft -= bytes;
    if (bytesLeft < 0) throw new OutOfBudget('memory');
    if ((bytes === 0 || bytes > LARGE_ALLOCATION) && performance.now() > deadline) throw new OutOfBudget('time');
  });
  try {
    while (search.run(STEPS_PER_SLICE) === 'paused') if (performance.now() > deadline) return [search, 'time'];
    return [search, undefined];
  } catch (error) {
    if (error instanceof OutOfBudget) return [search, error.resource];
    throw error;
  }
}

/** Finds out whether a puzzle has exactly one solution. `unique` and `none` are given only with proof. */
export function check(puzzle: Puzzle, options: CheckOptions = {}): CheckResult {
  const { maxSolutions = DEFAULTS.maxSolutions, timeout = DEFAULTS.timeout, memory = DEFAULTS.memory } = options;
  for (const [name, value] of Object.entries({ maxSolutions, timeout, memory })) {
    if (!(value > 0)) throw new RangeError(`${name} should be above 0, not ${value}`);
  }
  const most = Math.max(1, Math.floor(maxSolutions));
  const [search, exhausted] = runWithinBudget(puzzle, Math.max(2, most), timeout, memory);
  const type = puzzle.type.name;
  const found = search.solutions.length;
  const solutions = search.solutions.slice(0, most);
  if (exhausted) {
    if (found < 2) return { type, verdict: 'undecided', flaws: [], solutions, exhausted };
    return { type, verdict: 'multiple', sound: false, flaws: ['multiple'], solutions, exhausted };
  }
  const verdict = found === 0 ? 'none' : found === 1 ? 'unique' : 'multiple';
  const flaws: CheckResult['flaws'] = verdict === 'unique' ? [] : [verdict];
  return { type, verdict, sound: flaws.length === 0, flaws, count: solutions.length, solutions, ...search.findings() };
}
