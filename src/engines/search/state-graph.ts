import { type Allowance, enlarged } from '../../base/budget.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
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
  /** Calls `graph.link` for each legal move. This is the inner loop. */
  expand(state: number, graph: StateGraph): void;
  /** The legal moves to known states that `keep` accepts. A plain space may stop when it has `enough`. */
  moves(state: number, keep: (next: number) => boolean, enough: number): Move<Step>[];
}

const STATES_PER_STEP = 16;
const LINKS_PER_CLOCK = 2 ** 16;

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
  length: number | undefined;
  /** How many more finishing moves a plain space has to report before the search is over. */
  arrivalsWanted = Number.POSITIVE_INFINITY;
  private readonly space: Space<unknown>;
  private readonly allow: Allowance;
  /** Links to earlier states are not kept. */
  private keepFrom = 0;
  private untilClock = LINKS_PER_CLOCK;

  constructor(space: Space<unknown>, allow: Allowance) {
    this.space = space;
    this.allow = allow;
    this.links = new IntegerStack(allow);
    this.layers = new IntegerStack(allow);
    for (const { next } of space.starts) this.meet(next, false);
  }

  /** Takes in a state that no move has led to. */
  meet(state: number, isFinished: boolean): void {
    if (state < this.size) return;
    if (state === this.finished.length) {
      this.finished = enlarged(this.finished, 2 * state, this.allow);
      this.firstLink = enlarged(this.firstLink, 2 * state + 1, this.allow);
    }
    if (isFinished) this.finished[state] = 1;
    this.size++;
  }

  link(next: number, isFinished: boolean): void {
    if (next === this.size) this.meet(next, isFinished);
    if (next >= this.keepFrom) this.links.push(next);
    if (isFinished) this.length ??= this.layers.size;
    if (--this.untilClock > 0) return;
    this.untilClock = LINKS_PER_CLOCK;
    this.allow(0);
  }

  /** Searches until the shortest routes are all known, or in a plain space `wanted` of them. Keeps only forward links. */
  *findShortest(wanted: number): Task {
    if (this.space.isPlain) this.arrivalsWanted = wanted;
    yield this.explore(false, true);
  }

  /** Keeps every link, and searches all that can be reached from the states met, or only as far as the shortest routes. */
  *findAll(stopsEarly: boolean): Task {
    yield this.explore(true, stopsEarly);
  }

  private *explore(keepsAll: boolean, stopsEarly: boolean): Task {
    let untilPause = STATES_PER_STEP;
    while (this.expanded < this.size && !(stopsEarly && this.length !== undefined)) {
      const end = this.size;
      this.layers.push(this.expanded);
      if (!keepsAll) this.keepFrom = end;
      while (this.expanded < end && this.arrivalsWanted > 0) {
        untilPause -= this.expandUpTo(Math.min(end, this.expanded + untilPause));
        if (untilPause > 0) continue;
        untilPause = STATES_PER_STEP;
        yield;
      }
    }
  }

  private expandUpTo(end: number): number {
    const first = this.expanded;
    for (let state = first; state < end; state++) {
      if (this.finished[state] === 0) this.space.expand(state, this);
      this.firstLink[state + 1] = this.links.size;
    }
    this.expanded = end;
    return end - first;
  }
}
