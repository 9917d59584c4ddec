// A graph of states as a solver meets it, from either end.
import type { Allowance } from '../../../base/budget.ts';
import { zeros } from '../../../base/slab.ts';
import { type Links, reversed } from './distances.ts';
import type { Space, StateGraph } from './state-graph.ts';

/** Stands for the state before the first. */
export const OUTSIDE = -1;

export interface Course extends Links {
  readonly starts: readonly number[];
  /** 1 for each state in which the solver has arrived. */
  readonly ends: Uint8Array;
  /** The states from this one on have no links, since the search has not gone on from them. */
  readonly searched: number;
  /** The cell of each state, where states have one. */
  readonly cells: Int32Array | undefined;
}

export interface PlacedSpace extends Space<unknown> {
  cellOf?(state: number): number;
}

/** With `moves`, it has no links from the states that are further than that from the start. */
export function courseOf(
  space: PlacedSpace,
  graph: StateGraph,
  allow: Allowance,
  moves = Number.POSITIVE_INFINITY,
): Course {
  const { size, firstLink, finished } = graph;
  const searched = Math.min(graph.expanded, graph.layerStart(moves + 1));
  allow(8 * size);
  const first = zeros(Int32Array, size + 1);
  for (let state = 0; state <= size; state++) first[state] = firstLink[Math.min(state, searched)];
  const cells = space.cellOf && zeros(Int32Array, size);
  for (let state = 0; cells && state < size; state++) cells[state] = space.cellOf?.(state) ?? 0;
  const starts = [...new Set(space.starts.map(({ next }) => next))];
  return { size, first, targets: graph.links.items, starts, ends: finished, searched, cells };
}

/** The course of a solver who works back from the finish. */
export function backwards(course: Course, allow: Allowance): Course {
  const { size, cells } = course;
  const { first, targets } = reversed(course, allow);
  allow(size);
  const ends = zeros(Uint8Array, size);
  for (const state of course.starts) ends[state] = 1;
  const starts: number[] = [];
  for (let state = 0; state < size; state++) if (course.ends[state] === 1) starts.push(state);
  return { size, first, targets, starts, ends, searched: size, cells };
}

function hasMoveTo({ first, targets }: Course, cells: Int32Array, state: number, cell: number): boolean {
  for (let link = first[state]; link < first[state + 1]; link++) if (cells[targets[link]] === cell) return true;
  return false;
}

/**
 * Whether the move from `state` to `next` only waits or steps back. Either may change what the walker remembers, so it
 * is idle unless the walker can then go to some cell that it could not go to when it last stood there.
 */
export function isIdle(course: Course, before: number, state: number, next: number): boolean {
  const { first, targets, cells } = course;
  if (next === state || next === before) return true;
  if (!cells || state === OUTSIDE) return false;
  const earlier = cells[next] === cells[state] ? state : before;
  if (earlier === OUTSIDE || cells[next] !== cells[earlier]) return false;
  if (course.ends[next] === 1 || next >= course.searched) return false;
  for (let link = first[next]; link < first[next + 1]; link++)
    if (!hasMoveTo(course, cells, earlier, cells[targets[link]])) return false;
  return true;
}
