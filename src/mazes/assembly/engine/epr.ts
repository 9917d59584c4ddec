// The search finds a shortest route with the undecided numbers as crossings. If that route needs a number both ways, it tries
// the two choices in turn, beginning with the number that last left no route.
import type { Allowance } from '../../../base/budget.ts';
import type { Size } from '../../../base/grid.ts';
import type { Task } from '../../shared/search/task.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { RememberedPairs } from './remembered-pairs.ts';
import { Visits } from './visits.ts';
import { sidesOf } from './ways.ts';

export interface EprBoard extends Size {
  readonly start: number;
  /** 1 for a finish. */
  readonly isFinish: Uint8Array;
  /** The open sides of each cell. All four, for a crossing or a number. */
  readonly ways: Uint8Array;
  /** 1 for a crossing or a number. */
  readonly isStraight: Uint8Array;
  readonly pairs: readonly (readonly [number, number])[];
}

interface Setting {
  /** For each pair, the cell that is horizontal. */
  readonly horizontal: readonly number[];
  readonly route: readonly number[];
}

const UNDECIDED = -1;
/** Two cells of a number that a route passes further apart than this are not worth the states that recalling takes. */
const MOST_STEPS_RECALLED = 16;
/** Recalling makes each walk several times dearer, which pays only in a long search. */
const WALKS_BEFORE_RECALLING = 256;

/**
 * Walks a board on which each undecided number is a crossing, unless the walk recalls its choice. A state is
 * `2 * cell`, plus 1 on a horizontal path. A visit is a state, plus the number of states times the walk's memory.
 */
export class Crossings {
  /** For each pair, which of its cells is horizontal. */
  readonly choices: Int8Array;
  /** What the last walk reached. */
  readonly visits: Visits;
  private readonly board: EprBoard;
  private readonly effort: Effort;
  private readonly sides: Int32Array;
  /** For a cell with a number, twice its pair's index, plus 1 for the second cell. Otherwise -1. */
  private readonly members: Int32Array;
  private readonly previous: Int32Array;
  private readonly remembered: RememberedPairs;

  /** Walks that are to recall no pair need far less memory. */
  constructor(board: EprBoard, allow: Allowance, mostRecalled?: number, choices?: Int8Array) {
    const { ways, pairs } = board;
    this.remembered = new RememberedPairs(2 * ways.length, allow, mostRecalled);
    const places = 2 * ways.length * this.remembered.memories;
    allow(4 * (ways.length + places) + pairs.length);
    this.board = board;
    this.effort = new Effort(allow);
    this.sides = sidesOf(board, allow);
    this.choices = choices ?? new Int8Array(pairs.length).fill(UNDECIDED);
    this.members = new Int32Array(ways.length).fill(-1);
    pairs.forEach(([first, second], pair) => {
      this.members[first] = 2 * pair;
      this.members[second] = 2 * pair + 1;
    });
    this.visits = new Visits(places, allow);
    this.previous = new Int32Array(places);
  }

  /** The same board with the same choices, for walks that can recall pairs. */
  recalling(): Crossings {
    return new Crossings(this.board, this.effort.allow, undefined, this.choices);
  }

  /** What a state asks of its number: twice the pair's index plus the choice, or -1 if it has none. */
  demand(state: number): number {
    const member = this.members[state >> 1];
    return member < 0 ? -1 : member ^ (~state & 1);
  }

  /** The states of a shortest route. With `isThorough`, all states within reach are visited. */
  shortest(isThorough = false): number[] | undefined {
    const { visits, sides, previous } = this;
    const { ways, isStraight, start, isFinish } = this.board;
    const count = 2 * ways.length;
    let goal = -1;
    visits.clear();
    for (let axis = 0; axis <= isStraight[start]; axis++) this.enter(2 * start + axis, -1, start, 0);
    for (let index = 0; index < visits.size && (isThorough || goal < 0); index++) {
      const visit = visits.queue[index];
      const state = visit % count;
      const cell = state >> 1;
      if (isFinish[cell] === 1) {
        if (goal < 0) goal = visit;
        continue;
      }
      for (let direction = state & 1; direction < 4; direction += 1 + isStraight[cell]) {
        const next = sides[4 * cell + direction];
        if (next >= 0 && (ways[cell] >> direction) & (ways[next] >> (direction ^ 2)) & 1)
          this.enter(2 * next + (direction & isStraight[next]), visit, cell, (visit - state) / count);
      }
    }
    this.effort.spend(visits.size);
    const states: number[] = [];
    for (let visit = goal; visit >= 0; visit = previous[visit]) states.push(visit % count);
    return goal < 0 ? undefined : states.reverse();
  }

