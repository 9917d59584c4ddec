// The figures of a draft that the generator steers by. They are those of the analysis, found more roughly and far faster.
import type { Allowance } from '../../base/budget.ts';
import type { MazeDifficulty } from '../../core/making.ts';
import type { Maze } from '../shared/board/maze.ts';
import { Choices } from '../shared/search/choices.ts';
import { type Course, courseOf, type PlacedSpace } from '../shared/search/course.ts';
import { listRoutes, markShortest } from '../shared/search/routes.ts';
import { StateGraph } from '../shared/search/state-graph.ts';
import { runToEnd } from '../shared/search/task.ts';
import {
  backwardCourse,
  backwardEffort,
  type Efforts,
  forwardEffort,
  horizonOf,
  type Searched,
  searchUpTo,
} from './grade.ts';

const MOST_RIVALS_LISTED = 4;
const RUNS = 12;
/** Where a solver who works backwards has more states to consider, that way is hardly ever easy. */
const MOST_SUPPOSED_PER_CELL = 12;

/** @internal */
export interface Surveyed extends PlacedSpace {
  /** What makes a route dull, as a count. */
  dullness?(steps: readonly unknown[]): number;
}

export interface Survey {
  readonly length: number | undefined;
  readonly states: number;
  readonly onRoute: number;
  /** 0 if one route is shortest, and higher the more its rivals differ from it. */
  readonly rivals: number;
  readonly choices: number;
  readonly forcedOpening: number;
  readonly falsePath: number;
  /** Only if a difficulty is wanted. */
  readonly efforts?: Efforts;
  readonly dullness: number;
  /** The cells of the shortest routes, and all that are stood on. */
  readonly route: readonly number[];
  readonly reached: readonly number[];
}

export interface Method {
  readonly mostStates: number;
  /** Paths through states are no guide to routes here, so the routes are listed. */
  readonly listsRoutes: boolean;
  /** There are too many states beyond the shortest routes to visit. */
  readonly stopsEarly: boolean;
  readonly difficulty: MazeDifficulty | undefined;
}

/** The search as far as the shortest routes. Undefined if that takes too many states. */
export function searchShortest(space: Surveyed, mostStates: number, allow: Allowance): StateGraph | undefined {
  const graph = new StateGraph(space, allow);
  return searchUpTo(mostStates, graph, graph.findAll(true)) ? graph : undefined;
}

/** The links of the shortest routes, less those that one route needs. */
function countSpareLinks(graph: StateGraph, marked: Uint8Array): number {
  const { length = 0, firstLink, layers } = graph;
  const links = graph.links.items;
  let routeLinks = 0;
  for (let state = marked.indexOf(1), layer = 0; state >= 0; state = marked.indexOf(1, state + 1)) {
    if (state >= graph.expanded || graph.finished[state] === 1) continue;
    while (layer + 1 < layers.size && layers.items[layer + 1] <= state) layer++;
    const onward = layer + 1 < layers.size ? layers.items[layer + 1] : graph.expanded;
    for (let link = firstLink[state]; link < firstLink[state + 1]; link++)
      if (links[link] >= onward) routeLinks += marked[links[link]];
  }
  return routeLinks - length;
}

function cellsReached({ maze, space, graph }: Searched): number[] {
  const reached: number[] = [];
  const isReached = new Uint8Array(maze.size);
  for (let state = 0; space.cellOf && state < graph.size; state++) {
    const cell = space.cellOf(state);
    if (isReached[cell] === 0) reached.push(cell);
    isReached[cell] = 1;
  }
  return reached;
}

/** It adds supposed states to the graph, and so comes last. */
function effortsOn(
  course: Course,
  searched: Searched,
  isBothWays: boolean,
  allow: Allowance,
): Pick<Efforts, 'effort' | 'backwardEffort'> {
  const { maze } = searched;
  const effort = forwardEffort(course, maze, allow, RUNS);
  const back = isBothWays ? backwardCourse(searched, MOST_SUPPOSED_PER_CELL * maze.size, allow) : undefined;
  return { effort, backwardEffort: back && backwardEffort(back, maze, allow, RUNS) };
}

const WITHOUT_ROUTE = { onRoute: 0, rivals: 0, choices: 0, forcedOpening: 0, falsePath: 0, dullness: 0, route: [] };

/** Undefined if it takes too many states to find a route. */
export function survey(space: Surveyed, maze: Maze, method: Method, allow: Allowance): Survey | undefined {
  const graph = searchShortest(space, method.mostStates, allow);
  if (!graph) return undefined;
  const searched = { maze, space, graph };
  const { length } = graph;
  if (length === undefined) return { length, states: graph.size, reached: cellsReached(searched), ...WITHOUT_ROUTE };
  const marked = markShortest(graph, allow);
  let rivals = countSpareLinks(graph, marked);
  let dullness = 0;
  if (method.listsRoutes) {
    const routes: unknown[][] = [];
    runToEnd(listRoutes(space, graph, MOST_RIVALS_LISTED, allow, (steps) => routes.push(steps)));
    rivals = routes.length > 1 ? routes.length - 1 + rivals / 4 : 0;
    dullness = space.dullness?.(routes[0]) ?? 0;
  }
  if (!method.stopsEarly) searchUpTo(method.mostStates, graph, graph.findAll(false));
  const course = courseOf(space, graph, allow, horizonOf(space, length));
  const along = new Choices(course, marked, allow);
  const { choices, forced: forcedOpening } = along.count();
  const falsePath = along.longestFalsePath()?.length ?? 0;
  const route: number[] = [];
  if (course.cells) for (const state of along.route) route.push(course.cells[state]);
  const { size: states } = graph;
  const reached = cellsReached(searched);
  const { difficulty } = method;
  const efforts = difficulty && { length, falsePath, ...effortsOn(course, searched, difficulty === 'hard', allow) };
  const onRoute = along.route.length;
  return { length, states, onRoute, rivals, choices, forcedOpening, falsePath, efforts, dullness, route, reached };
}

/** The moves of a walker who heeds nothing but walls and edges. */
export function plainWalk(maze: Maze): number | undefined {
  const distances = new Int32Array(maze.size).fill(-1);
  const queue = [maze.start];
  distances[maze.start] = 0;
  for (const cell of queue) {
    if (maze.isFinish(cell)) return distances[cell];
    for (const heading of maze.headings(cell)) {
      const next = maze.step(cell, heading) as number;
      if (distances[next] >= 0 || maze.isSolid(next)) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return undefined;
}
