// A rival is a second solution. The solver finds one, or shows that there is none, far sooner than reasoning comes to an end.

import type { Allowance } from '../../base/budget.ts';
import { flattened } from '../../base/lists.ts';
import type { Literal } from '../../sat/literal.ts';
import { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { isSatisfiable } from './settle.ts';
import { addSwitches, areSwitchable } from './switches.ts';
import { type Weakening, weakened } from './weakenings.ts';

/** A puzzle that takes a longer search than this is too hard for anyone, and counts as having a rival. */
const STEPS_PER_CELL = 20;

/** Gives some work a formula whose solutions are the rivals of the candidate's answer. */
function withRivals<Result>(
  context: PencilContext,
  candidate: Candidate,
  work: (formula: Formula, allow: Allowance) => Result,
): Result {
  const { ruleSet, sheet } = context;
  const board = sheet.board(candidate);
  return borrowing(context.allow, (allow) => {
    const formula = new Formula(ruleSet, board, allow, { detail: ruleSet.detailOf(candidate.answer, board) });
    formula.constrain();
    formula.exclude(candidate.answer);
    formula.solver.prefer(formula.literalsOf(candidate.answer));
    const result = work(formula, allow);
    context.effort += formula.solver.trail.effort;
    return result;
  });
}

const hasNone = (formula: Formula, allow: Allowance): boolean =>
  isSatisfiable(formula, STEPS_PER_CELL * formula.board.size, allow) === false;

export const isUnique = (context: PencilContext, candidate: Candidate): boolean =>
  withRivals(context, candidate, hasNone);

/** The weakenings that leave one solution, made one after another or else each alone. Their clues must be switchable. */
export function keepingUnique(
  context: PencilContext,
  candidate: Candidate,
  weakenings: readonly Weakening[],
  { isEachAlone = false } = {},
): Weakening[] {
  const slots = flattened(weakenings).map(([slot]) => slot);
  return withRivals(context, weakened(candidate, flattened(weakenings)), (formula, allow) => {
    const { solver } = formula;
    const switches = addSwitches(context, formula, candidate, slots);
    let given = slots;
    /** The switches that the last proof rested on. */
    let needed: ReadonlySet<Literal> | undefined;
    return weakenings.filter((weakening) => {
      const own = weakening.map(([slot]) => slot);
      const others = given.filter((slot) => !own.includes(slot));
      if (own.some((slot) => needed?.has(switches[slot]) ?? true)) {
        solver.assume(others.map((slot) => switches[slot]));
        if (!hasNone(formula, allow)) {
          if (!isEachAlone) for (const slot of own) solver.addClause([switches[slot]]);
          return false;
        }
        needed = new Set(solver.failedAssumptions);
      }
      if (!isEachAlone) given = others;
      return true;
    });
  });
}

/** The weakenings that leave one solution, each by itself. */
export const eachKeepingUnique = (
  context: PencilContext,
  candidate: Candidate,
  weakenings: readonly Weakening[],
): Weakening[] =>
  areSwitchable(context, candidate, weakenings)
    ? keepingUnique(context, candidate, weakenings, { isEachAlone: true })
    : weakenings.filter((weakening) => isUnique(context, weakened(candidate, weakening)));
