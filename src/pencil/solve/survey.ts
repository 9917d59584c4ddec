import type { Answer } from '../core/answer.ts';
import type { Formula } from './formula.ts';
import { PencilSearch } from './search.ts';

/** Finds only solutions that differ where all so far agree. When it is done, they agree just where every solution does. */
export class Survey extends PencilSearch {
  protected override exclude(formula: Formula, latest: Answer): void {
    const { answers } = this;
    // The demand of the latest answer includes those of the earlier ones.
    if (latest !== answers.at(-1)) return;
    formula.exclude(latest, (layer, index) =>
      answers.every((answer) => layer.valueIn(answer, index) === layer.valueIn(latest, index)),
    );
  }
}
