import { type Allowance, pacer } from '../../../base/budget.ts';
import { zeros } from '../../../base/slab.ts';
import { type Course, isIdle, OUTSIDE } from './course.ts';

export interface FalsePath {
  readonly length: number;
  /** The moves of the route before it. */
  readonly after: number;
  /** The states in which it leaves the route, and in which it ends. */
  readonly from: number;
  readonly to: number;
}

/** The moves along the shortest routes that a solver might believe in, and where the wrong ones lead. */
export class Choices {
  /** The states of the shortest routes, in the order of their moves. */
  readonly route: Int32Array;
  private readonly course: Course;
  private readonly allow: Allowance;
  /** For a state of those routes, the number of the move that leaves it. For any other, 0. */
  private readonly moveFrom: Int32Array;
  /** The state that each was first come to from. */
  private readonly before: Int32Array;
  private readonly queue: Int32Array;

  constructor(course: Course, onRoute: Uint8Array, allow: Allowance) {
    const { size, first, targets, ends } = course;
    allow(12 * size);
    const moveFrom = zeros(Int32Array, size);
    const before = zeros(Int32Array, size).fill(OUTSIDE);
    const queue = zeros(Int32Array, size);
    let end = 0;
    for (const state of course.starts) {
      if (onRoute[state] !== 1) continue;
      moveFrom[state] = 1;
      queue[end++] = state;
    }
    for (let index = 0; index < end; index++) {
      const state = queue[index];
      for (let link = first[state]; link < first[state + 1] && ends[state] === 0; link++) {
        const next = targets[link];
        if (onRoute[next] !== 1 || moveFrom[next] > 0) continue;
        moveFrom[next] = moveFrom[state] + 1;
        before[next] = state;
        queue[end++] = next;
      }
    }
    this.route = queue.subarray(0, end);
    this.course = course;
    this.allow = allow;
    this.moveFrom = moveFrom;
    this.before = before;
    this.queue = queue;
  }

  /**
   * Whether a solver who has come along the route might take this as the move of that number. It must not be idle, come
   * back to the route so far, or end where every further move does one of those.
   */
  isBelievable(state: number, next: number, move = this.moveFrom[state], before = this.before[state]): boolean {
    const { course } = this;
    const { first, targets } = course;
    if (this.moveFrom[next] === move + 1) return true;
    if (this.isPassed(next, move) || isIdle(course, before, state, next)) return false;
    if (course.ends[next] === 1 || next >= course.searched) return true;
    for (let link = first[next]; link < first[next + 1]; link++)
      if (!this.isPassed(targets[link], move) && !isIdle(course, state, next, targets[link])) return true;
    return false;
  }

  /** How many states of the routes have several believable links, and how many moves come before the first choice. */
  count(): { choices: number; forced: number } {
    const { first, targets, ends, starts } = this.course;
    const ways = starts.filter((state) => this.isBelievable(OUTSIDE, state, 0, OUTSIDE)).length;
    let forced = ways > 1 ? 0 : this.moveFrom[this.route[this.route.length - 1]] - 1;
    let choices = 0;
    for (const state of this.route) {
      let believed = 0;
      for (let link = first[state]; link < first[state + 1] && believed < 2 && ends[state] === 0; link++)
        if (this.isBelievable(state, targets[link])) believed++;
      if (believed < 2) continue;
      choices++;
      forced = Math.min(forced, this.moveFrom[state] - 1);
    }
    return { choices, forced };
  }

  /** The way to the state that is furthest from the routes, without idle moves. It never comes to the finish. */
  longestFalsePath(): FalsePath | undefined {
    const { course, queue, before, moveFrom, allow } = this;
    const { size, first, targets, ends } = course;
    const pace = pacer(allow);
    allow(size);
    const isMet = zeros(Uint8Array, size);
    let end = this.route.length;
    for (const state of this.route) isMet[state] = 1;
    for (const state of course.starts) {
      if (isMet[state] === 0) queue[end++] = state;
      isMet[state] = 1;
    }
    let to: number | undefined;
    for (let index = 0; index < end; index++) {
      const state = queue[index];
      pace();
      for (let link = first[state]; link < first[state + 1]; link++) {
        const next = targets[link];
        if (isMet[next] === 1 || ends[next] === 1 || isIdle(course, before[state], state, next)) continue;
        isMet[next] = 1;
        before[next] = state;
        queue[end++] = next;
        to = next;
      }
    }
    if (to === undefined) return undefined;
    let from = to;
    let length = 0;
    for (; moveFrom[from] === 0 && before[from] !== OUTSIDE; from = before[from]) length++;
    return { length, after: Math.max(0, moveFrom[from] - 1), from, to };
  }

  private isPassed(state: number, move: number): boolean {
    return this.moveFrom[state] > 0 && this.moveFrom[state] <= move;
  }
}
