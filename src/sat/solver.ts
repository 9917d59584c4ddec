import { type Allowance, UNLIMITED } from '../base/budget.ts';
import type { IntegerStack } from '../base/integer-stack.ts';
import { Analysis } from './analysis.ts';
import { Clauses } from './clauses.ts';
import type { Literal } from './literal.ts';
import { Prober } from './prober.ts';
import { NO_REASON, Trail } from './trail.ts';
import type { TruthTable } from './truth-table.ts';
import { VariableOrder } from './variable-order.ts';

export type Outcome = 'satisfiable' | 'unsatisfiable' | 'paused';

/** Is told where each literal comes from, so that a deduction can be put into words. */
export interface ProvenanceListener {
  /** A clause has been added. */
  added(literals: ArrayLike<Literal>): void;
  /** A count is being added. Any clauses that stand for it come while `add` runs. */
  counted(most: number, literals: readonly Literal[], guard: Literal, add: () => void): void;
  /** While supposing: the propagator with this index has had its turn, or the clauses if it is negative. */
  ran(propagator: number): void;
  retracted(): void;
}

const RESTART_UNIT = 100;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 300;
/** About as many nodes as a propagator can visit in the time of a plain round of propagation. */
const EFFORT_PER_STEP = 100;

/** 1 1 2 1 1 2 4 1 1 2…: restart intervals that lose little whatever the best fixed one would be. */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

/** Conflict-driven clause learning, with propagators, assumptions and runs that can be resumed. */
export class Solver {
  readonly trail: Trail;
  /** The conflicts of the search proper, not counting failed what-ifs. */
  private conflicts = 0;
  /** After `unsatisfiable`: assumptions that cannot all hold. Empty if the constraints fail by themselves. */
  failedAssumptions: Literal[] = [];
  provenance: ProvenanceListener | undefined;
  private readonly clauses: Clauses;
  private readonly order: VariableOrder;
  private readonly prober: Prober;
  private readonly analysis: Analysis;
  private assumptions: readonly Literal[] = [];
  private rounds = 0;
  private isConsistent = true;
  private restarts = 1;
  private nextRestart = RESTART_UNIT;
  private mostLearnt = FIRST_REDUCTION;
  private postponed: { conflicts: number; strengthen: () => void }[] = [];

  constructor(expectedVariables = 16, allow: Allowance = UNLIMITED) {
    this.trail = new Trail(expectedVariables + 1, allow);
    this.clauses = new Clauses(this.trail, 2 * expectedVariables);
    this.order = new VariableOrder(this.trail);
    this.prober = new Prober(this.trail);
    this.analysis = new Analysis(this.trail, this.clauses, this.order);
  }

  /** Adds consecutive variables, and returns the positive literal of the first; the next is two further on. */
  addVariables(count: number): Literal {
    return this.trail.addVariables(count);
  }

  /** At least one of these must hold. Adding a clause discards the assignment last found. */
  addClause(literals: ArrayLike<Literal>): void {
    if (this.trail.depth > 0) this.backtrack(0);
    if (!this.clauses.add(literals)) this.isConsistent = false;
    this.provenance?.added(literals);
  }

  /** The clauses of a table must hold of these literals, one for each of its places. */
  addTable(table: TruthTable, literals: readonly Literal[]): void {
    if (this.trail.depth > 0) this.backtrack(0);
    if (!this.clauses.tables.add(table, literals)) this.isConsistent = false;
    if (!this.provenance) return;
    for (const clause of table.clauses) this.provenance.added(clause.map((own) => literals[own >> 1] ^ (own & 1)));
  }

  /** Makes room for so many more tables at once. */
  expectTables(count: number): void {
    this.clauses.tables.expect(count);
  }

  /** The clauses that are added meanwhile cost nothing and force nothing, except after `wake`. They must be implied. */
  dormantly<Result>(add: () => Result): Result {
    this.clauses.addsDormant = true;
    const result = add();
    this.clauses.addsDormant = false;
    return result;
  }

  /** Has those clauses take part, until the level that is opened next is taken back. */
  wake(): void {
    this.clauses.wake();
  }

  /** Puts off reasoning that is implied and costly to set up, until the problem has proved hard. */
  afterConflicts(conflicts: number, strengthen: () => void): void {
    this.postponed.push({ conflicts, strengthen });
  }

  /** Gives other work a turn at each restart, for as long as it returns true. It may add what is implied. */
  atRestarts(takeTurn: () => boolean): void {
    this.afterConflicts(0, () => {
      if (takeTurn()) this.atRestarts(takeTurn);
    });
  }

  /** Has the search decide these literals before any others, until its next conflict. */
  tryFirst(literals: readonly Literal[]): void {
    this.order.targetPhases = [...literals];
  }

  /** The same through all conflicts, until the next call. */
  beginWith(literals: readonly Literal[]): void {
    this.order.opening = literals;
  }

  /** Sets the literals that the following runs take as given. */
  assume(literals: readonly Literal[]): void {
    this.backtrack(0);
    this.assumptions = literals;
  }

  /** Has the search decide these literals first and in this order, so that what it finds is near them. */
  prefer(literals: readonly Literal[]): void {
    this.prober.isActive = false;
    this.order.prepare();
    this.order.prefer(literals);
  }

  /** For reasoning by hand, in place of `run`: draws all that follows with no guess. Returns false on a conflict. */
  deduce(): boolean {
    const { trail, clauses, provenance } = this;
    const { propagators } = trail;
    if (!this.isConsistent) return false;
    clauses.prepare();
    for (let size = -1; size !== trail.size; ) {
      let holds = clauses.propagate();
      provenance?.ran(-1);
      size = trail.size;
      for (let index = 0; holds && index < propagators.length && trail.size === size; index++) {
        holds = propagators[index].propagate();
        provenance?.ran(index);
      }
      if (!holds) return false;
    }
    return true;
  }

