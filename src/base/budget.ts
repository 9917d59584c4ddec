import { type Numbers, type NumbersClass, zeros } from './slab.ts';

/**
 * Told of each allocation before it is made, and may throw `OutOfBudget` to end the work. A negative amount gives memory
 * back, and 0 is sent now and then within a long step. Engines keep no limits and no clocks of their own.
 */
export type Allowance = (bytes: number) => void;

export const UNLIMITED: Allowance = () => {};

/** Work was given up, since its time or memory ran out. */
export class OutOfBudget extends Error {
  override readonly name = 'OutOfBudget';
  readonly resource: 'time' | 'memory';
  /** How far the work had come, in words, if that is known. */
  readonly reached: string | undefined;

  constructor(resource: 'time' | 'memory', reached?: string) {
    super(`out of ${resource}${reached ? `; it reached ${reached}` : ''}`);
    this.resource = resource;
    this.reached = reached;
  }
}

const TURNS_PER_CLOCK = 1024;

/** Gives a function to call at each turn of a long loop. It has the clock read now and then. */
export function pacer(allow: Allowance): () => void {
  let turns = 0;
  return () => {
    if (++turns % TURNS_PER_CLOCK === 0) allow(0);
  };
}

/** Runs work whose memory is let go when it ends, and gives that memory back. */
export function borrowing<Result>(allow: Allowance, work: (allow: Allowance) => Result): Result {
  let taken = 0;
  const result = work((bytes) => {
    taken += bytes;
    allow(bytes);
  });
  if (taken > 0) allow(-taken);
  return result;
}

/**
 * Like `borrowing`, for one of many trials. It gives undefined if `limit` throws an `OutOfBudget`, or the work does.
 * One from `allow` ends them all, so that a budget never decides what a trial finds.
 */
export function attempt<Result>(
  allow: Allowance,
  limit: Allowance,
  work: (allow: Allowance) => Result,
): Result | undefined {
  return borrowing(allow, (lend) => {
    let isRefused = false;
    try {
      return work((bytes) => {
        limit(bytes);
        isRefused = true;
        lend(bytes);
        isRefused = false;
      });
    } catch (error) {
      if (isRefused || !(error instanceof OutOfBudget)) throw error;
      return undefined;
    }
  });
}

/** The next length of a growing array. Small ones leap, since room that is never touched costs nothing but copying does. */
export const grown = (length: number): number => (length < 2 ** 19 ? 4 : 2) * length;

/** A longer copy of a typed array. The old one is charged still, since it lingers until it is collected. */
export function enlarged<Kind extends Numbers>(array: Kind, length: number, allow: Allowance): Kind {
  allow(length * array.BYTES_PER_ELEMENT);
  const longer = zeros(array.constructor as NumbersClass<Kind>, length);
  longer.set(array);
  return longer;
}
