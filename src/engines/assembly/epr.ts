import type { Allowance } from '../../base/budget.ts';
import type { Task } from '../search/task.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { Visits } from './visits.ts';
import { type Course, sidesOf } from './ways.ts';

export interface EprBoard extends Course {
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

/** Walks a board on which each undecided number is a crossing. A state is `2 * cell`, plus 1 on a horizontal path. */
export class Crossings {
  /** For each pair, which of its cells is horizontal. */
  readonly choices: Int8Array;
  /** The states that the last walk reached. */
  readonly visits: Visits;
  private readonly board: EprBoard;
  private readonly effort: Effort;
  private readonly sides: Int32Array;
  /** For a cell with a number, twice its pair's index, plus 1 for the second cell. Otherwise -1. */
  private readonly members: Int32Array;
  private readonly previous: Int32Array;

  constructor(board: EprBoard, allow: Allowance) {
    const { ways, pairs } = board;
    allow(12 * ways.length + pairs.length);
    this.board = board;
    this.effort = new Effort(allow);
    this.sides = sidesOf(board, allow);
    this.choices = new Int8Array(pairs.length).fill(UNDECIDED);
    this.members = new Int32Array(ways.length).fill(-1);
    pairs.forEach(([first, second], pair) => {
      this.members[first] = 2 * pair;
      this.members[second] = 2 * pair + 1;
    });
    this.visits = new Visits(2 * ways.length, allow);
    this.previous = new Int32Array(2 * ways.length);
  }

  /** What a state asks of its number: twice the pair's index plus the choice, or -1 if it has none. */
  demand(state: number): number {
    const member = this.members[state >> 1];
    return member < 0 ? -1 : member ^ (~state & 1);
  }

  /** The states of a shortest route. With `isThorough`, all states within reach are visited. */
  shortest(isThorough = false): number[] | undefined {
    const { visits, sides, previous } = this;
    const { ways, isStraight, start, finish } = this.board;
    let goal = -1;
    visits.clear();
    for (let axis = 0; axis <= isStraight[start]; axis++) this.enter(2 * start + axis, -1);
    for (let index = 0; index < visits.size && (isThorough || goal < 0); index++) {
      const state = visits.queue[index];
      const cell = state >> 1;
      if (cell === finish) {
        if (goal < 0) goal = state;
        continue;
      }
      for (let direction = state & 1; direction < 4; direction += 1 + isStraight[cell]) {
        const next = sides[4 * cell + direction];
        if (next >= 0 && (ways[cell] >> direction) & (ways[next] >> (direction ^ 2)) & 1)
          this.enter(2 * next + (direction & isStraight[next]), state);
      }
    }
    this.effort.spend(visits.size);
    const states: number[] = [];
    for (let state = goal; state >= 0; state = previous[state]) states.push(state);
    return goal < 0 ? undefined : states.reverse();
  }

  private enter(state: number, from: number): void {
    const demand = this.demand(state);
    if (demand >= 0 && this.choices[demand >> 1] === (~demand & 1)) return;
    if (this.visits.add(state)) this.previous[state] = from;
  }
}

class EprSearch {
  private readonly board: EprBoard;
  private readonly collector: Collector<Setting>;
  private readonly allow: Allowance;
  private readonly crossings: Crossings;

  constructor(board: EprBoard, collector: Collector<Setting>, allow: Allowance) {
    this.board = board;
    this.collector = collector;
    this.allow = allow;
    this.crossings = new Crossings(board, allow);
  }

  /** Finds the solutions that agree with the choices so far. */
  *explore(): Task {
    const { crossings, collector, allow } = this;
    const { choices } = crossings;
    const states = crossings.shortest();
    if (!states || states.length - 1 >= collector.limit) return;
    const bytes = FRAME_BYTES + 64 * states.length;
    allow(bytes);
    const demands = new Set(states.map((state) => crossings.demand(state)));
    for (const demand of demands) if (demand < 0 || choices[demand >> 1] !== UNDECIDED) demands.delete(demand);
    const clash = [...demands].find((demand) => demands.has(demand ^ 1));
    const taken = clash === undefined ? [...demands] : [clash];
    for (const demand of taken) choices[demand >> 1] = demand & 1;
    yield clash === undefined ? this.complete(states.map((state) => state >> 1)) : this.explore();
    // Every other solution departs from these choices, and is met where it first does.
    for (const demand of taken.reverse()) {
      choices[demand >> 1] ^= 1;
      if (states.length - 1 < collector.limit) yield this.explore();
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
