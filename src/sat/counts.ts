import { IntegerStack } from '../base/integer-stack.ts';
import { FALSE, type Literal, not, TRUE } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Solver } from './solver.ts';
import { type Limit, remainderOf } from './totals.ts';
import type { Propagator, Reason, Trail } from './trail.ts';
import { type TruthTable, truthTable } from './truth-table.ts';

// A limit in the arena: how many more may hold, the bound, the guard, the length, then the literals.
const SLACK = 0;
const BOUND = 1;
const GUARD = 2;
const LENGTH = 3;
const HEADER = 4;
/** Limits on this few literals are cheaper as clauses. */
const SHORT = 4;
/** A limit above this share of its literals comes into play too late to be worth its upkeep. */
const TIGHT = 1 / 8;

/** Visits a clause against each way of choosing `count` more of the literals from this index on. */
function forbidSubsets(
  literals: readonly Literal[],
  from: number,
  count: number,
  clause: Literal[],
  visit: (clause: readonly Literal[]) => void,
): void {
  if (count <= 0) visit(clause);
  else {
    for (let index = from; index + count <= literals.length; index++) {
      clause.push(not(literals[index]));
      forbidSubsets(literals, index + 1, count - 1, clause, visit);
      clause.pop();
    }
  }
}

/** Four literals and a guard. If that holds, so do just so many of them. */
function tableOf(count: number): TruthTable {
  const literals = [0, 2, 4, 6];
  const guard = 8;
  const clauses: Literal[][] = [];
  const keep = (clause: readonly Literal[]): unknown => clauses.push([...clause]);
  forbidSubsets(literals, 0, count + 1, [not(guard)], keep);
  forbidSubsets(literals.map(not), 0, SHORT - count + 1, [not(guard)], keep);
  return truthTable(clauses);
}

/** By count. Each is made when it is first needed. */
const EXACTLY: (TruthTable | undefined)[] = [];

/** Limits on how many of some literals may hold. */
export class Counts implements Propagator {
  private readonly solver: Solver;
  private readonly trail: Trail;
  private readonly reason: Reason;
  private readonly arena: IntegerStack;
  /** Twice a limit that counts the literal, or that plus one if the literal is its guard. */
  private readonly index: LiteralIndex;
  private head = 0;
  private readonly addClause = (clause: readonly Literal[]): void => this.solver.addClause(clause);

  constructor(solver: Solver) {
    this.solver = solver;
    this.trail = solver.trail;
    this.reason = this.trail.addPropagator(this);
    this.arena = new IntegerStack(this.trail.allow);
    this.index = new LiteralIndex(this.trail);
  }

  /** If the guard holds, no more than `most` of the literals do. Only while no decision is in force. */
  atMost(most: number, literals: readonly Literal[], guard: Literal): void {
    const { provenance } = this.solver;
    if (provenance) provenance.counted(most, literals, guard, () => this.add(most, literals, guard));
    else this.add(most, literals, guard);
  }

  /** The same for just so many. */
  exactly(count: number, literals: readonly Literal[], guard: Literal): void {
    const { provenance } = this.solver;
    if (!provenance) {
      this.addExactly(count, literals, guard);
      return;
    }
    // A path tells the two limits apart, although they are added as one.
    provenance.counted(count, literals, guard, () => {});
    const add = (): void => this.addExactly(count, literals, guard);
    provenance.counted(literals.length - count, literals.map(not), guard, add);
  }

  /** Lists the open literals, and returns how many are true already. */
  private findOpen(literals: readonly Literal[], open: Literal[]): number {
    const { value } = this.trail;
    let held = 0;
    for (let index = 0; index < literals.length; index++) {
      if (value[literals[index]] > 0) held++;
      else if (value[literals[index]] === 0) open.push(literals[index]);
    }
    return held;
  }

  private addExactly(count: number, literals: readonly Literal[], guard: Literal): void {
    const open: Literal[] = [];
    const left = count - this.findOpen(literals, open);
    if (open.length > 2 && open.length <= SHORT && left > 0 && left < open.length) {
      EXACTLY[left] ??= tableOf(left);
      this.solver.addTable(EXACTLY[left], [open[0], open[1], open[2], open.length > 3 ? open[3] : FALSE, guard]);
      return;
    }
    this.limit(left, open, guard);
    this.limit(open.length - left, open.map(not), guard);
  }

