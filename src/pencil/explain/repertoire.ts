// The techniques that a type's rules bring, and those that any type has.
import { IntegerStack } from '../../base/integer-stack.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Fact } from '../core/answer.ts';
import type { Builder } from '../core/builder.ts';
import type { Model } from '../core/model.ts';
import type { Provenance, Source } from '../core/provenance.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { DEAREST, type Finder, type Technique } from '../core/technique.ts';
import type { Formula } from '../solve/formula.ts';
import type { Statements } from '../solve/statements.ts';
import { CASE_SPLIT, type CaseListener, CaseSplitter } from './case-split.ts';
import type { Chains } from './chains.ts';
import { countingTechniques, OpenCounts } from './counting.ts';

/** A technique of one of a type's rules, with the places of that rule and of those that it rests on. */
interface Known extends Pick<Source, 'rule' | 'leansOn'> {
  readonly technique: Technique;
}

/** Is told why each mark holds, before it is made. */
export interface Listener extends CaseListener {
  /** A pattern has forced this literal. The trail still has all that led to it, at its last level. */
  forced(literal: Literal, technique: Technique): void;
  found(marks: readonly Literal[], causes: readonly Literal[], sources: readonly Source[], technique: Technique): void;
}

interface Tool {
  readonly technique: Technique;
  /** The literals that follow by it from the marks so far. */
  use(statements: Statements, chains: Chains, listener: Listener | undefined): Literal[];
}

function techniquesOfRules({ rules }: RuleSet): Known[] {
  // A rule that a key switches on may not hold, and one with hidden numbers says less than its name.
  const placeOf = (name: string): number =>
    rules.findIndex((rule) => rule.name === name && rule.parameters && !rule.switchedBy);
  return rules.flatMap(({ techniques = [] }, rule) =>
    techniques.flatMap((technique) => {
      const leansOn = (technique.needs ?? []).map(placeOf);
      return leansOn.includes(-1) ? [] : { technique, rule, leansOn };
    }),
  );
}

export const hasCandidates = ({ layers }: RuleSet): boolean => layers.some((layer) => layer.hasCandidates);

/** All that are not plain uses of a rule. */
export const techniquesOf = (ruleSet: RuleSet): Technique[] => [
  ...techniquesOfRules(ruleSet).map(({ technique }) => technique),
  ...countingTechniques(hasCandidates(ruleSet)),
  CASE_SPLIT,
];

/** Easy patterns become part of the formula. Any other technique waits until it is asked for. */
export class Repertoire {
  /** The cheapest first. */
  readonly tools: Tool[] = [];
  /** The literals that switch those patterns on. */
  readonly guards: Literal[] = [];
  private readonly formula: Formula;
  private readonly provenance: Provenance;
  private counts: { size: number; open: OpenCounts } | undefined;

  constructor(formula: Formula, provenance: Provenance, dearest: number) {
    this.formula = formula;
    this.provenance = provenance;
    const { ruleSet, builder } = formula;
    const { board } = builder;
    const model = builder as Builder as Model;
    const known = techniquesOfRules(ruleSet).filter(({ technique }) => technique.cost <= dearest);
    ruleSet.each((_rule, index) => {
      for (const { technique, rule, leansOn } of known.filter((own) => own.rule === index)) {
        provenance.begin(rule, leansOn);
        const { constrain, finder, cost } = technique;
        const state = (): void =>
          builder.from({ clues: [] }, () => builder.by(technique, () => constrain?.call(technique, model, board)));
        if (finder) this.addFinder(technique, finder(model, board), { rule, leansOn, technique });
        else if (cost <= DEAREST.easy) state();
        else
          this.addPattern(
            technique,
            formula.solver.dormantly(() => builder.switched(state)),
          );
      }
    });
    for (const technique of countingTechniques(hasCandidates(ruleSet)).filter(({ cost }) => cost <= dearest))
      this.addFinder(technique, (_factOf, statements) => technique.find(this.openCounts(statements)));
    if (CASE_SPLIT.cost <= dearest) this.addCaseSplit();
    this.tools.sort((one, other) => one.technique.cost - other.technique.cost);
  }

  /** The marks so far have been taken back, so a trail of the same size may hold others. */
  forget(): void {
    this.counts = undefined;
  }

  private readonly factOf = (literal: Literal): Fact => {
    const value = this.formula.solver.trail.value[literal];
    return value === 0 ? undefined : value > 0;
  };

  private openCounts(statements: Statements): OpenCounts {
    const { size, value } = this.formula.solver.trail;
    if (this.counts?.size !== size)
      this.counts = { size, open: new OpenCounts(this.provenance.limits, statements, value) };
    return this.counts.open;
  }

  private addCaseSplit(): void {
    let splitter: CaseSplitter | undefined;
    const use: Tool['use'] = (statements, chains, listener) => {
      splitter ??= new CaseSplitter(this.formula, statements, chains);
      return splitter.use(listener);
    };
    this.tools.push({ technique: CASE_SPLIT, use });
  }

  private addFinder(
    technique: Technique,
    find: (factOf: Parameters<Finder>[0], statements: Statements) => ReturnType<Finder>,
    own?: Source,
  ): void {
    const use: Tool['use'] = (statements, _chains, listener) =>
      find(this.factOf, statements).flatMap(({ marks, causes, origins }) => {
        const open = marks.filter((literal) => this.factOf(literal) !== true);
        const sources = origins.map((origin) => ({ leansOn: [], rule: 0, ...own, ...origin, technique }));
        if (open.length > 0)
          listener?.found(open, causes, own ? [{ ...own, clues: [] }, ...sources] : sources, technique);
        return open;
      });
    this.tools.push({ technique, use });
  }

  /** A pattern is switched on for a moment. Only its own marks are kept, and what follows from those is found afresh. */
  private addPattern(technique: Technique, guard: Literal): void {
    const { solver } = this.formula;
    const { trail } = solver;
    const causes = new IntegerStack();
    this.guards.push(guard);
    const use: Tool['use'] = (statements, _chains, listener) => {
      const start = trail.size;
      if (trail.value[guard] !== 0) return [];
      solver.wake();
      solver.suppose(guard);
      const marks: Literal[] = [];
      const afterMark = new Set<Literal>();
      for (const literal of trail.literals.subarray(start + 1, trail.size)) {
        causes.size = 0;
        solver.addCauses(literal, causes);
        let isLater = false;
        for (let index = 0; index < causes.size; index++) isLater ||= afterMark.has(causes.items[index]);
        const isMark = statements.statementOf(literal) !== undefined;
        if (isLater || isMark) afterMark.add(literal);
        if (isLater || !isMark) continue;
        marks.push(literal);
        listener?.forced(literal, technique);
      }
      solver.retract();
      return marks;
    };
    this.tools.push({ technique, use });
  }
}
