import { type Allowance, enlarged } from '../base/budget.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { zeros } from '../base/slab.ts';
import { type Literal, TRUE } from './literal.ts';

/** Why a literal holds. The low bits give the kind, and the rest says where to look. */
export type Reason = number;
export const KIND_BITS = 3;
export const KIND = 7;
/** A reason has no bits to point further into a list. */
export const MOST_PLACES = 1 << (31 - KIND_BITS);
export const BY_CLAUSE = 0;
export const BY_LITERAL = 1;
export const BY_CAUSES = 2;
export const BY_PROPAGATOR = 3;
export const BY_TABLE = 4;
/** As `BY_LITERAL`, with a second literal in `reasonData`. */
export const BY_PAIR = 5;
export const NO_REASON: Reason = -1;

export const byLiteral = (cause: Literal): Reason => (cause << KIND_BITS) | BY_LITERAL;

/** Reasoning that would take too many clauses. It reads the trail at its own pace, and explains itself on request. */
export interface Propagator {
  /** Of one that holds several constraints: whoever stated the one that it has looked at last. */
  readonly owner?: unknown;
  /** Called when the clauses have nothing left to add. Returns false on a conflict. */
  propagate(): boolean;
  /** Forgets the trail beyond this size. The literals are still there to be read. */
  backtrack(size: number): void;
  /** Adds literals that imply this one, all of them true and on the trail before the position given. */
  explain?(literal: Literal, reasonData: number, before: number, causes: IntegerStack): void;
  /** A last look at a full assignment, for what `propagate` may let through. Returns false on a conflict. */
  accepts?(): boolean;
}

const BYTES_PER_VARIABLE = 22;
const EFFORT_PER_REPORT = 2 ** 18;

/** The literals that hold now, in the order in which they came to, each with its reason. */
export class Trail {
  variables = 1;
  /** By literal: 1 true, -1 false, 0 open. */
  value: Int8Array;
  /** By variable: the number of decisions in force when it was set. */
  level: Int32Array;
  /** By variable: its place in `literals`. */
  position: Int32Array;
  reason: Int32Array;
  /** By variable: what a propagator or a table will need in order to explain it. */
  reasonData: Int32Array;
  literals: Int32Array;
  size = 0;
  /** The number of decisions in force. */
  depth = 0;
  /** The sum of all that `spend` has been told. */
  effort = 0;
  /** After a conflict: true literals that cannot all hold. */
  readonly conflict = new IntegerStack();
  /** Explanations given in advance: a length, then that many literals. */
  readonly causes: IntegerStack;
  readonly propagators: Propagator[] = [];
  readonly allow: Allowance;
  /** For each decision, the sizes of the trail and of `causes` before it. */
  private readonly levelStarts = new IntegerStack();
  private nextReport = EFFORT_PER_REPORT;

  constructor(capacity: number, allow: Allowance) {
    allow(capacity * BYTES_PER_VARIABLE);
    this.allow = allow;
    this.causes = new IntegerStack(allow, MOST_PLACES);
    this.value = zeros(Int8Array, 2 * capacity);
    this.level = zeros(Int32Array, capacity);
    this.position = zeros(Int32Array, capacity);
    this.reason = zeros(Int32Array, capacity);
    this.reasonData = zeros(Int32Array, capacity);
    this.literals = zeros(Int32Array, capacity);
    this.assign(TRUE, NO_REASON);
  }

  /** Adds consecutive variables, and returns the positive literal of the first. */
  addVariables(count: number): Literal {
    const first = this.variables;
    this.variables += count;
    if (this.variables > this.level.length) {
      const capacity = Math.max(this.variables, 2 * this.level.length);
      this.value = enlarged(this.value, 2 * capacity, this.allow);
      this.level = enlarged(this.level, capacity, this.allow);
      this.position = enlarged(this.position, capacity, this.allow);
      this.reason = enlarged(this.reason, capacity, this.allow);
      this.reasonData = enlarged(this.reasonData, capacity, this.allow);
      this.literals = enlarged(this.literals, capacity, this.allow);
    }
    return 2 * first;
  }