  /** Sets an open literal until `retract`, and deduces from it. Returns false on a conflict. */
  suppose(literal: Literal): boolean {
    this.trail.openLevel();
    this.trail.assign(literal, NO_REASON);
    return this.deduce();
  }

  retract(): void {
    this.backtrack(this.trail.depth - 1);
    this.provenance?.retracted();
  }

  /** Adds the true literals that forced this one. It must have been forced with a level open. */
  addCauses(literal: Literal, causes: IntegerStack): void {
    this.analysis.addCauses(literal, causes);
  }

  /** After `satisfiable`: whether the literal is true in the assignment found. */
  holds(literal: Literal): boolean {
    return this.trail.value[literal] > 0;
  }

  /** Searches for so many steps, each about one round of propagation. After `paused`, the next run carries on. */
  run(steps: number): Outcome {
    const { trail, clauses } = this;
    this.failedAssumptions = [];
    clauses.prepare();
    this.order.prepare();
    for (const end = this.steps + steps; this.isConsistent; this.rounds++) {
      if (this.steps >= end) return 'paused';
      if (!clauses.propagate()) {
        this.resolveConflict();
        continue;
      }
      const size = trail.size;
      if (!this.runPropagators()) this.resolveConflict();
      else if (trail.size === size && !this.probe() && !this.maintain()) {
        const outcome = this.decide();
        if (outcome) return outcome;
      }
    }
    return 'unsatisfiable';
  }

  /** The work done so far, in the unit of `run`. */
  get steps(): number {
    return this.rounds + this.trail.effort / EFFORT_PER_STEP;
  }

  /** Stops at the first propagator that finds something, since the clauses are cheaper than the next. */
  private runPropagators(): boolean {
    const { trail } = this;
    const { size, propagators } = trail;
    for (let index = 0; index < propagators.length && trail.size === size; index++) {
      if (!propagators[index].propagate()) return false;
    }
    return true;
  }

  /** Takes back the last what-if and makes the next. Returns false once there is none to make. */
  private probe(): boolean {
    const { trail, prober } = this;
    if (!prober.isActive) return false;
    if (trail.depth > 0) {
      prober.markProbed();
      this.backtrack(0);
    }
    const literal = prober.next(this.steps);
    if (literal < 0) return false;
    trail.openLevel();
    trail.assign(literal, NO_REASON);
    return true;
  }

  /** Restarts and tidies when that is due. Returns true if there may be more to propagate. */
  private maintain(): boolean {
    if (this.conflicts < this.nextRestart) return false;
    if (this.trail.depth > 0) {
      this.backtrack(0);
      return true;
    }
    this.nextRestart = this.conflicts + RESTART_UNIT * luby(++this.restarts);
    if (this.clauses.droppable >= this.mostLearnt) {
      this.clauses.reduceDatabase();
      this.mostLearnt += REDUCTION_GROWTH;
    }
    // What has been learnt may make new what-ifs fail, so they are tried again, ever more rarely.
    if ((this.restarts & (this.restarts - 1)) === 0) this.prober.isActive = true;
    const due = this.postponed.filter(({ conflicts }) => conflicts <= this.conflicts);
    if (due.length === 0) return this.prober.isActive;
    this.postponed = this.postponed.filter(({ conflicts }) => conflicts > this.conflicts);
    for (const { strengthen } of due) strengthen();
    this.clauses.prepare();
    this.order.prepare();
    return true;
  }

  private decide(): Outcome | undefined {
    const { trail, assumptions } = this;
    const isAssuming = trail.depth < assumptions.length;
    if (!isAssuming && trail.size === trail.variables) {
      if (trail.propagators.every((propagator) => propagator.accepts?.() ?? true)) return 'satisfiable';
      this.resolveConflict();
      return undefined;
    }
    const literal = isAssuming ? assumptions[trail.depth] : this.order.next();
    if (trail.value[literal] < 0) {
      this.failedAssumptions = [literal, ...this.analysis.decisionsBehind(literal ^ 1)];
      return 'unsatisfiable';
    }
    trail.openLevel();
    if (trail.value[literal] === 0) trail.assign(literal, NO_REASON);
    return undefined;
  }

  private resolveConflict(): void {
    const { trail, analysis } = this;
    if (!this.prober.isActive) {
      this.conflicts++;
      this.order.targetPhases.length = 0;
    }
    // A propagator may notice a conflict some levels after it arose.
    let latest = 0;
    for (let index = 0; index < trail.conflict.size; index++) {
      latest = Math.max(latest, trail.level[trail.conflict.items[index] >> 1]);
    }
    if (latest === 0) {
      this.isConsistent = false;
      return;
    }
    this.backtrack(latest);
    analysis.run();
    this.backtrack(analysis.depth);
    const { learnt } = analysis;
    trail.assign(learnt.items[0], learnt.size === 1 ? NO_REASON : this.clauses.learn(learnt, analysis.glue));
    this.order.decay();
  }

  private backtrack(depth: number): void {
    if (depth >= this.trail.depth) return;
    const size = this.trail.sizeAt(depth);
    // What-ifs take no variables from the order, and should not sway its phases.
    if (!this.prober.isActive) this.order.release(size);
    this.clauses.backtrack(size);
    this.trail.undoTo(depth);
  }
}
