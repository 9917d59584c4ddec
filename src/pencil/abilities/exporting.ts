// A pencil puzzle as a formula for another solver.
import type { Allowance } from '../../base/budget.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Answer } from '../core/answer.ts';
import { formatDimacs } from '../plain/dimacs.ts';
import { differenceFrom, plainFormula } from '../plain/plain-formula.ts';
import { PencilSearch } from '../solve/search.ts';
import { pencilTypeOf } from '../type.ts';

const STEPS_PER_CLOCK = 256;

function firstAnswer(puzzle: Puzzle, allow: Allowance): Answer | undefined {
  const { ruleSet } = pencilTypeOf(puzzle);
  const search = new PencilSearch(ruleSet, undefined, ruleSet.board(puzzle), 1, allow);
  while (search.run(STEPS_PER_CLOCK) === 'paused') allow(0);
  return search.answers[0];
}

export function dimacsOf(puzzle: Puzzle, excludesSolution: boolean, allow: Allowance): string {
  const { ruleSet } = pencilTypeOf(puzzle);
  const board = ruleSet.board(puzzle);
  const formula = plainFormula(ruleSet, board, allow);
  if (!excludesSolution) return formatDimacs(formula, board, 'If this is unsatisfiable, the puzzle has no solution.');
  const answer = firstAnswer(puzzle, allow);
  if (!answer)
    return formatDimacs(formula, board, 'No solution was found to leave out. If this is unsatisfiable, there is none.');
  formula.cnf.write(differenceFrom(answer, formula.statements));
  return formatDimacs(
    formula,
    board,
    'The last clause leaves out one solution. If this is unsatisfiable, there is no other.',
  );
}
