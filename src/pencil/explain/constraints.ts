// Every constraint of a formula as it was stated, before the solver simplified it, and with its source.
import { IntegerStack } from '../../base/integer-stack.ts';
import { type Literal, not, TRUE } from '../../sat/literal.ts';
import type { ProvenanceListener, Solver } from '../../sat/solver.ts';
import { NO_REASON, type Propagator } from '../../sat/trail.ts';
import { type Limit, Provenance, type Source } from '../core/provenance.ts';

/** A clause is kept as a limit on the opposites of its literals. */
export interface Constraint extends Limit {
  readonly index: number;
  readonly isClause: boolean;
}

/** Why the solver has set a literal, or has met a conflict. */
export interface Why {
  readonly source: Source;
  readonly causes: readonly Literal[];
  readonly constraint?: Constraint;
  readonly propagator?: Propagator;
}

/** The clauses have a lower index than this, and the counts are the first propagator. Both are recorded one by one. */
const LAST_RECORDED = 0;
const NONE: readonly Constraint[] = [];

/** Nearly all clauses are this short, and a set for each would take most of the time of a hint. */
const SHORT = 8;

const withoutRepeats = (literals: Literal[]): Literal[] =>
  literals.length <= SHORT && literals.every((literal, index) => literals.indexOf(literal) === index)
    ? literals
    : [...new Set(literals)];

export class Constraints extends Provenance implements ProvenanceListener {
  readonly all: Constraint[] = [];
  private solver!: Solver;
  /** By literal: those that count it, or that it guards. */
  private readonly byLiteral: Constraint[][] = [];
  /** By variable: the propagator that set it. */
  private readonly setBy: number[] = [];
  /** By variable, where its propagator holds the constraints of several sources: the one that set it. */
  private readonly setFor: unknown[] = [];
  /** By propagator. */
  private readonly owners: Source[] = [];
  /** Of the first `sorted` constraints. */
  private readonly bySource = new Map<Source, Constraint[]>();
  private sorted = 0;
  private lastToRun = -1;
  private seen = 0;
  private isInCount = false;

  override watch(solver: Solver): void {
    this.solver = solver;
    solver.provenance = this;
  }

  added(clause: ArrayLike<Literal>): void {
    if (this.isInCount) return;
    const negated: Literal[] = [];
    for (let index = 0; index < clause.length; index++) negated.push(not(clause[index]));
    const literals = withoutRepeats(negated);
    this.record(literals.length - 1, literals, TRUE, true);
  }

  counted(most: number, literals: readonly Literal[], guard: Literal, add: () => void): void {
    if (most < literals.length) this.record(most, [...literals], guard, false);
    this.isInCount = true;
    add();
    this.isInCount = false;
  }

  ran(propagator: number): void {
    const { trail } = this.solver;
    this.lastToRun = propagator;
    for (; this.seen < trail.size; this.seen++) {
      const variable = trail.literals[this.seen] >> 1;
      this.setBy[variable] = propagator;
      if (propagator > LAST_RECORDED) this.setFor[variable] = trail.propagators[propagator].owner;
    }
  }

  retracted(): void {
    this.seen = this.solver.trail.size;
  }

  having(literal: Literal): readonly Constraint[] {
    return this.byLiteral[literal] ?? NONE;
  }

  statedBy(source: Source): readonly Constraint[] {
    for (; this.sorted < this.all.length; this.sorted++) {
      const constraint = this.all[this.sorted];
      if (!this.bySource.get(constraint.source)?.push(constraint)) this.bySource.set(constraint.source, [constraint]);
    }
    return this.bySource.get(source) ?? NONE;
  }

  /** Undefined unless a propagator has set it. */
  whyPropagated(literal: Literal): Why | undefined {
    const index = this.setBy[literal >> 1];
    const { reason } = this.solver.trail;
    return index > LAST_RECORDED && reason[literal >> 1] !== NO_REASON
      ? this.byPropagator(index, this.causesOf(literal), this.setFor[literal >> 1])
      : undefined;
  }

  /** For a literal that the solver has deduced at its last level. */
  why(literal: Literal): Why {
    const causes = this.causesOf(literal);
    return this.whyPropagated(literal) ?? this.broken([not(literal), ...causes], not(literal));
  }

  /** For the conflict that has just come up. */
  whyFailed(): Why {
    const { conflict, propagators } = this.solver.trail;
    const causes = Array.from(conflict.items.subarray(0, conflict.size));
    return this.lastToRun > LAST_RECORDED
      ? this.byPropagator(this.lastToRun, causes, propagators[this.lastToRun].owner)
      : this.broken(causes);
  }

  protected override moveTo(source: Source): void {
    this.claimPropagators();
    super.moveTo(source);
  }

  private claimPropagators(): void {
    while (this.owners.length < this.solver.trail.propagators.length) this.owners.push(this.source);
  }

  private record(most: number, literals: readonly Literal[], guard: Literal, isClause: boolean): void {
    const constraint = { index: this.all.length, most, literals, guard, isClause, source: this.source };
    this.solver.trail.allow(96 + 16 * literals.length);
    this.all.push(constraint);
    for (const literal of guard === TRUE ? literals : [...literals, guard]) {
      this.byLiteral[literal] ??= [];
      if (this.byLiteral[literal].at(-1) !== constraint) this.byLiteral[literal].push(constraint);
    }
  }

  private causesOf(literal: Literal): Literal[] {
    const stack = new IntegerStack();
    this.solver.addCauses(literal, stack);
    return Array.from(stack.items.subarray(0, stack.size));
  }

  private byPropagator(index: number, causes: readonly Literal[], owner: unknown): Why {
    this.claimPropagators();
    return {
      source: (owner as Source | undefined) ?? this.owners[index],
      causes,
      propagator: this.solver.trail.propagators[index],
    };
  }

  /** The constraint that these literals break, with what the solver knew before any level was open. */
  private broken(literals: readonly Literal[], supposed?: Literal): Why {
    const { value, level } = this.solver.trail;
    const holds = (literal: Literal): boolean =>
      literals.includes(literal) || (value[literal] > 0 && level[literal >> 1] === 0);
    const first = literals.find((literal) => level[literal >> 1] > 0) ?? literals[0];
    const breaks = ({ most, literals: counted, guard }: Constraint): boolean =>
      holds(guard) && counted.filter(holds).length > most;
    // The first is the plainest, since rules speak before their techniques.
    const constraint = this.having(first).find(breaks);
    if (!constraint) throw new Error('the solver has made a deduction that no constraint accounts for');
    const causes = [constraint.guard, ...constraint.literals.filter(holds)].filter((literal) => literal !== supposed);
    return { source: constraint.source, causes, constraint };
  }
}
