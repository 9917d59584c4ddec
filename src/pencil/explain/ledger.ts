// What a solver knows so far and why, and all that could be marked next. The deducer runs ahead, and this follows at a person's pace.
import { type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Source } from '../core/provenance.ts';
import type { Technique } from '../core/technique.ts';
import type { Constraint, Constraints } from './constraints.ts';

/** How a what-if has failed. */
export interface Failure {
  /** The literals that it led to, in order, and how many places those are. */
  readonly chain: readonly Literal[];
  readonly places: number;
  readonly broken: Source;
}

/** One case of a split. It ends in the literal that all lead to, unless it breaks a rule. */
export interface Case {
  readonly supposed: readonly Literal[];
  readonly chain: readonly Literal[];
  readonly broken: Source | undefined;
}

/** One way to a literal. */
export interface Inference {
  readonly literal: Literal;
  readonly technique: Technique;
  readonly cost: number;
  readonly sources: readonly Source[];
  readonly causes: readonly Literal[];
  readonly failure?: Failure;
  readonly cases?: readonly Case[];
  /** Inferences that share this are one use of their technique. */
  readonly use?: object;
}

/** An inference whose causes are all known. */
export interface Ready {
  readonly inference: Inference;
  /** The dearest inference on the way to it from what has been written down, which may be itself. */
  readonly lead: Inference;
}

interface Waiting {
  readonly inference: Inference;
  missing: number;
}

export interface Habits {
  techniqueOf(constraint: Constraint, literal: Literal, ledger: Ledger): Technique;
  /** Whether a solver keeps this in mind and does not write it down. */
  isUnwritten(ready: Ready): boolean;
}

export class Ledger {
  /** By literal. One that is given has no inference. */
  private readonly known = new Map<Literal, Ready | undefined>();
  private readonly written = new Set<Literal>();
  private readonly constraints: Constraints;
  private readonly habits: Habits;
  /** By constraint: how many more of its literals may hold. */
  private readonly spare: Int32Array;
  private readonly waiting = new Map<Literal, Waiting[]>();
  /** By cost. */
  private readonly unwritten: Ready[][] = [];
  private toWrite: Ready[] = [];

  constructor(constraints: Constraints, habits: Habits) {
    this.constraints = constraints;
    this.habits = habits;
    this.spare = Int32Array.from(constraints.all, ({ most }) => most);
    this.give(TRUE);
    for (const constraint of constraints.all) if (constraint.most <= 0) this.lookAt(constraint);
  }

  knows(literal: Literal): boolean {
    return this.known.has(literal);
  }

  /** Undefined for what is given, or has been written down. */
  behind(literal: Literal): Ready | undefined {
    return this.written.has(literal) ? undefined : this.known.get(literal);
  }

  /** Takes a literal as written down already. */
  give(literal: Literal): void {
    this.written.add(literal);
    if (!this.knows(literal)) this.learn(literal, undefined);
  }

  /** Adds a way to a literal that no recorded constraint shows. */
  offer(inference: Inference): void {
    const missing = new Set(inference.causes.filter((cause) => !this.knows(cause)));
    const waiting = { inference, missing: missing.size };
    for (const cause of missing) if (!this.waiting.get(cause)?.push(waiting)) this.waiting.set(cause, [waiting]);
    if (missing.size === 0) this.enqueue(inference);
  }

  /** All that can be written next. What goes unwritten is worked out first, as far as it costs no more than the cheapest of those. */
  next(dearest = Number.POSITIVE_INFINITY): readonly Ready[] {
    for (;;) {
      this.toWrite = this.toWrite.filter(({ inference }) => !this.knows(inference.literal));
      const cheapest = this.toWrite.reduce((least, { lead }) => Math.min(least, lead.cost), dearest);
      const due = this.unwritten.find((bucket, cost) => cost <= cheapest && bucket?.length > 0);
      if (!due) return this.toWrite;
      for (const ready of due.splice(0))
        if (!this.knows(ready.inference.literal)) this.learn(ready.inference.literal, ready);
    }
  }

  private learn(literal: Literal, ready: Ready | undefined): void {
    this.known.set(literal, ready);
    for (const constraint of this.constraints.having(literal)) {
      const before = this.spare[constraint.index];
      for (const counted of constraint.literals) if (counted === literal) this.spare[constraint.index]--;
      const isNews = before > 0 || literal === constraint.guard || !this.knows(constraint.guard);
      if (isNews && this.spare[constraint.index] <= 0) this.lookAt(constraint);
    }
    for (const waiting of this.waiting.get(literal) ?? []) if (--waiting.missing === 0) this.enqueue(waiting.inference);
  }

  private lookAt(constraint: Constraint): void {
    const { literals, guard, source, index } = constraint;
    const holding = literals.filter((literal) => this.knows(literal));
    const infer = (literal: Literal, causes: readonly Literal[]): void => {
      if (this.knows(literal) || this.knows(not(literal))) return;
      const technique = this.habits.techniqueOf(constraint, literal, this);
      this.enqueue({ literal, causes, technique, cost: technique.cost, sources: [source] });
    };
    if (this.spare[index] < 0) infer(not(guard), holding);
    else if (this.knows(guard)) for (const literal of literals) infer(not(literal), [guard, ...holding]);
  }

  private enqueue(inference: Inference): void {
    if (this.knows(inference.literal)) return;
    let lead = inference;
    for (const cause of inference.causes) {
      const earlier = this.behind(cause)?.lead;
      if (earlier && earlier.cost > lead.cost) lead = earlier;
    }
    const ready = { inference, lead };
    if (!this.habits.isUnwritten(ready)) this.toWrite.push(ready);
    else {
      this.unwritten[lead.cost] ??= [];
      this.unwritten[lead.cost].push(ready);
    }
  }
}
