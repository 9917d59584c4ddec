import type { Allowance } from '../../base/budget.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import { distancesFrom, forwardLinks, reversed } from '../shared/search/distances.ts';
import { branches, countRoutes, markShortest, movesFrom } from '../shared/search/routes.ts';
import type { Space, StateGraph } from '../shared/search/state-graph.ts';
import type { Task } from '../shared/search/task.ts';

const COUNTS = ['shortestRoutes', 'oneLonger', 'twoLonger'];
/** A plain space has at most two moves with one look. */
const ENOUGH_FOR_A_CHOICE = 3;

const always = (): boolean => true;

function countWhere(size: number, test: (index: number) => boolean): number {
  let count = 0;
  for (let index = 0; index < size; index++) if (test(index)) count++;
  return count;
}

function* describeRoute(space: Space<unknown>, graph: StateGraph, onRoute: Uint8Array, analysis: Analysis): Task {
  const waysFrom = (states: number[]): { states: number[] }[] =>
    branches(movesFrom(space, states, always, ENOUGH_FOR_A_CHOICE));
  analysis.onRoute = countWhere(onRoute.length, (state) => onRoute[state] === 1);
  let choices = 0;
  for (let state = onRoute.indexOf(1); state >= 0; state = onRoute.indexOf(1, state + 1)) {
    if (graph.finished[state] === 0 && waysFrom([state]).length > 1) choices++;
    yield;
  }
  analysis.choices = choices;
  let forced = 0;
  for (let ways: { states: number[] }[] = branches(space.starts); ways.length === 1 && forced !== graph.length; ) {
    ways = waysFrom(ways[0].states);
    if (ways.length === 1) forced++;
    yield;
  }
  analysis.forcedOpening = forced;
}

/** The figures of any space of states. Those that need only the shortest routes come first, in case it is endless. */
export function* analyse(space: Space<unknown>, graph: StateGraph, analysis: Analysis, allow: Allowance): Task {
  yield graph.findAll(true);
  const { length } = graph;
  const onRoute = length === undefined ? undefined : markShortest(graph, allow);
  if (onRoute) yield describeRoute(space, graph, onRoute, analysis);
  else Object.assign(analysis, { onRoute: 0, choices: 0 });
  yield graph.findAll(false);
  const { size, finished } = graph;
  analysis.states = size;
  const toFinish = distancesFrom(finished, reversed(forwardLinks(graph), allow), allow);
  analysis.trapped = countWhere(size, (state) => toFinish[state] < 0);
  if (!onRoute || length === undefined) return;
  const astray = distancesFrom(onRoute, forwardLinks(graph), allow);
  analysis.longestFalsePath = astray.reduce(
    (most, moves, state) => (finished[state] ? most : Math.max(most, moves)),
    0,
  );
  yield countRoutes(space, toFinish, length + 2, allow, (moves, count) => {
    if (moves >= length) analysis[COUNTS[moves - length]] = count <= 2n ** 53n ? Number(count) : String(count);
  });
}
