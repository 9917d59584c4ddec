// Counts as clauses, by the totalizer of Bailleux and Boufkhad.
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Cnf } from './cnf.ts';

/** For so few literals, a clause for each pair is shorter than a counter. */
const MOST_PAIRED = 9;

/** By number from 0: at least so many hold. It may stop short of all. */
type Counter = readonly Literal[];

function added(cnf: Cnf, one: Counter, other: Counter, largest: number): Counter {
  const length = Math.min(one.length + other.length - 1, largest + 1);
  const sum = Array.from({ length }, (_, count) => (count === 0 ? TRUE : cnf.fresh()));
  for (let first = 0; first < one.length; first++) {
    for (let second = 0; second < other.length && first + second < length; second++) {
      const count = first + second;
      cnf.define([not(one[first]), not(other[second]), sum[count]]);
      if (count + 1 < length) cnf.define([one[first + 1] ?? FALSE, other[second + 1] ?? FALSE, not(sum[count + 1])]);
    }
  }
  return sum;
}

function counterOf(cnf: Cnf, literals: readonly Literal[], largest: number): Counter {
  if (literals.length < 2) return [TRUE, ...literals];
  const half = literals.length >> 1;
  const [one, other] = [literals.slice(0, half), literals.slice(half)].map((part) => counterOf(cnf, part, largest));
  return added(cnf, one, other, largest);
}

export class Counting {
  private readonly cnf: Cnf;
  /** A clue bounds its count from both sides, and a hidden number asks about many counts of the same literals. */
  private readonly counters = new Map<string, Counter>();

  constructor(cnf: Cnf) {
    this.cnf = cnf;
  }

  atMost(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    const { cnf } = this;
    const known = literals.map((literal) => cnf.known(literal));
    const open = known.filter((literal) => literal !== TRUE && literal !== FALSE);
    const left = count - known.filter((literal) => literal === TRUE).length;
    const demand = (...options: Literal[]): void => cnf.clause([not(when), ...options]);
    if (left >= open.length) return;
    if (left < 0) demand();
    else if (left === open.length - 1) cnf.clause([not(when), ...open.map(not)]);
    else if (left === 0) for (const literal of open) demand(not(literal));
    else if (left === 1 && open.length <= MOST_PAIRED) {
      for (const [index, one] of open.entries()) for (const other of open.slice(0, index)) demand(not(one), not(other));
    } else if (2 * left < open.length) demand(not(this.reaches(left + 1, open)));
    else demand(this.reaches(open.length - left, open.map(not)));
  }

  exactly(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    this.atMost(count, literals, when);
    this.atMost(literals.length - count, literals.map(not), when);
  }

  /** A literal that holds exactly when at least so many of these do. */
  private reaches(count: number, literals: readonly Literal[]): Literal {
    const name = literals.join();
    let counter = this.counters.get(name);
    if (!counter || counter.length <= count) {
      this.cnf.allow(2 * name.length);
      counter = counterOf(this.cnf, literals, Math.max(count, 2 * (counter?.length ?? 0)));
      this.counters.set(name, counter);
    }
    return counter[count];
  }
}
