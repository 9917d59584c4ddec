// What a solver knows so far and why, and all that could be marked next. The deducer runs ahead, and this follows at a person's pace.
import { type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Source } from '../core/provenance.ts';
import { DEAREST, type Technique } from '../core/technique.ts';
import type { Constraint, Constraints, Why } from './constraints.ts';

/** How a what-if has failed. */
export interface Failure {
  /** The literals that it led to, in order, and how many places those are. */
  readonly chain: readonly Literal[];
  readonly places: number;
  readonly broken: Why;
}

/** One case of a split. It ends in the literal that all lead to, unless it breaks a rule. */
export interface Case {
  readonly supposed: readonly Literal[];
  readonly chain: readonly Literal[];
  readonly broken: Why | undefined;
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

export const isDear = ({ cost }: Inference): boolean => cost > DEAREST.easy;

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
  /** The leads that have been worked out since the last literal was written. */
  private readonly leads = new Map<Inference, Inference>();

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

  isWritten(literal: Literal): boolean {
    return this.written.has(literal);
  }

  /** Whether what is known uses up all that a constraint allows. */
  isTight({ index }: Constraint): boolean {
    return this.spare[index] <= 0;
  }

  /** Undefined for what is given, or has been written down. */
  behind(literal: Literal): Ready | undefined {
    return this.written.has(literal) ? undefined : this.known.get(literal);
  }

  /** All that is unwritten and comes from the same use of a technique as this. */
  sameUse(ready: Ready): Ready[] {
    const { use } = ready.inference;
    if (!use) return [ready];
    const unwritten = [...this.known.keys()].flatMap((literal) => this.behind(literal) ?? []);
    return unwritten.filter(({ inference }) => inference.use === use);
  }

  /** How many dear uses of a technique lie between what is written and this inference, itself included. */
  countDear(last: Inference): number {
    const met = new Set([last]);
    for (const { causes } of met)
      for (const behind of causes.map((cause) => this.behind(cause)))
        if (behind && isDear(behind.lead)) met.add(behind.inference);
    return new Set([...met].filter(isDear).map((inference) => inference.use ?? inference)).size;
  }

  inferenceBy(constraint: Constraint, literal: Literal, causes: readonly Literal[]): Inference {
    const technique = this.habits.techniqueOf(constraint, literal, this);
    return { literal, causes, technique, cost: technique.cost, sources: [constraint.source] };
  }

  /** Takes a literal as written down already. */
  give(literal: Literal): void {
    this.written.add(literal);
    this.leads.clear();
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
      this.toWrite = this.toWrite
        .filter(({ inference }) => !this.knows(inference.literal))
        .map((ready) => (isDear(ready.lead) ? { ...ready, lead: this.leadOf(ready.inference) } : ready));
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
    const { literals, guard, index } = constraint;
    const holding = literals.filter((literal) => this.knows(literal));
    const infer = (literal: Literal, causes: readonly Literal[]): void => {
      if (this.knows(not(literal)) || (this.knows(literal) && !this.isShortCut(literal, causes))) return;
      this.enqueue(this.inferenceBy(constraint, literal, causes));
    };
    if (this.spare[index] < 0) infer(not(guard), holding);
    else if (this.knows(guard)) for (const literal of literals) infer(not(literal), [guard, ...holding]);
  }

  /** A candidate that took real thought to strike out may since have been ruled out by a plain mark. */
  private isShortCut(literal: Literal, causes: readonly Literal[]): boolean {
    const behind = this.behind(literal);
    return behind !== undefined && isDear(behind.lead) && causes.every((cause) => this.written.has(cause));
  }

  /** A dear lead lasts only until it is written down, or a short cut is found. */
  private leadOf(inference: Inference): Inference {
    let lead = inference;
    for (const cause of inference.causes) {
      const behind = this.behind(cause);
      if (!behind) continue;
      const isCurrent = !isDear(behind.lead);
      const earlier = isCurrent ? behind.lead : (this.leads.get(behind.inference) ?? this.leadOf(behind.inference));
      if (!isCurrent) this.leads.set(behind.inference, earlier);
      if (earlier.cost > lead.cost) lead = earlier;
    }
    return lead;
  }

  private enqueue(inference: Inference): void {
    const { literal, causes } = inference;
    if (this.knows(literal)) {
      if (isDear(inference) || !this.isShortCut(literal, causes)) return;
      this.known.set(literal, { inference, lead: inference });
      this.leads.clear();
      return;
    }
    const lead = this.leadOf(inference);
    const ready = { inference, lead };
    if (!this.habits.isUnwritten(ready)) this.toWrite.push(ready);
    else {
      this.unwritten[lead.cost] ??= [];
      this.unwritten[lead.cost].push(ready);
    }
  }
}
