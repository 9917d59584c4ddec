import { not } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import type { Model } from '../core/model.ts';
import { Marks } from './marks.ts';
import { PencilSearch } from './search.ts';

/** Finds only solutions that differ where all so far agree. When it is done, they agree just where every solution does. */
export class Survey extends PencilSearch {
  protected override exclude(model: Model, latest: Answer): void {
    const { answers } = this;
    // The demand of the latest answer includes those of the earlier ones.
    if (latest !== answers.at(-1)) return;
    const marks = new Marks(model, this.board, this.ruleSet);
    const differences = marks.literals.flatMap((literal, mark) => {
      const fact = marks.factIn(latest, mark);
      const kind = marks.kindOf(mark);
      const isShown = kind === 'number' ? fact : kind === 'line' || this.ruleSet.shown.some((layer) => layer === kind);
      if (!isShown || answers.some((answer) => marks.factIn(answer, mark) !== fact)) return [];
      return fact ? not(literal) : literal;
    });
    model.solver.addClause(differences);
  }
}
