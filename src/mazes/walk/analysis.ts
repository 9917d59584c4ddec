import { type Allowance, borrowing } from '../../base/budget.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import { Choices } from '../shared/search/choices.ts';
import { courseOf, OUTSIDE, type PlacedSpace } from '../shared/search/course.ts';
import { distancesFrom, forwardLinks, reversed } from '../shared/search/distances.ts';
import { branches, countRoutes, ENOUGH_FOR_TWO_LOOKS, markShortest } from '../shared/search/routes.ts';
import type { Move } from '../shared/search/state-graph.ts';
import type { Task } from '../shared/search/task.ts';
import { gradeWalk, type Searched } from './grade.ts';

const COUNTS = ['shortestRoutes', 'oneLonger', 'twoLonger'];
/** A maze with more states than this is graded last, so that a short budget goes to the other figures. */
const MOST_STATES_GRADED_FIRST = 2 ** 15;

/** Moves that look alike are one way, whatever they do to the walker's memory. */
function* describeRoute({ space, graph }: Searched, onRoute: Uint8Array, analysis: Analysis, allow: Allowance): Task {
  const { length = 0 } = graph;
  // Whether a move is believable shows in the two after it.
  if (!space.isPlain) yield graph.findWithin(length + 1);
  const choices = new Choices(courseOf(space, graph, allow), onRoute, allow);
  const believed = (state: number, move?: number, before?: number): Move<unknown>[] =>
    space.moves(state, (next) => choices.isBelievable(state, next, move, before), ENOUGH_FOR_TWO_LOOKS);
  analysis.onRoute = choices.route.length;
  let count = 0;
  for (const state of choices.route) {
    if (graph.finished[state] === 0 && branches(believed(state)).length > 1) count++;
    yield;
  }
  analysis.choices = count;
  let forced = 0;
  for (let ways = branches(space.starts), before = OUTSIDE; ways.length === 1 && forced < length; ) {
    const [{ states }] = ways;
    ways = branches(states.flatMap((state) => believed(state, forced + 1, before)));
    [before] = states;
    if (ways.length === 1) forced++;
    yield;
  }
  analysis.forcedOpening = forced;
}

function describeFalsePath(
  { space, graph, maze }: Searched,
  onRoute: Uint8Array,
  analysis: Analysis,
  allow: Allowance,
): void {
  const course = courseOf(space, graph, allow);
  const path = new Choices(course, onRoute, allow).longestFalsePath();
  const { cells } = course;
  analysis.longestFalsePath = path?.length ?? 0;
  if (path && cells)
    analysis.falsePath = { after: path.after, from: maze.stop(cells[path.from]), to: maze.stop(cells[path.to]) };
}

/** The figures of any space of states. Those that need only the states near the start come first, in case it is endless. */
export function* analyse(
  searched: Searched,
  spaceOf: (allow: Allowance) => PlacedSpace,
  analysis: Analysis,
  allow: Allowance,
): Task {
  const { space, graph, maze } = searched;
  const grade = (mostStates?: number): void => {
    const figures = Object.entries(gradeWalk(maze, spaceOf, allow, mostStates) ?? {});
    for (const [name, figure] of figures) if (figure !== undefined) analysis[name] = figure;
  };
  yield graph.findAll(true);
  const { length } = graph;
  const onRoute = length === undefined ? undefined : markShortest(graph, allow);
  if (onRoute) yield describeRoute(searched, onRoute, analysis, allow);
  else Object.assign(analysis, { onRoute: 0, choices: 0 });
  if (onRoute && graph.size <= MOST_STATES_GRADED_FIRST) grade(MOST_STATES_GRADED_FIRST);
  yield graph.findAll(false);
  analysis.states = graph.size;
  const toFinish = distancesFrom(graph.finished, reversed(forwardLinks(graph), allow), allow);
  analysis.trapped = toFinish.reduce((count, moves) => count + Number(moves < 0), 0);
  if (!onRoute || length === undefined) return;
  borrowing(allow, (lent) => describeFalsePath(searched, onRoute, analysis, lent));
  yield countRoutes(space, toFinish, length + 2, allow, (moves, count) => {
    if (moves >= length) analysis[COUNTS[moves - length]] = count <= 2n ** 53n ? Number(count) : String(count);
  });
  if (analysis.score === undefined) grade();
}