  private add(most: number, literals: readonly Literal[], guard: Literal): void {
    const open: Literal[] = [];
    this.limit(most - this.findOpen(literals, open), open, guard);
  }

  /** `propagate` has not met any of these literals yet. */
  private limit(bound: number, open: readonly Literal[], guard: Literal): void {
    if (bound >= open.length || this.trail.value[guard] < 0) return;
    if (bound === open.length - 1) {
      if (open.length > SHORT) this.store(bound, open, guard);
      const clause = open.map(not);
      if (guard !== TRUE) clause.push(not(guard));
      this.solver.addClause(clause);
      return;
    }
    if (bound <= 0 || open.length <= SHORT) {
      forbidSubsets(open, 0, bound + 1, [not(guard)], this.addClause);
      return;
    }
    const limit = this.store(bound, open, guard);
    for (let index = 0; index < open.length; index++) this.index.add(open[index], 2 * limit);
    if (guard !== TRUE) this.index.add(guard, 2 * limit + 1);
  }

  private store(bound: number, literals: readonly Literal[], guard: Literal): number {
    const { arena } = this;
    const limit = arena.size;
    arena.reserve(HEADER + literals.length);
    arena.push(bound);
    arena.push(bound);
    arena.push(guard);
    arena.push(literals.length);
    for (const literal of literals) arena.push(literal);
    return limit;
  }

  /**
   * Given a limit that the constraints imply, adds what is left of it beside all the counts so far, if that is tight enough
   * to matter. Only while no decision is in force.
   */
  addUp(whole: Limit): void {
    const { items, size } = this.arena;
    const { value } = this.trail;
    const parts: Limit[] = [];
    for (let limit = 0; limit < size; limit += HEADER + items[limit + LENGTH]) {
      const literals = [...items.subarray(limit + HEADER, limit + HEADER + items[limit + LENGTH])];
      if (value[items[limit + GUARD]] > 0) parts.push({ most: items[limit + BOUND], literals });
    }
    const { most, literals } = remainderOf(whole, parts, value);
    if (most <= TIGHT * literals.length) this.atMost(most, literals, TRUE);
  }

  propagate(): boolean {
    const { trail, index } = this;
    const { items } = this.arena;
    if (index.isEmpty) this.head = trail.size;
    let isConsistent = true;
    while (isConsistent && this.head < trail.size) {
      // A literal's limits are all updated even after a conflict, since backtracking undoes them all.
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        const item = index.item(entry);
        const limit = item >> 1;
        if ((item & 1) === 0) items[limit + SLACK]--;
        if (isConsistent && items[limit + SLACK] <= 0) isConsistent = this.enforce(limit);
      }
    }
    return isConsistent;
  }

  backtrack(size: number): void {
    const { index } = this;
    const { items } = this.arena;
    if (index.isEmpty) this.head = Math.min(this.head, size);
    while (this.head > size) {
      for (let entry = index.first(this.trail.literals[--this.head]); entry !== 0; entry = index.next(entry)) {
        if ((index.item(entry) & 1) === 0) items[(index.item(entry) >> 1) + SLACK]++;
      }
    }
  }

  explain(_literal: Literal, reasonData: number, before: number, causes: IntegerStack): void {
    const { items } = this.arena;
    const limit = reasonData >> 1;
    const isExceeded = reasonData & 1;
    if (!isExceeded) causes.push(items[limit + GUARD]);
    for (let place = limit + HEADER, wanted = items[limit + BOUND] + isExceeded; wanted > 0; place++) {
      if (!this.trail.heldBefore(items[place], before)) continue;
      causes.push(items[place]);
      wanted--;
    }
  }

  private enforce(limit: number): boolean {
    const { trail } = this;
    const { items } = this.arena;
    const guard = items[limit + GUARD];
    if (items[limit + SLACK] < 0) return trail.imply(not(guard), this.reason, 2 * limit + 1);
    if (trail.value[guard] <= 0) return true;
    const end = limit + HEADER + items[limit + LENGTH];
    for (let place = limit + HEADER; place < end; place++) {
      if (trail.value[items[place]] === 0) trail.imply(not(items[place]), this.reason, 2 * limit);
    }
    return true;
  }
}
