import { enlarged } from '../base/budget.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import type { Literal } from './literal.ts';
import type { Trail } from './trail.ts';

/** What each literal means to a propagator: a linked list of numbers, walked until the entry is 0. */
export class LiteralIndex {
  private readonly trail: Trail;
  private heads = new Int32Array(0);
  private readonly entries: IntegerStack;

  constructor(trail: Trail) {
    this.trail = trail;
    this.entries = new IntegerStack(trail.allow);
    this.entries.size = 2;
  }

  get isEmpty(): boolean {
    return this.entries.size === 2;
  }

  add(literal: Literal, item: number): void {
    if (literal >= this.heads.length) this.heads = enlarged(this.heads, this.trail.value.length, this.trail.allow);
    const entry = this.entries.size;
    this.entries.push(item);
    this.entries.push(this.heads[literal]);
    this.heads[literal] = entry;
  }

  first(literal: Literal): number {
    return literal < this.heads.length ? this.heads[literal] : 0;
  }

  next(entry: number): number {
    return this.entries.items[entry + 1];
  }

  item(entry: number): number {
    return this.entries.items[entry];
  }
}
