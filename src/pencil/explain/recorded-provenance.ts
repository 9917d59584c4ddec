import type { Literal } from '../../sat/literal.ts';
import type { ProvenanceListener, Solver } from '../../sat/solver.ts';
import { type Origin, Provenance } from '../core/provenance.ts';
import type { Rule } from '../core/rule.ts';

/** The rule that a constraint comes from, and what it is about. */
export interface Source extends Origin {
  readonly rule: Rule;
}

interface Constraint {
  readonly source: Source;
  readonly literals: readonly Literal[];
}

/** The clauses have this index, and the counts are the first propagator. Both mix the constraints of many rules. */
const LAST_SHARED = 0;

/** Records the source of each constraint as a model is built, and finds the one behind a literal or a conflict. */
export class RecordedProvenance extends Provenance implements ProvenanceListener {
  private readonly rules: readonly Rule[];
  private solver!: Solver;
  private source: Source;
  /** By variable. */
  private readonly constraints: Constraint[][] = [];
  /** By variable: the constraint that set it as soon as it was added. */
  private readonly atOnce: Constraint[] = [];
  /** By variable: the propagator that set it. */
  private readonly setBy: number[] = [];
  /** By propagator. */
  private readonly owners: Source[] = [];
  private lastToRun = -1;
  private seen = 0;

  /** What a model holds before any rule has spoken counts as the first owner's. */
  constructor(rules: readonly Rule[]) {
    super();
    this.rules = rules;
    this.source = { rule: rules.find(({ owns }) => owns) ?? rules[0] };
  }

  override watch(solver: Solver): void {
    this.solver = solver;
    solver.provenance = this;
  }

  override begin(rule: number): void {
    const { propagators } = this.solver.trail;
    while (this.owners.length < propagators.length) this.owners.push({ rule: this.source.rule });
    this.source = { rule: this.rules[rule] };
  }

  override about(origin: Origin): void {
    this.source = { ...origin, rule: this.source.rule };
  }

  added(literals: ArrayLike<Literal>): void {
    const { trail } = this.solver;
    const constraint = { source: this.source, literals: Array.from(literals) };
    trail.allow(64 + 16 * literals.length);
    for (const literal of constraint.literals) {
      this.constraints[literal >> 1] ??= [];
      this.constraints[literal >> 1].push(constraint);
    }
    for (; this.seen < trail.size; this.seen++) this.atOnce[trail.literals[this.seen] >> 1] = constraint;
  }

  ran(propagator: number): void {
    const { trail } = this.solver;
    this.lastToRun = propagator;
    for (; this.seen < trail.size; this.seen++) this.setBy[trail.literals[this.seen] >> 1] = propagator;
  }

  retracted(): void {
    this.seen = this.solver.trail.size;
  }

  /** For a literal that was set while the model was built: its source, and the true literals that forced it. */
  early(literal: Literal): [Source, Literal[]] | undefined {
    const constraint = this.atOnce[literal >> 1];
    return (
      constraint && [constraint.source, constraint.literals.flatMap((other) => (other === literal ? [] : other ^ 1))]
    );
  }

  /** The source of a literal that these causes forced. */
  behind(literal: Literal, causes: readonly Literal[]): Source {
    return this.find(this.setBy[literal >> 1], [literal, ...causes], literal);
  }

  /** The source of the conflict that has just come up. */
  broken(conflict: readonly Literal[]): Source {
    return this.find(this.lastToRun, conflict);
  }

  private find(propagator: number, literals: readonly Literal[], forced?: Literal): Source {
    if (propagator > LAST_SHARED) return this.owners[propagator] ?? this.source;
    const unsettled = literals.filter((literal) => literal > 1);
    const covering = (this.constraints[unsettled[0] >> 1] ?? []).filter((constraint) =>
      unsettled.every((literal) => constraint.literals.some((other) => other >> 1 === literal >> 1)),
    );
    // Two clauses may speak of the same cells, and only one of them can force this value.
    const isClause = (constraint: Constraint): boolean =>
      (forced === undefined || constraint.literals.includes(forced)) &&
      constraint.literals.filter((literal) => this.solver.trail.value[literal] >= 0).length <= 1;
    return ((propagator < 0 && covering.find(isClause)) || covering.at(-1))?.source ?? this.owners[0];
  }
}
