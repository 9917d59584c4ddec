import type { Difficulty } from '../../core/making.ts';
import type { Answer } from '../core/answer.ts';
import { DEAREST, gradeOfCost, type Technique } from '../core/technique.ts';
import { type Deducer, REACH } from './deducer.ts';

/** By the length of a what-if. Its cost is of the grade that reaches so far. */
const COSTS = [3, 3, 3, 5, 6, 8, 9];
export const costOfWhatIf = (length: number): number => COSTS[length] ?? length + 3;

export const WHAT_IF: Technique = {
  name: 'what-if',
  cost: 3,
  says: 'Suppose the opposite, and follow it until a rule is broken.',
};
export const CASE_ANALYSIS: Technique = {
  name: 'case analysis',
  cost: 3,
  says: 'Try the few ways round one clue, or two that are near each other. The others break a rule at once.',
};
export const SEARCH: Technique = {
  name: 'search',
  cost: 30,
  says: 'No technique applies and no single what-if fails, so a search has supplied this mark.',
};

/** A point at which easy reasoning has stopped, and what has got it going again. */
export interface Rung {
  readonly grade: Difficulty;
  readonly cost: number;
  readonly technique: Technique;
  /** The size of the trail at that point. */
  readonly stall: number;
  /** Only for a search, which is yielded before its mark is made. */
  readonly statement?: number;
}

/** A named technique comes before a what-if of its grade. */
function nextRung(deducer: Deducer): Omit<Rung, 'grade' | 'stall'> | undefined {
  let tried = -1;
  for (const grade of ['medium', 'hard', 'extreme'] as const) {
    const technique = deducer.useTechnique(tried, DEAREST[grade]);
    if (technique) return { technique, cost: technique.cost };
    const length = deducer.refuteShortest(REACH[grade]);
    if (length !== undefined) return { technique: WHAT_IF, cost: costOfWhatIf(length) };
    if (grade === 'hard' && deducer.refuteByPatterns()) return { technique: WHAT_IF, cost: DEAREST.hard };
    tried = DEAREST[grade];
  }
  return undefined;
}

/** Solves a puzzle by the easiest reasoning each time. Without its solution, it stops where a search would be needed. */
export function* climb(deducer: Deducer, solution: Answer | undefined): Generator<Rung> {
  const { statements, formula } = deducer;
  while (deducer.isConsistent) {
    do deducer.sweep(REACH.easy);
    while (deducer.sweep(REACH.easy, true));
    const open = deducer.open();
    if (open.length === 0) return;
    const stall = formula.solver.trail.size;
    const rung = nextRung(deducer);
    if (rung) {
      yield { ...rung, stall, grade: gradeOfCost(rung.cost) };
      continue;
    }
    if (!solution) return;
    const mark = open.find((statement) => statements.factIn(solution, statement)) ?? open[0];
    const statement = 2 * mark + Number(!statements.factIn(solution, mark));
    yield { grade: 'extreme', cost: SEARCH.cost, technique: SEARCH, stall, statement };
    deducer.affirm(statement);
  }
}
