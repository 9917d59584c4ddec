// Hands the deducer's reasons to a ledger.
import { type Literal, not } from '../../sat/literal.ts';
import { NO_REASON } from '../../sat/trail.ts';
import { CUT_CELL } from '../core/basic-techniques.ts';
import type { Origin, Source } from '../core/provenance.ts';
import type { Technique } from '../core/technique.ts';
import { CASE_SPLIT } from './case-split.ts';
import type { Constraints, Why } from './constraints.ts';
import type { Deducer, DeducerListener } from './deducer.ts';
import { costOfWhatIf, WHAT_IF } from './grade.ts';
import type { Case, Ledger } from './ledger.ts';
import { isCutCell, techniqueOf } from './naming.ts';

/** What a solver knows for sure stands at this level of the trail, or below it. */
const SOLVER_LEVEL = 1;

interface Traced {
  readonly sources: Source[];
  readonly causes: Literal[];
  /** The suppositions that it needs, and the marks that those have led to, in order. */
  readonly supposed: Literal[];
  readonly chain: Literal[];
}

export class Follower implements DeducerListener {
  private readonly deducer: Deducer;
  private readonly constraints: Constraints;
  private readonly ledger: Ledger;
  /** The trail has been handed on up to here. */
  private handed = 1;
  private readonly cases: (Traced & Case)[] = [];

  constructor(deducer: Deducer, constraints: Constraints, ledger: Ledger) {
    this.deducer = deducer;
    this.constraints = constraints;
    this.ledger = ledger;
  }

  /** The ledger works out for itself what clauses and counts force, but not what propagators do. */
  catchUp(): void {
    const { statements, formula } = this.deducer;
    const { trail } = formula.solver;
    for (const end = trail.sizeAt(1); this.handed < end; this.handed++) {
      const literal = trail.literals[this.handed];
      const why = this.constraints.whyPropagated(literal);
      if (!why) continue;
      const isCut = why.source.technique === undefined && isCutCell(why, literal, formula);
      const technique = isCut ? CUT_CELL : techniqueOf(why, literal, statements, formula.ruleSet);
      this.ledger.offer({ literal, technique, cost: technique.cost, sources: [why.source], causes: why.causes });
    }
  }

  forced(literal: Literal, technique: Technique): void {
    const { sources, causes } = this.traced(this.constraints.why(literal));
    this.ledger.offer({ literal, technique, cost: technique.cost, sources, causes });
  }

  found(marks: readonly Literal[], causes: readonly Literal[], sources: readonly Source[], technique: Technique): void {
    for (const literal of marks)
      this.ledger.offer({ literal, technique, cost: technique.cost, sources, causes, use: sources });
  }

  refuted(statement: number, length: number, places: number): void {
    const why = this.constraints.whyFailed();
    const { sources, causes, chain } = this.traced(why);
    const literal = not(this.deducer.statements.literalOf(statement));
    const failure = { chain, places, broken: why };
    this.ledger.offer({ literal, technique: WHAT_IF, cost: costOfWhatIf(length), sources, causes, failure });
  }

  caseEnded(literal: Literal | undefined): void {
    const { constraints } = this;
    const { reason } = this.deducer.formula.solver.trail;
    if (literal !== undefined && reason[literal >> 1] === NO_REASON) return;
    const why = literal === undefined ? constraints.whyFailed() : constraints.why(literal);
    this.cases.push({ ...this.traced(why), broken: literal === undefined ? why : undefined });
  }

  split(literal: Literal, origin: Origin): void {
    const cases = this.cases.splice(0);
    const used = [...new Set(cases.flatMap(({ sources }) => sources))];
    const sources = [{ ...origin, rule: used[0].rule, leansOn: [] }, ...used];
    const causes = [...new Set(cases.flatMap((traced) => traced.causes))];
    this.ledger.offer({ literal, technique: CASE_SPLIT, cost: CASE_SPLIT.cost, sources, causes, cases });
  }

  /** Follows something that rests on a supposition back to what was known without any. */
  private traced(last: Why): Traced {
    const { level, reason, position } = this.deducer.formula.solver.trail;
    const sources = new Set([last.source]);
    const causes: Literal[] = [];
    const supposed: Literal[] = [];
    const chain: Literal[] = [];
    const met = new Set(last.causes);
    for (const literal of met) {
      if (level[literal >> 1] <= SOLVER_LEVEL) causes.push(literal);
      else if (reason[literal >> 1] === NO_REASON) supposed.push(literal);
      else {
        const why = this.constraints.why(literal);
        const marks = why.causes.filter((cause) => level[cause >> 1] > 0);
        if (!this.deducer.chains.goesWithoutSaying(literal, marks)) chain.push(literal);
        sources.add(why.source);
        for (const cause of why.causes) met.add(cause);
      }
    }
    const byTime = (one: Literal, other: Literal): number => position[one >> 1] - position[other >> 1];
    return { sources: [...sources], causes, supposed: supposed.sort(byTime), chain: chain.sort(byTime) };
  }
}
