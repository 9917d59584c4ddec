import type { Allowance } from '../../base/budget.ts';
import type { Solution } from '../../core/solution.ts';
import { tiesOf } from '../../core/ties.ts';
import { findTiedMoves, listRoutes } from '../shared/search/routes.ts';
import { type Space, StateGraph } from '../shared/search/state-graph.ts';
import type { Task } from '../shared/search/task.ts';
import type { Found } from '../shared/search.ts';

/**
 * Finds the length of the shortest routes through a space, up to `wanted` of them, and how they differ. A plain space
 * stops when it has enough routes to tell that there are several, and so can say how only if it `needsTies`.
 */
export function* findShortest<Step>(
  space: Space<Step>,
  wanted: number,
  allow: Allowance,
  found: Found,
  solutionOf: (steps: Step[]) => Solution,
  needsTies = false,
): Task {
  const graph = new StateGraph(space, allow);
  // The length is proved as soon as one route arrives, even if the budget ends before its rivals are known.
  Object.defineProperty(found.findings, 'length', { get: () => graph.length, enumerable: true });
  yield graph.findShortest(needsTies ? Number.POSITIVE_INFINITY : wanted);
  yield listRoutes(space, graph, wanted, allow, (steps) => found.solutions.push(solutionOf(steps)));
  if (graph.length === undefined || found.solutions.length < 2 || graph.arrivalsWanted <= 0) return;
  const moves: number[] = [];
  yield findTiedMoves(space, graph, allow, (move) => moves.push(move));
  found.findings.ties = tiesOf(moves, graph.length);
}
