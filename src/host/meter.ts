// Keeps reading and drawing to their budgets. What they hold is too varied to count, so the heap is measured.
import { OutOfBudget } from '../base/budget.ts';
import { paceBy } from '../base/pace.ts';
import { type BudgetOptions, DEFAULTS } from '../workshop/budget.ts';
import type { Pieces } from './safe-write.ts';
import { stoppedAfter } from './watchdog.ts';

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

/** Runs work that calls `pace`, and ends it with an `OutOfBudget` if a budget runs out. */
export class Meter {
  private readonly memory: number;
  /** The clock runs only during work, so that a slow reader of the output uses up no time. */
  private secondsLeft: number;
  private deadline = Number.POSITIVE_INFINITY;
  private steps = 0;
  /** Small work never gets as far as the first measurement. */
  private heapAtFirst: number | undefined;
  private held = 0;
  /** Kept, since the work may catch it and go on to make something else. */
  private refusal: OutOfBudget | undefined;

  constructor({ timeout = DEFAULTS.timeout, memory = DEFAULTS.memory }: BudgetOptions) {
    this.secondsLeft = timeout;
    this.memory = memory;
  }

  get left(): Budgets {
    return { timeout: Math.max(LEAST_LEFT, this.secondsLeft), memory: Math.max(LEAST_LEFT, this.memory - this.held) };
  }

  run<Result>(work: () => Result): Result {
    const finish = this.begin();
    try {
      return work();
    } finally {
      finish();
    }
  }

  /** For a command that does nothing else meanwhile, since that would be counted too. */
  async runAsync<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const finish = this.begin();
    try {
      return await work();
    } finally {
      finish();
    }
  }

  /** For pieces that are made as they are asked for. */
  async *stream(pieces: Pieces): AsyncGenerator<string | Uint8Array> {
    const source = Symbol.asyncIterator in pieces ? pieces[Symbol.asyncIterator]() : pieces[Symbol.iterator]();
    for (;;) {
      const next = await this.runAsync(() => source.next());
      if (next.done) return;
      yield next.value;
    }
  }

  /** Within other work, for a library's step that never calls `pace`, and takes about so many bytes. */
  unpaced<Result>(bytes: number, work: () => Result): Result {
    this.measure(bytes);
    const result = stoppedAfter(this.deadline - performance.now(), work);
    if (result === undefined) throw new OutOfBudget('time');
    return result;
  }

  private begin(): () => void {
    this.deadline = performance.now() + 1000 * this.secondsLeft;
    const stopPacing = paceBy((bytes) => this.measure(bytes), this.steps);
    return () => {
      this.steps = stopPacing();
      this.secondsLeft = (this.deadline - performance.now()) / 1000;
      if (this.refusal) throw this.refusal;
    };
  }

  private measure(comingBytes: number): void {
    const heap = heapMib();
    this.heapAtFirst ??= heap;
    this.held = Math.max(0, heap - this.heapAtFirst);
    if (this.held + comingBytes / MIB > this.memory) this.refusal ??= new OutOfBudget('memory');
    if (performance.now() > this.deadline) this.refusal ??= new OutOfBudget('time');
    if (this.refusal) throw this.refusal;
  }
}

/** Returns what was read, and what is left of the budgets. Throws `OutOfBudget` if one runs out. */
export function readWithin<Result>(budgets: BudgetOptions, read: () => Result): [Result, Budgets] {
  const meter = new Meter(budgets);
  return [meter.run(read), meter.left];
}

/**
 * Returns what a search found, and the budgets for drawing that. A search that uses up its time would leave none,
 * however long it was given, so then the drawing has as long again.
 */
export function searchWithin<Result>({ timeout, memory }: Budgets, search: () => Result): [Result, Budgets] {
  const began = performance.now();
  const result = search();
  const secondsLeft = timeout - (performance.now() - began) / 1000;
  return [result, { timeout: secondsLeft > 0 ? secondsLeft : timeout, memory }];
}
