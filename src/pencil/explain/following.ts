// Hands the deducer's reasons to a ledger.
import { type Literal, not } from '../../sat/literal.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Origin, Source } from '../core/provenance.ts';
import type { Technique } from '../core/technique.ts';
import { CASE_SPLIT } from './case-split.ts';
import type { Constraints, Why } from './constraints.ts';
import type { Deducer, DeducerListener } from './deducer.ts';
import { costOfWhatIf, WHAT_IF } from './grade.ts';
import type { Ledger } from './ledger.ts';
import { techniqueOf } from './naming.ts';

/** What a solver knows for sure stands at this level of the trail, or below it. */
const SOLVER_LEVEL = 1;

interface Traced {
  readonly sources: Source[];
  readonly causes: Literal[];
  /** The marks that the last supposition has led to, in order. */
  readonly chain: Literal[];
}

export class Follower implements DeducerListener {
  private readonly deducer: Deducer;
  private readonly constraints: Constraints;
  private readonly ledger: Ledger;
  /** The trail has been handed on up to here. */
  private handed = 1;
  private readonly cases: Traced[] = [];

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
      const technique = techniqueOf(why, literal, statements, formula.ruleSet);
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
    const failure = { chain, places, broken: why.source };
    this.ledger.offer({ literal, technique: WHAT_IF, cost: costOfWhatIf(length), sources, causes, failure });
  }

  caseEnded(literal: Literal | undefined): void {
    const { constraints } = this;
    const { reason } = this.deducer.formula.solver.trail;
    if (literal === undefined) this.cases.push(this.traced(constraints.whyFailed()));
    else if (reason[literal >> 1] !== NO_REASON) this.cases.push(this.traced(constraints.why(literal)));
  }

  split(literal: Literal, origin: Origin): void {
    const cases = this.cases.splice(0);
    const used = [...new Set(cases.flatMap(({ sources }) => sources))];
    const sources = [{ ...origin, rule: used[0].rule, leansOn: [] }, ...used];
    const causes = [...new Set(cases.flatMap((traced) => traced.causes))];
    this.ledger.offer({ literal, technique: CASE_SPLIT, cost: CASE_SPLIT.cost, sources, causes });
  }

  /** Follows something that rests on a supposition back to what was known without any. */
  private traced(last: Why): Traced {
    const { level, depth, reason, position } = this.deducer.formula.solver.trail;
    const sources = new Set([last.source]);
    const causes: Literal[] = [];
    const chain: Literal[] = [];
    const met = new Set(last.causes);
    for (const literal of met) {
      if (level[literal >> 1] <= SOLVER_LEVEL) causes.push(literal);
      else if (reason[literal >> 1] !== NO_REASON) {
        const why = this.constraints.why(literal);
        if (
          level[literal >> 1] === depth &&
          !this.deducer.chains.goesWithoutSaying(
            literal,
            why.causes.filter((cause) => level[cause >> 1] > 0),
          )
        )
          chain.push(literal);
        sources.add(why.source);
        for (const cause of why.causes) met.add(cause);
      }
    }
    return {
      sources: [...sources],
      causes,
      chain: chain.sort((one, other) => position[one >> 1] - position[other >> 1]),
    };
  }
}
