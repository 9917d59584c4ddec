import { enlarged } from '../base/budget.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import type { Literal } from './literal.ts';
import type { Trail } from './trail.ts';

// A watch in the stack: the watch before it on the same variable, its constraint, its variable, and the size of the trail.
const EARLIER = 0;
const CONSTRAINT = 1;
const VARIABLE = 2;
const MADE_AT = 3;
const WATCH = 4;

/**
 * Tells a propagator which of its constraints to look at again, where it is not known in advance which variables matter
 * to each. A look watches the open variables that it meets, and its watches last until it is backtracked over.
 */
export class Wakeups {
  private readonly trail: Trail;
  private readonly watches: IntegerStack;
  /** By variable: its latest watch, or 0. */
  private latest = new Int32Array(0);
  private readonly pending = new IntegerStack();
  private readonly isPending: boolean[] = [];
  private current = 0;
  private head = 0;

  constructor(trail: Trail) {
    this.trail = trail;
    this.watches = new IntegerStack(trail.allow);
    this.watches.size = WATCH;
  }

  /** Takes on one more constraint, which is due for its first look. They are numbered from 0. */
  add(): void {
    this.pending.push(this.isPending.push(true) - 1);
  }

  /** The next constraint to look at. */
  next(): number | undefined {
    const { trail, latest, pending, isPending } = this;
    const { items } = this.watches;
    for (; this.head < trail.size; this.head++) {
      const variable = trail.literals[this.head] >> 1;
      for (let watch = variable < latest.length ? latest[variable] : 0; watch !== 0; watch = items[watch + EARLIER]) {
        const constraint = items[watch + CONSTRAINT];
        if (!isPending[constraint]) pending.push(constraint);
        isPending[constraint] = true;
      }
    }
    if (pending.size === 0) return undefined;
    this.current = pending.pop();
    isPending[this.current] = false;
    return this.current;
  }

  /** The constraint being looked at is due again once this literal is set, either way. */
  watch(literal: Literal): void {
    const { trail, watches } = this;
    const variable = literal >> 1;
    if (variable >= this.latest.length) this.latest = enlarged(this.latest, trail.level.length, trail.allow);
    const earlier = this.latest[variable];
    if (earlier !== 0 && watches.items[earlier + CONSTRAINT] === this.current) return;
    this.latest[variable] = watches.size;
    watches.push(earlier);
    watches.push(this.current);
    watches.push(variable);
    watches.push(trail.size);
  }

  backtrack(size: number): void {
    const { watches, latest, pending } = this;
    const { items } = watches;
    this.head = Math.min(this.head, size);
    for (let last = watches.size - WATCH; last > 0 && items[last + MADE_AT] > size; last -= WATCH) {
      latest[items[last + VARIABLE]] = items[last + EARLIER];
      watches.size = last;
    }
    while (pending.size > 0) this.isPending[pending.pop()] = false;
  }
}
