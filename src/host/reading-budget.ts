// Keeps the reading of a puzzle to its budgets. What reading holds is too varied to count, so the heap is measured.
import { OutOfBudget } from '../base/budget.ts';
import { paced } from '../base/text/pace.ts';
import { type BudgetOptions, DEFAULTS } from '../workshop/budget.ts';

export type Budgets = Required<BudgetOptions>;

const MIB = 2 ** 20;
/** A file is held as pieces, as one buffer and as text. */
const BYTES_PER_FILE_BYTE = 3;
/** A search needs some budget to say that it has run out. */
const LEAST_LEFT = 0.001;

function heapMib(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MIB;
}

/** The longest file that fits. */
export const mostBytes = ({ memory = DEFAULTS.memory }: BudgetOptions): number => (memory * MIB) / BYTES_PER_FILE_BYTE;

/** Returns what was read, and what is left of the budgets. Throws `OutOfBudget` if one runs out. */
export function readWithin<Result>(
  { timeout = DEFAULTS.timeout, memory = DEFAULTS.memory }: BudgetOptions,
  read: () => Result,
): [Result, Budgets] {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  // A small file never gets as far as the first measurement.
  let heapAtFirst: number | undefined;
  let held = 0;
  const result = paced(() => {
    heapAtFirst ??= heapMib();
    held = Math.max(0, heapMib() - heapAtFirst);
    if (held > memory) throw new OutOfBudget('memory');
    if (seconds() > timeout) throw new OutOfBudget('time');
  }, read);
  return [result, { timeout: Math.max(LEAST_LEFT, timeout - seconds()), memory: Math.max(LEAST_LEFT, memory - held) }];
}