  /** Sets a literal that is open. */
  assign(literal: Literal, reason: Reason): void {
    const variable = literal >> 1;
    this.value[literal] = 1;
    this.value[literal ^ 1] = -1;
    this.level[variable] = this.depth;
    this.position[variable] = this.size;
    this.reason[variable] = reason;
    this.literals[this.size++] = literal;
  }

  /** Sets a literal in any state. Returns false, with `conflict` filled in, if it is already false. */
  imply(literal: Literal, reason: Reason, reasonData = 0): boolean {
    const value = this.value[literal];
    if (value === 0) {
      this.assign(literal, reason);
      this.reasonData[literal >> 1] = reasonData;
    } else if (value < 0) {
      this.conflict.size = 0;
      this.conflict.push(literal ^ 1);
      if (this.depth > 0) this.expand(literal, reason, reasonData, this.size, this.conflict);
      return false;
    }
    return true;
  }

  /** Keeps an explanation until the next backtrack past it. Several literals may share it. */
  because(causes: IntegerStack): Reason {
    if (this.depth === 0) return NO_REASON;
    const kept = this.causes;
    const start = kept.size;
    kept.reserve(causes.size + 1);
    kept.items[kept.size++] = causes.size;
    for (let index = 0; index < causes.size; index++) kept.items[kept.size++] = causes.items[index];
    return (start << KIND_BITS) | BY_CAUSES;
  }

  /** Adds the true literals behind any reason but a clause or a table. */
  expand(literal: Literal, reason: Reason, reasonData: number, before: number, causes: IntegerStack): void {
    const place = reason >> KIND_BITS;
    if ((reason & KIND) === BY_LITERAL) causes.push(place);
    else if ((reason & KIND) === BY_PAIR) {
      causes.push(place);
      causes.push(reasonData);
    } else if ((reason & KIND) === BY_PROPAGATOR)
      this.propagators[place].explain?.(literal, reasonData, before, causes);
    else {
      const kept = this.causes.items;
      for (let index = place + 1; index <= place + kept[place]; index++) causes.push(kept[index]);
    }
  }

  /** Takes a propagator on, and returns the reason that asks it for an explanation. */
  addPropagator(propagator: Propagator): Reason {
    return ((this.propagators.push(propagator) - 1) << KIND_BITS) | BY_PROPAGATOR;
  }

  /** Counts work that grows with the board, in nodes visited. A long stretch of it can be broken off by the allowance. */
  spend(nodes: number): void {
    this.effort += nodes;
    if (this.effort < this.nextReport) return;
    this.nextReport = this.effort + EFFORT_PER_REPORT;
    this.allow(0);
  }

  heldBefore(literal: Literal, position: number): boolean {
    return this.value[literal] > 0 && this.position[literal >> 1] < position;
  }

  openLevel(): void {
    this.levelStarts.push(this.size);
    this.levelStarts.push(this.causes.size);
    this.depth++;
  }

  /** The size of the trail when only this many decisions were in force. */
  sizeAt(depth: number): number {
    return depth < this.depth ? this.levelStarts.items[2 * depth] : this.size;
  }

  /** Keeps this many decisions, which must be fewer than now. */
  undoTo(depth: number): void {
    const size = this.sizeAt(depth);
    const { value, literals, propagators } = this;
    for (let index = 0; index < propagators.length; index++) propagators[index].backtrack(size);
    for (let index = size; index < this.size; index++) {
      value[literals[index]] = 0;
      value[literals[index] ^ 1] = 0;
    }
    this.size = size;
    this.causes.size = this.levelStarts.items[2 * depth + 1];
    this.levelStarts.size = 2 * depth;
    this.depth = depth;
  }
}
