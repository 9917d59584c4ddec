import { type Allowance, enlarged, grown } from '../../../base/budget.ts';
import { IntegerStack } from '../../../base/integer-stack.ts';
import type { Task } from './task.ts';

/** A legal move, or a way to start. Two routes are the same when all their moves have the same looks. */
export interface Move<Step> {
  readonly next: number;
  readonly look: string | number;
  /** What a solution shows of it. */
  readonly step: Step;
}

/** States, numbered from 0 as they are first met, and the moves between them. */
export interface Space<Step> {
  /** The ways to start. They lead to the first states, none of which is finished. */
  readonly starts: readonly Move<Step>[];
  /** No two moves from one state look the same, so each path is a route of its own. */
  readonly isPlain: boolean;
  /** Gives the graph the links of its next few states: at least one, and none from `end` on. This is the inner loop. */
  expand(graph: StateGraph, end: number): void;
  /** The legal moves to known states that `keep` accepts. A plain space may stop when it has `enough`. */
  moves(state: number, keep: (next: number) => boolean, enough: number): Move<Step>[];
}

/** A breadth-first search, and the links that it found. A finished state has no moves. */
export class StateGraph {
  size = 0;
  finished = new Uint8Array(64);
  /** The links of a state run from its entry here to that of the next. */
  firstLink = new Int32Array(65);
  readonly links: IntegerStack;
  /** The states before this one have their links. */
  expanded = 0;
  /** The first state at each distance from the start. */
  readonly layers: IntegerStack;
  /** The moves in a shortest route, once one is known. */
  length: number | undefined = undefined;
  /** How many more finishing moves a plain space has to report before the search is over. */
  arrivalsWanted = Number.POSITIVE_INFINITY;
  private readonly space: Space<unknown>;
  private readonly allow: Allowance;
  /** Links to earlier states are not kept. */
  private keepFrom = 0;

  constructor(space: Space<unknown>, allow: Allowance) {
    this.space = space;
    this.allow = allow;
    this.links = new IntegerStack(allow);
    this.layers = new IntegerStack(allow);
    for (const { next } of space.starts) this.meet(next + 1);
  }

  /** Takes in the states before this one. */
  meet(end: number): void {
    if (end > this.finished.length) {
      const length = Math.max(end, grown(this.finished.length));
      this.finished = enlarged(this.finished, length, this.allow);
      this.firstLink = enlarged(this.firstLink, length + 1, this.allow);
    }
    this.size = Math.max(this.size, end);
  }

  /** The first state at this distance from the start. Beyond the layers that have been searched, it is `size`. */
  layerStart(layer: number): number {
    return layer < this.layers.size ? this.layers.items[layer] : this.size;
  }

  /** Marks a state that has just been met as the end of a route. */
  finish(state: number): void {
    this.finished[state] = 1;
    this.length ??= this.layers.size;
  }

  /** Takes the links of the next `count` states, using up `targets`. Those of each run up to its entry in `ends`. */
  link(targets: Int32Array, ends: ArrayLike<number>, count: number): void {
    const { links, firstLink, keepFrom, expanded } = this;
    const total = ends[count - 1];
    if (links.size + total > links.items.length) links.reserve(grown(links.size + total) - links.size);
    const { items, size: before } = links;
    let size = before;
    // Two flat loops, since neither a state's number of links nor which of them are kept can be predicted.
    for (let link = 0; link < total; link++) {
      items[size] = targets[link];
      size = (size + ((keepFrom - 1 - targets[link]) >>> 31)) | 0;
      targets[link] = size;
    }
    for (let state = 0; state < count; state++) {
      firstLink[expanded + state + 1] = ends[state] === 0 ? before : targets[ends[state] - 1];
    }
    links.size = size;
    this.expanded += count;
  }

  /** Searches until the shortest routes are all known, or in a plain space `wanted` of them. Keeps only forward links. */
  *findShortest(wanted: number): Task {
    if (this.space.isPlain) this.arrivalsWanted = wanted;
    yield this.explore(false, () => this.length !== undefined);
  }

  /** Keeps every link, and searches all that can be reached from the states met, or only as far as the shortest routes. */
  *findAll(stopsEarly: boolean): Task {
    yield this.explore(true, () => stopsEarly && this.length !== undefined);
  }

  /** Keeps every link, and searches on from the states that are at most this many moves from the start. */
  *findWithin(moves: number): Task {
    yield this.explore(true, () => this.layers.size > moves);
  }

  private *explore(keepsAll: boolean, isOver: () => boolean): Task {
    while (this.expanded < this.size && !isOver()) {
      const end = this.size;
      this.layers.push(this.expanded);
      if (!keepsAll) this.keepFrom = end;
      while (this.expanded < end && this.arrivalsWanted > 0) {
        this.space.expand(this, end);
        yield;
      }
    }
  }
}