  /** Has later walks recall each number that this one takes both ways within a few steps. Returns whether any is new. */
  learnFrom(states: readonly number[]): boolean {
    if (this.remembered.memories === 1) return false;
    const lastMade = new Map<number, number>();
    let hasLearnt = false;
    for (const [index, state] of states.entries()) {
      const demand = this.demand(state);
      if (demand < 0) continue;
      lastMade.set(demand, index);
      const since = lastMade.get(demand ^ 1);
      if (since === undefined || index - since > MOST_STEPS_RECALLED) continue;
      const cells = states.slice(since, index).map((earlier) => earlier >> 1);
      if (this.remembered.add(demand >> 1, cells)) hasLearnt = true;
    }
    return hasLearnt;
  }

  private enter(state: number, from: number, fromCell: number, memory: number): void {
    const demand = this.demand(state);
    if (demand >= 0 && this.choices[demand >> 1] === (~demand & 1)) return;
    const carried = this.remembered.carry(memory, fromCell, state >> 1, demand);
    const visit = state + carried * 2 * this.members.length;
    if (carried >= 0 && this.visits.add(visit)) this.previous[visit] = from;
  }
}

class EprSearch {
  private readonly board: EprBoard;
  private readonly collector: Collector<Setting>;
  private readonly allow: Allowance;
  private crossings: Crossings;
  private walks = 0;
  /** The pair whose choice last left no route. It is decided first, so that it does not fail under every other choice. */
  private culprit = -1;

  constructor(board: EprBoard, collector: Collector<Setting>, allow: Allowance) {
    this.board = board;
    this.collector = collector;
    this.allow = allow;
    this.crossings = new Crossings(board, allow, 0);
  }

  /** Finds the solutions that agree with the choices so far, the latest of which is for this pair. */
  *explore(latest = -1): Task {
    if (++this.walks === WALKS_BEFORE_RECALLING) this.crossings = this.crossings.recalling();
    const { crossings, collector, allow } = this;
    const { choices } = crossings;
    let states = crossings.shortest();
    while (states && states.length - 1 < collector.limit && crossings.learnFrom(states)) states = crossings.shortest();
    if (!states) this.culprit = latest;
    if (!states || states.length - 1 >= collector.limit) return;
    const bytes = FRAME_BYTES + 64 * states.length;
    allow(bytes);
    const demands = new Set(states.map((state) => crossings.demand(state)));
    for (const demand of demands) if (demand < 0 || choices[demand >> 1] !== UNDECIDED) demands.delete(demand);
    const clashes = [...demands].filter((demand) => demands.has(demand ^ 1));
    const clash = clashes.find((demand) => demand >> 1 === this.culprit) ?? clashes.at(0);
    const taken = clash === undefined ? [...demands] : [clash];
    for (const demand of taken) choices[demand >> 1] = demand & 1;
    yield clash === undefined ? this.complete(states.map((state) => state >> 1)) : this.explore(clash >> 1);
    // Every other solution departs from these choices, and is met where it first does.
    for (const demand of taken.reverse()) {
      choices[demand >> 1] ^= 1;
      if (states.length - 1 < collector.limit) yield this.explore(demand >> 1);
      choices[demand >> 1] = UNDECIDED;
    }
    allow(-bytes);
  }

  /** Offers a route with every choice for the numbers that it does not pass, counting through them in binary. */
  private *complete(route: readonly number[]): Task {
    const { collector } = this;
    const { choices } = this.crossings;
    const setting = choices.map((choice) => Math.max(0, choice));
    while (route.length - 1 < collector.limit) {
      const horizontal = this.board.pairs.map((cells, pair) => cells[setting[pair]]);
      collector.offer({ horizontal, route }, route.length - 1);
      let pair = 0;
      for (; pair < choices.length; pair++) {
        if (choices[pair] !== UNDECIDED) continue;
        setting[pair] ^= 1;
        if (setting[pair] === 1) break;
      }
      if (pair === choices.length) return;
      yield;
    }
  }
}

/** Finds each choice for all the numbers that has a route, with a shortest one. */
export function searchEpr(board: EprBoard, collector: Collector<Setting>, allow: Allowance): Task {
  return new EprSearch(board, collector, allow).explore();
}
