// Paths through states are not routes: a hidden choice gives one route several paths. So these follow sets of states,
// each holding every state that the looks so far could have led to.
import type { Allowance } from '../../../base/budget.ts';
import type { Move, Space, StateGraph } from './state-graph.ts';
import type { Task } from './task.ts';

/** About what a move of a route, or a set of states with its count, takes on the heap. */
const BYTES_PER_ENTRY = 256;
/** A plain space has at most two moves with one look. */
export const ENOUGH_FOR_TWO_LOOKS = 3;

/** The moves of one look, as one. */
export interface Branch<Step> {
  readonly step: Step;
  readonly states: number[];
}

export function branches<Step>(moves: readonly Move<Step>[]): Branch<Step>[] {
  if (moves.length === 1) return [{ step: moves[0].step, states: [moves[0].next] }];
  const byLook = new Map<string | number, Branch<Step>>();
  for (const { next, look, step } of moves) {
    const branch = byLook.get(look);
    if (!branch) byLook.set(look, { step, states: [next] });
    else if (!branch.states.includes(next)) branch.states.push(next);
  }
  return [...byLook.values()];
}

export function movesFrom<Step>(
  space: Space<Step>,
  states: readonly number[],
  keep: (next: number) => boolean,
  enough = Number.POSITIVE_INFINITY,
): Move<Step>[] {
  if (states.length === 1) return space.moves(states[0], keep, enough);
  return states.flatMap((state) => space.moves(state, keep, enough));
}

/** Marks the states that lie on a shortest route, in a graph that has one. */
export function markShortest(graph: StateGraph, allow: Allowance): Uint8Array {
  const { finished, firstLink, length = 0, size, expanded } = graph;
  const links = graph.links.items;
  allow(size);
  const marked = finished.slice(0, size).fill(0, length < graph.layers.size ? graph.layerStart(length + 1) : size);
  for (
    let layer = length - 1, end = Math.min(expanded, graph.layerStart(length));
    layer >= 0;
    end = graph.layerStart(layer--)
  ) {
    for (let state = graph.layerStart(layer), link = firstLink[state], last = firstLink[end]; link < last; link++) {
      if (marked[links[link]] === 0 || links[link] < end) continue;
      while (firstLink[state + 1] <= link) state++;
      marked[state] = 1;
    }
  }
  return marked;
}

/** Accepts the states that a move from this layer comes to on a shortest route. */
function onwardFrom(layer: number, graph: StateGraph, marked: Uint8Array): (next: number) => boolean {
  // Only a finished state is marked in the last layer, and none is in any other.
  const onward = layer + 1 < graph.layers.size ? graph.layers.items[layer + 1] : 0;
  return (next) => marked[next] === 1 && (onward ? next >= onward : graph.finished[next] === 1);
}

/** Reports the numbers of the moves that are not the same in all shortest routes, with 0 for the start. */
export function* findTiedMoves(
  space: Space<unknown>,
  graph: StateGraph,
  allow: Allowance,
  report: (move: number) => void,
): Task {
  const marked = markShortest(graph, allow);
  if (branches(space.starts.filter(({ next }) => marked[next] === 1)).length > 1) report(0);
  for (let layer = 0; layer < (graph.length ?? 0); layer++) {
    const isOnward = onwardFrom(layer, graph, marked);
    const end = Math.min(graph.expanded, graph.layerStart(layer + 1));
    const looks = new Set<string | number>();
    for (let state = graph.layerStart(layer); state < end && looks.size < 2; state++) {
      if (marked[state] === 0) continue;
      for (const { look } of space.moves(state, isOnward, ENOUGH_FOR_TWO_LOOKS)) looks.add(look);
      yield;
    }
    if (looks.size > 1) report(layer + 1);
  }
}

/** Reports different shortest routes, each as its start and its moves, until there are `wanted` or no more. */
export function* listRoutes<Step>(
  space: Space<Step>,
  graph: StateGraph,
  wanted: number,
  allow: Allowance,
  report: (steps: Step[]) => void,
): Task {
  const { length } = graph;
  if (length === undefined) return;
  const marked = markShortest(graph, allow);
  allow(BYTES_PER_ENTRY * length);
  const steps: Step[] = [];
  const open = [branches(space.starts.filter(({ next }) => marked[next] === 1)).reverse()];
  for (let found = 0; open.length > 0 && found < wanted; ) {
    const layer = open.length - 1;
    const branch = open[layer].pop();
    if (!branch) {
      open.pop();
      continue;
    }
    steps[layer] = branch.step;
    if (layer === length) {
      allow(BYTES_PER_ENTRY * length);
      report(steps.slice());
      found++;
    } else {
      open.push(branches(movesFrom(space, branch.states, onwardFrom(layer, graph, marked), wanted)).reverse());
    }
    yield;
  }
}

/** Reports the exact number of routes of each length up to `longest`. `toFinish` is negative where there is no way. */
export function* countRoutes(
  space: Space<unknown>,
  toFinish: Int32Array,
  longest: number,
  allow: Allowance,
  report: (length: number, count: bigint) => void,
): Task {
  let sets = new Map<string | number, { states: number[]; count: bigint }>();
  const enter = (states: number[], count: bigint): void => {
    const key = states.length === 1 ? states[0] : states.sort((one, other) => one - other).join();
    const known = sets.get(key);
    if (known) known.count += count;
    else sets.set(key, { states, count });
  };
  for (const { states } of branches(space.starts.filter(({ next }) => toFinish[next] >= 0))) enter(states, 1n);
  for (let length = 1; length <= longest; length++) {
    const isInTime = (next: number): boolean => toFinish[next] >= 0 && length + toFinish[next] <= longest;
    const earlier = sets;
    let arrived = 0n;
    let bytes = 0;
    sets = new Map();
    for (const { states, count } of earlier.values()) {
      const before = sets.size;
      for (const branch of branches(movesFrom(space, states, isInTime))) {
        const going = branch.states.filter((state) => toFinish[state] > 0);
        if (going.length < branch.states.length) arrived += count;
        if (going.length > 0) enter(going, count);
      }
      // Twice, since the sets of two lengths are alive at once.
      const added = 2 * (sets.size - before) * (BYTES_PER_ENTRY + (length >> 2));
      bytes += added;
      if (added > 0) allow(added);
      yield;
    }
    allow(-bytes);
    report(length, arrived);
  }
}
