// What goes unwritten keeps the first reason that was found for it. By the time it is used, the marks made since often give
// it from far fewer clues, as for the last cell of a sum.
import { type Literal, not } from '../../sat/literal.ts';
import type { Source } from '../core/provenance.ts';
import type { Constraint, Constraints } from './constraints.ts';
import type { Inference, Ledger } from './ledger.ts';

type Reasons = Map<Literal, Inference>;

/** Derives known literals afresh from the written ones. */
class Derivation {
  private readonly ledger: Ledger;
  private readonly constraints: Constraints;
  /** What a rule shows at once, with no clue. */
  private readonly direct = new Map<Literal, Inference | undefined>();

  constructor(ledger: Ledger, constraints: Constraints) {
    this.ledger = ledger;
    this.constraints = constraints;
  }

  /** Undefined if these sources do not lead to all the targets. */
  by(sources: readonly Source[], targets: readonly Literal[]): Reasons | undefined {
    const { ledger, constraints } = this;
    const reasons: Reasons = new Map();
    const holds = (literal: Literal): boolean => {
      if (ledger.isWritten(literal) || reasons.has(literal)) return true;
      const direct = this.directly(literal);
      if (direct) reasons.set(literal, direct);
      return direct !== undefined;
    };
    let waiting = sources.flatMap((source) => constraints.statedBy(source).filter((own) => ledger.isTight(own)));
    while (!targets.every(holds)) {
      const idle = waiting.filter((constraint) => {
        const holding = constraint.literals.filter(holds);
        if (holding.length < constraint.most || !holds(constraint.guard)) return true;
        for (const literal of constraint.literals.map(not))
          if (ledger.knows(literal) && !holds(literal))
            reasons.set(literal, ledger.inferenceBy(constraint, literal, [constraint.guard, ...holding]));
        return false;
      });
      if (idle.length === waiting.length) return undefined;
      waiting = idle;
    }
    return reasons;
  }

  private directly(literal: Literal): Inference | undefined {
    const { ledger, direct } = this;
    if (direct.has(literal) || !ledger.knows(literal)) return direct.get(literal);
    const writtenIn = ({ literals }: Constraint): Literal[] => literals.filter((other) => ledger.isWritten(other));
    const constraint = this.constraints
      .having(not(literal))
      .find((own) => !own.source.clues && ledger.isWritten(own.guard) && writtenIn(own).length >= own.most);
    direct.set(
      literal,
      constraint && ledger.inferenceBy(constraint, literal, [constraint.guard, ...writtenIn(constraint)]),
    );
    return direct.get(literal);
  }
}

/**
 * Other reasons for the causes of these inferences, by as few clues as will do. `sources` are those of their first reasons,
 * the nearest first. Undefined if no clue can be spared, or if fewer than `leastSpare` are cited besides the inferences' own.
 */
export function byFewestClues(
  inferences: readonly Inference[],
  sources: readonly Source[],
  ledger: Ledger,
  constraints: Constraints,
  leastSpare: number,
): Reasons | undefined {
  const own = new Set(inferences.flatMap((inference) => inference.sources));
  const spare = sources.filter((source) => source.clues?.length && !own.has(source));
  if (spare.length < leastSpare) return undefined;
  const targets = inferences.flatMap(({ causes }) => causes);
  const derivation = new Derivation(ledger, constraints);
  let kept = sources;
  let best = derivation.by(
    sources.filter((source) => !spare.includes(source)),
    targets,
  );
  for (const source of best ? [] : spare.reverse()) {
    const fewer = kept.filter((other) => other !== source);
    const reasons = derivation.by(fewer, targets);
    if (!reasons) continue;
    kept = fewer;
    best = reasons;
  }
  return best;
}
