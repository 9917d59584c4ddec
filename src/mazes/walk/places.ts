// The part of an analysis that is about the board: where nothing comes, and where only a backward solver does.
import { type Allowance, OutOfBudget } from '../../base/budget.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import type { Maze } from '../shared/board/maze.ts';
import { distancesFrom, forwardLinks, reversed } from '../shared/search/distances.ts';
import { StateGraph } from '../shared/search/state-graph.ts';
import { Runner, type Task } from '../shared/search/task.ts';
import { analyse } from './analysis.ts';
import { Packer } from './packer.ts';
import type { WalkRule } from './rule.ts';
import { WalkSpace } from './space.ts';

const MOST_SUPPOSED_STATES = 2 ** 23;
const BYTES_PER_STOP = 64;
const STATES_PER_PAUSE = 1024;

/** The hidden parts that the walker has had after a move, or at the start if it has no other. */
function* gatherHidden({ packer, startCount }: WalkSpace, size: number, hidden: Packer): Task {
  for (let state = size > startCount ? startCount : 0; state < size; state++) {
    packer.unpack(state);
    hidden.digits.set(packer.digits);
    hidden.digits[0] = 0;
    hidden.pack().add();
    if (state % STATES_PER_PAUSE === 0) yield;
  }
}

/** Supposes every hidden part in every open cell, and searches on from there. */
function* suppose({ packer, bound }: WalkSpace, graph: StateGraph, hidden: Packer, open: readonly number[]): Task {
  for (let part = 0; part < hidden.table.size; part++) {
    hidden.unpack(part);
    packer.digits.set(hidden.digits);
    for (const cell of open) {
      packer.digits[0] = cell;
      const state = packer.pack().add();
      graph.meet(state + 1);
      if (bound.isFinished()) graph.finish(state);
      if (graph.size % STATES_PER_PAUSE === 0) yield;
    }
    yield;
  }
  yield graph.findAll(false);
}

/** A rule gives moves only forwards. So the states that lead to the finish are found among supposed ones. */
function* findBackward(
  space: WalkSpace,
  graph: StateGraph,
  maze: Maze,
  allow: Allowance,
  found: (states: number[]) => void,
): Task {
  const reachable = graph.size;
  const hidden = new Packer(space.packer.radices.with(0, 1), allow);
  yield gatherHidden(space, reachable, hidden);
  const open = maze.cells().filter((cell) => !maze.isSolid(cell));
  const supposed = hidden.table.size * open.length;
  if (supposed > MOST_SUPPOSED_STATES) return;
  const runner = new Runner(suppose(space, graph, hidden, open));
  try {
    while (runner.run(1) === 'paused') {
      if (graph.size > Math.max(16 * supposed, 2 ** 18)) return;
      yield;
    }
  } catch (error) {
    // A setter's rule need not make sense of states that can never come about.
    if (error instanceof OutOfBudget) throw error;
    return;
  }
  const backward = reversed(forwardLinks(graph), allow);
  const toFinish = distancesFrom(graph.finished, backward, allow);
  const isPlausible = (state: number): boolean =>
    hidden.table.size === 1 || backward.first[state + 1] > backward.first[state];
  allow(8 * (graph.size - reachable));
  const states: number[] = [];
  for (let state = reachable; state < graph.size; state++)
    if (toFinish[state] > 0 && isPlausible(state)) states.push(state);
  found(states);
}

export function* explainWalk(rule: WalkRule, maze: Maze, analysis: Analysis, allow: Allowance): Task {
  const isReached = new Uint8Array(maze.size);
  const space = new WalkSpace(rule, maze, allow, (cells) => {
    for (const cell of cells) isReached[cell] = 1;
  });
  const graph = new StateGraph(space, allow);
  yield analyse(space, graph, analysis, allow);
  for (let state = 0; state < graph.size; state++) {
    isReached[space.cellOf(state)] = 1;
    if (state % STATES_PER_PAUSE === 0) yield;
  }
  const unreached = maze.cells().filter((cell) => isReached[cell] === 0 && !maze.isSolid(cell));
  allow(2 * BYTES_PER_STOP * unreached.length);
  analysis.unreached = unreached.map((cell) => maze.stop(cell));
  yield findBackward(space, graph, maze, allow, (states) => {
    const isMet = new Uint8Array(maze.size);
    for (const state of states) isMet[space.cellOf(state)] = 1;
    analysis.backwardOnly = states.length;
    analysis.backwardOnlyCells = unreached.filter((cell) => isMet[cell] === 1).map((cell) => maze.stop(cell));
  });
}
