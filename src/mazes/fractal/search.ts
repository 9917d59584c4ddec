import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { asLength } from '../../base/length.ts';
import type { Solution } from '../../core/solution.ts';
import type { Task } from '../shared/search/task.ts';
import type { Found } from '../shared/search.ts';
import { explainEndlessDescent } from './argument.ts';
import { Closure } from './engine/closure.ts';
import { Routes } from './engine/routes.ts';
import { Summary } from './engine/summary.ts';
import type { Fractal } from './fractal.ts';
import { judgeSolution } from './judge.ts';
import { fold, MOST_MOVES_LISTED, unfold } from './solution.ts';

/** The least depth is the number of levels that it takes to connect start and finish. */
function* findDepth({ circuit, ends }: Fractal, allow: Allowance, found: Found): Task {
  const closure = new Closure(circuit, allow);
  let depth = -1;
  yield closure.climb(() => {
    depth++;
    return closure.solution(ends) !== undefined;
  });
  if (closure.solution(ends)) found.findings.depth = depth;
}

export function* searchFractal(fractal: Fractal, wanted: number, allow: Allowance, found: Found): Task {
  const { circuit, ends } = fractal;
  if (!ends.isInAnyCopy) yield findDepth(fractal, allow, found);
  if (ends.isInAnyCopy || found.findings.depth !== undefined) {
    const summary = new Summary(circuit, wanted, allow);
    yield summary.complete();
    const routes = new Routes(summary.crossings, ends, wanted, allow);
    yield routes.find();
    const { length, count } = routes;
    if (length !== undefined) {
      found.findings.length = asLength(length);
      found.counted = count;
      for (let rank = 0; rank < count; rank++) {
        const solution: Solution = {};
        const legs = routes.legs(rank);
        yield length > MOST_MOVES_LISTED
          ? fold(fractal, summary, legs, length, allow, solution)
          : unfold(fractal, summary, legs, allow, solution);
        const judged = judgeSolution(fractal, { ...solution });
        if (judged.mistakes.length > 0 || judged.length !== asLength(length))
          throw new RuleError('the search and the rules of fractal disagree on a route');
        found.solutions.push(solution);
      }
      return;
    }
    if (!ends.isInAnyCopy) throw new RuleError('the two searches of fractal disagree on whether there is a route');
  }
  if (fractal.allows !== 'finite')
    yield explainEndlessDescent(fractal, allow, (argument) => found.solutions.push({ argument }));
}
