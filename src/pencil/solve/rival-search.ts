import type { Allowance } from '../../base/budget.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { Formula } from './formula.ts';
import { PencilSearch } from './search.ts';

/** Looks for a second solution where one is known. Most are much like the first, so it looks near that. */
export class RivalSearch extends PencilSearch {
  constructor(ruleSet: RuleSet, board: Board, known: Answer, allow: Allowance) {
    super(ruleSet, undefined, board, 1, allow);
    this.answers.push(known);
  }

  protected override exclude(formula: Formula, answer: Answer): void {
    formula.exclude(answer);
    formula.solver.prefer(formula.literalsOf(answer));
  }
}
