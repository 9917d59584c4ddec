// The ways of finding answers to compare on. Each stops when the comparison's effort is spent.
import { not } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import type { Rule } from '../core/rule.ts';
import type { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';
import { type Comparison, literalOf } from './comparison.ts';

/** The sides of the squares of cells within which an answer is changed. */
const WINDOWS = [2, 3, 4];

/** Goes through the answers of a formula. Returns whether there are no more. */
function exhaust(comparison: Comparison, formula: Formula): boolean {
  for (;;) {
    const answer = comparison.next(formula);
    if (typeof answer === 'string') return answer === 'unsatisfiable';
    comparison.dismiss(formula, answer);
  }
}

/**
 * Solves the puzzle with the checks of some rules in place of their constraints. If that comes to an end, which it
 * returns, then those constraints hide no solution.
 */
export function solveByChecks(comparison: Comparison, omitted: readonly Rule[], near: Answer | undefined): boolean {
  return borrowing(comparison.audit.allow, (allow) => {
    const formula = comparison.formulaWithout(omitted, allow, near);
    if (near) formula.solver.prefer(comparison.entriesOf(near).map((entry) => literalOf(formula, entry)));
    return (
      exhaust(comparison, formula) && formula.vagueLiterals().every((literal) => literal === formula.builder.never)
    );
  });
}

/** Tries each other value in each place of a solution. */
export function changeOnePlace(comparison: Comparison, solution: Answer): void {
  const entries = comparison.entriesOf(solution);
  for (const [spot, own] of comparison.audit.random.shuffled(entries)) {
    for (const value of spot.layer.values(comparison.board)) {
      if (comparison.effort <= 0) return;
      if (value !== own) comparison.judge(comparison.answerOf([...entries, [spot, value]]));
    }
  }
}

/** Tries all that the other rules allow within each small square of a solution, which also bends a loop. */
export function changeWindows(comparison: Comparison, solution: Answer): void {
  const { board, audit } = comparison;
  borrowing(audit.allow, (allow) => {
    const formula = comparison.formulaWithout(audit.suspects, allow, solution);
    const entries = comparison.entriesOf(solution);
    for (const side of WINDOWS) {
      for (const corner of audit.random.shuffled(board.cells())) {
        const window = board.rectangle(...board.point(corner), side, side);
        if (window.length < side * side) continue;
        const outside = entries.filter(([{ cell }]) => !window.includes(cell));
        formula.solver.assume(outside.map((entry) => literalOf(formula, entry)));
        if (!exhaust(comparison, formula)) return;
      }
    }
  });
}

/** The literals of a random value for each place, in a random order. */
function anyLiterals({ board, spots, audit: { random } }: Comparison, formula: Formula): number[] {
  return random.shuffled(spots).map((spot) => literalOf(formula, [spot, random.pick(spot.layer.values(board))]));
}

/** Compares on a few of the many answers that the checks accept on a board with few clues. */
export function sample(comparison: Comparison, wanted: number): void {
  const { suspects, allow } = comparison.audit;
  borrowing(allow, (borrowed) => {
    const formula = comparison.formulaWithout(suspects, borrowed);
    formula.solver.prefer(anyLiterals(comparison, formula));
    for (let found = 0; found < wanted; ) {
      const answer = comparison.next(formula);
      if (typeof answer === 'string') return;
      if (!comparison.dismiss(formula, answer)) continue;
      found++;
      formula.solver.tryFirst(anyLiterals(comparison, formula));
    }
  });
}

/** Random answers that obey all the rules but the setter's. */
export function randomAnswers(comparison: Comparison, wanted: number): Answer[] {
  const { suspects, allow } = comparison.audit;
  return borrowing(allow, (borrowed) => {
    const formula = comparison.formulaWithout(suspects, borrowed);
    const answers: Answer[] = [];
    formula.solver.prefer(anyLiterals(comparison, formula));
    while (answers.length < wanted) {
      const answer = comparison.next(formula);
      if (typeof answer === 'string') break;
      answers.push(answer);
      formula.solver.addClause(comparison.entriesOf(answer).map((entry) => not(literalOf(formula, entry))));
      formula.solver.tryFirst(anyLiterals(comparison, formula));
    }
    return answers;
  });
}
