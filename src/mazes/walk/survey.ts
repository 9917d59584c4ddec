// The figures of a draft that the generator steers by. They are those of the analysis, found more roughly and far faster.
import type { Allowance } from '../../base/budget.ts';
import type { Maze } from '../shared/board/maze.ts';
import { listRoutes, markShortest } from '../shared/search/routes.ts';
import { type Space, StateGraph } from '../shared/search/state-graph.ts';
import { Runner, runToEnd } from '../shared/search/task.ts';

const MOST_RIVALS_LISTED = 4;

/** @internal */
export interface Surveyed extends Space<unknown> {
  cellOf?(state: number): number;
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
}

function explore(graph: StateGraph, stopsEarly: boolean, mostStates: number): boolean {
  for (const runner = new Runner(graph.findAll(stopsEarly)); runner.run(1) === 'paused'; )
    if (graph.size > mostStates) return false;
  return true;
}

/** Undefined if it takes too many states to find a route. */
export function survey(space: Surveyed, maze: Maze, method: Method, allow: Allowance): Survey | undefined {
  const graph = new StateGraph(space, allow);
  if (!explore(graph, true, method.mostStates)) return undefined;
  const { length, firstLink, layers } = graph;
  const links = graph.links.items;
  const marked = length === undefined ? new Uint8Array(0) : markShortest(graph, allow);
  const route: number[] = [];
  let onRoute = 0;
  let routeLinks = 0;
  let choices = 0;
  let forcedOpening = length ?? 0;
  for (let state = marked.indexOf(1), layer = 0; state >= 0; state = marked.indexOf(1, state + 1)) {
    onRoute++;
    if (space.cellOf) route.push(space.cellOf(state));
    if (state >= graph.expanded || graph.finished[state] === 1) continue;
    while (layer + 1 < layers.size && layers.items[layer + 1] <= state) layer++;
    const onward = layer + 1 < layers.size ? layers.items[layer + 1] : graph.expanded;
    for (let link = firstLink[state]; link < firstLink[state + 1]; link++)
      if (links[link] >= onward) routeLinks += marked[links[link]];
    if (firstLink[state + 1] - firstLink[state] < 2) continue;
    choices++;
    forcedOpening = Math.min(forcedOpening, layer);
  }
  let rivals = routeLinks - (length ?? 0);
  let dullness = 0;
  if (method.listsRoutes && length !== undefined) {
    const routes: unknown[][] = [];
    runToEnd(listRoutes(space, graph, MOST_RIVALS_LISTED, allow, (steps) => routes.push(steps)));
    rivals = routes.length > 1 ? routes.length - 1 + rivals / 4 : 0;
    dullness = space.dullness?.(routes[0]) ?? 0;
  }
  if (!method.stopsEarly) explore(graph, false, method.mostStates);
  const reached: number[] = [];
  const isReached = new Uint8Array(maze.size);
  for (let state = 0; space.cellOf && state < graph.size; state++) {
    const cell = space.cellOf(state);
    if (isReached[cell] === 0) reached.push(cell);
    isReached[cell] = 1;
  }
  return { length, states: graph.size, onRoute, rivals, choices, forcedOpening, dullness, route, reached };
}

/** The moves of a walker who heeds nothing but walls and edges. */
export function plainWalk(maze: Maze): number | undefined {
  const distances = new Int32Array(maze.size).fill(-1);
  const queue = [maze.start];
  distances[maze.start] = 0;
  for (const cell of queue) {
    if (cell === maze.finish) return distances[cell];
    for (const heading of maze.headings(cell)) {
      const next = maze.step(cell, heading) as number;
      if (distances[next] >= 0 || maze.isSolid(next)) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return undefined;
}
