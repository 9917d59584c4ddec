// A simulated solver. It mostly takes the move that ends nearest to its goal, never enters a state twice, and sees a dead
// end one move ahead. When it is stuck it takes up the last move that it passed over, and idle moves only after all others.
import { type Allowance, pacer } from '../../../base/budget.ts';
import { IntegerStack } from '../../../base/integer-stack.ts';
import { Random } from '../../../base/random.ts';
import { zeros } from '../../../base/slab.ts';
import { type Course, isIdle, OUTSIDE } from './course.ts';

/** The same seed every time, so that a maze has one score. */
const SEED = 1;
const RUNS = 48;
/** A larger maze gets fewer runs, which take seconds all the same. */
const LARGE = { states: 2 ** 18, runs: 8 };
const PERCENT_HEADING_FOR_GOAL = 80;

/** The fewest moves that the solver wastes in a maze of each difficulty. */
export const WASTED = { medium: 6, hard: 20 };

/** For a cell, any measure of how far it looks from the goal. */
export type Remoteness = (cell: number) => number;

class Solver {
  private readonly course: Course;
  private readonly remoteness: Remoteness;
  private readonly random = new Random(SEED);
  private readonly pace: () => void;
  /** For each state, the last run that entered it. */
  private readonly enteredIn: Uint8Array;
  /** The moves not yet tried, each as the state that it leaves and the one that it enters. */
  private readonly open: IntegerStack;
  private readonly idle: IntegerStack;
  private readonly offered: IntegerStack;
  private run = 0;

  constructor(course: Course, remoteness: Remoteness, allow: Allowance) {
    allow(course.size);
    this.course = course;
    this.remoteness = remoteness;
    this.pace = pacer(allow);
    this.enteredIn = zeros(Uint8Array, course.size);
    this.open = new IntegerStack(allow);
    this.idle = new IntegerStack(allow);
    this.offered = new IntegerStack(allow);
  }

  /** Returns the moves that it made. */
  solve(): number {
    const { course, open, idle, enteredIn } = this;
    const { first, targets, starts, ends } = course;
    this.run++;
    open.size = 0;
    idle.size = 0;
    this.offer(OUTSIDE, OUTSIDE, starts, 0, starts.length);
    let moves = 0;
    while (open.size > 0 || idle.size > 0) {
      const stack = open.size > 0 ? open : idle;
      const state = stack.pop();
      const before = stack.pop();
      if (enteredIn[state] === this.run) continue;
      enteredIn[state] = this.run;
      if (before !== OUTSIDE) moves++;
      if (ends[state] === 1) break;
      this.offer(before, state, targets, first[state], first[state + 1]);
      this.pace();
    }
    return moves;
  }

  /** Stacks the moves to these states in random order, but usually with the most promising on top. */
  private offer(before: number, state: number, targets: ArrayLike<number>, from: number, to: number): void {
    const { course, offered, open, idle, random } = this;
    const { first, ends } = course;
    offered.size = 0;
    for (let link = from; link < to; link++) {
      const next = targets[link];
      if (ends[next] === 1) {
        open.push(state);
        open.push(next);
        return;
      }
      if (this.enteredIn[next] === this.run || first[next] === first[next + 1]) continue;
      if (isIdle(course, before, state, next)) {
        idle.push(state);
        idle.push(next);
      } else offered.push(next);
    }
    const { items, size } = offered;
    for (let last = size - 1; last > 0; last--) swap(items, last, random.below(last + 1));
    if (size > 1 && random.chance(PERCENT_HEADING_FOR_GOAL)) swap(items, size - 1, this.nearest(items, size));
    for (let index = 0; index < size; index++) {
      open.push(state);
      open.push(items[index]);
    }
  }

  private nearest(states: Int32Array, count: number): number {
    const { cells } = this.course;
    let best = 0;
    for (let index = 1; cells && index < count; index++)
      if (this.remoteness(cells[states[index]]) < this.remoteness(cells[states[best]])) best = index;
    return best;
  }
}

function swap(items: Int32Array, one: number, other: number): void {
  const item = items[one];
  items[one] = items[other];
  items[other] = item;
}

/** The mean number of moves that the solver makes until it arrives, by the shortest route or any other. */
export function effortOf(
  course: Course,
  remoteness: Remoteness,
  allow: Allowance,
  runs = course.searched > LARGE.states ? LARGE.runs : RUNS,
): number {
  const solver = new Solver(course, remoteness, allow);
  let moves = 0;
  for (let run = 0; run < runs; run++) moves += solver.solve();
  return moves / runs;
}

/** A move of the route takes some work too, but far less than one that is wasted. */
export const scoreOf = (effort: number, length: number): number => Math.round(effort - length + length / 4);
