import type { Allowance } from '../../base/budget.ts';
import type { Solution } from '../../core/solution.ts';
import { listRoutes } from '../shared/search/routes.ts';
import { type Space, StateGraph } from '../shared/search/state-graph.ts';
import type { Task } from '../shared/search/task.ts';
import type { Found } from '../shared/search.ts';

/** Finds the length of the shortest routes through a space, and up to `wanted` of them. */
export function* findShortest<Step>(
  space: Space<Step>,
  wanted: number,
  allow: Allowance,
  found: Found,
  solutionOf: (steps: Step[]) => Solution,
): Task {
  const graph = new StateGraph(space, allow);
  // The length is proved as soon as one route arrives, even if the budget ends before its rivals are known.
  Object.defineProperty(found.findings, 'length', { get: () => graph.length, enumerable: true });
  yield graph.findShortest(wanted);
  yield listRoutes(space, graph, wanted, allow, (steps) => found.solutions.push(solutionOf(steps)));
}
