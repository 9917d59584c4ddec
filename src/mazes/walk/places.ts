// The part of an analysis that is about the board: where nothing comes, and where only a backward solver does.
import type { Allowance } from '../../base/budget.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import type { Maze } from '../shared/board/maze.ts';
import { distancesFrom, forwardLinks, reversed } from '../shared/search/distances.ts';
import { StateGraph } from '../shared/search/state-graph.ts';
import type { Task } from '../shared/search/task.ts';
import { analyse } from './analysis.ts';
import { Supposing } from './backward.ts';
import type { WalkRule } from './rule.ts';
import { WalkSpace } from './space.ts';

const MOST_SUPPOSED_STATES = 2 ** 23;
const BYTES_PER_STOP = 64;
const STATES_PER_PAUSE = 1024;

function* findBackwardOnly(
  space: WalkSpace,
  graph: StateGraph,
  maze: Maze,
  allow: Allowance,
  found: (states: number[]) => void,
): Task {
  const reachable = graph.size;
  const supposing = new Supposing(space, graph, maze, allow);
  yield supposing.gather(MOST_SUPPOSED_STATES);
  if (supposing.count > MOST_SUPPOSED_STATES) return;
  const list = (): void => {
    const backward = reversed(forwardLinks(graph), allow);
    const toFinish = distancesFrom(graph.finished, backward, allow);
    const isPlausible = (state: number): boolean =>
      supposing.memoryCount === 1 || backward.first[state + 1] > backward.first[state];
    allow(8 * (graph.size - reachable));
    const states: number[] = [];
    for (let state = reachable; state < graph.size; state++)
      if (toFinish[state] > 0 && isPlausible(state)) states.push(state);
    found(states);
  };
  const mostStates = Math.max(16 * supposing.count, 2 ** 18);
  yield supposing.add(
    () => graph.findAll(false),
    () => graph.size <= mostStates,
    list,
  );
}

export function* explainWalk(rule: WalkRule, maze: Maze, analysis: Analysis, allow: Allowance): Task {
  const isReached = new Uint8Array(maze.size);
  const space = new WalkSpace(rule, maze, allow, (cells) => {
    for (const cell of cells) isReached[cell] = 1;
  });
  const graph = new StateGraph(space, allow);
  yield analyse({ space, graph, maze }, (lent) => new WalkSpace(rule, maze, lent), analysis, allow);
  for (let state = 0; state < graph.size; state++) {
    isReached[space.cellOf(state)] = 1;
    if (state % STATES_PER_PAUSE === 0) yield;
  }
  const unreached = maze.cells().filter((cell) => isReached[cell] === 0 && !maze.isSolid(cell));
  allow(2 * BYTES_PER_STOP * unreached.length);
  analysis.unreached = unreached.map((cell) => maze.stop(cell));
  yield findBackwardOnly(space, graph, maze, allow, (states) => {
    const isMet = new Uint8Array(maze.size);
    for (const state of states) isMet[space.cellOf(state)] = 1;
    analysis.backwardOnly = states.length;
    analysis.backwardOnlyCells = unreached.filter((cell) => isMet[cell] === 1).map((cell) => maze.stop(cell));
  });
}
