import { DOWN, type Grid, RIGHT } from '../base/grid.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { zeros } from '../base/slab.ts';
import { FALSE, type Literal, not } from './literal.ts';
import type { Propagator, Reason, Trail } from './trail.ts';

/**
 * Allows a loop to close only if it is the whole answer. Clauses must see to it that a point is visited
 * exactly when two of its steps are taken, and that no step is taken otherwise.
 *
 * Its variables are consecutive, three to a point: the step right, the step down, and the visit.
 */
export class SingleLoop implements Propagator {
  /** At `4 * point + direction`, the literal of that step. */
  readonly steps: Int32Array;
  private readonly trail: Trail;
  private readonly reason: Reason;
  private readonly points: Grid;
  private readonly first: Literal;
  /** For the end of a path, its other end. A point without steps is a path by itself. */
  private readonly otherEnd: Int32Array;
  /** For the end of a path, the number of its points. */
  private readonly length: Int32Array;
  /** For each join, what undoes it: the trail position, the two points, their other ends and their lengths. */
  private readonly joins = new IntegerStack();
  /** The visited points, earliest first. */
  private readonly visited = new IntegerStack();
  private readonly onPath: Int32Array;
  private readonly causes = new IntegerStack();
  private stamp = 0;
  private head = 0;

  constructor(trail: Trail, points: Grid) {
    this.trail = trail;
    this.reason = trail.addPropagator(this);
    this.points = points;
    this.first = trail.addVariables(3 * points.size);
    this.steps = zeros(Int32Array, 4 * points.size).fill(FALSE);
    this.otherEnd = zeros(Int32Array, points.size);
    this.length = zeros(Int32Array, points.size).fill(1);
    this.onPath = zeros(Int32Array, points.size);
    for (let point = 0; point < points.size; point++) {
      this.otherEnd[point] = point;
      for (let direction = RIGHT; direction <= DOWN; direction++) {
        const step = this.first + 6 * point + 2 * (direction - RIGHT);
        const next = points.sides[4 * point + direction];
        if (next < 0) trail.imply(not(step), this.reason);
        else this.steps[4 * point + direction] = this.steps[4 * next + (direction ^ 2)] = step;
      }
    }
  }

  visits(point: number): Literal {
    return this.first + 6 * point + 4;
  }

  propagate(): boolean {
    const { trail, first } = this;
    const { literals, size } = trail;
    const span = 6 * this.points.size;
    // Visits come first, so that the count of them covers every step.
    for (let position = this.head; position < size; position++) {
      const offset = literals[position] - first;
      if (offset >= 0 && offset < span && offset % 6 === 4) this.visited.push((offset / 6) | 0);
    }
    const start = this.head;
    this.head = size;
    for (let position = start; position < size; position++) {
      const offset = literals[position] - first;
      if (offset < 0 || offset >= span || (offset & 1) === 1 || offset % 6 === 4) continue;
      const point = (offset / 6) | 0;
      if (!this.join(point, offset % 6 === 0 ? point + 1 : point + this.points.columns, position)) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    if (this.head <= size) return;
    this.head = size;
    const { joins, visited, otherEnd, length } = this;
    const { position } = this.trail;
    while (visited.size > 0 && position[this.visits(visited.items[visited.size - 1]) >> 1] >= size) visited.size--;
    const { items } = joins;
    while (joins.size > 0 && items[joins.size - 7] >= size) {
      joins.size -= 7;
      for (let place = joins.size + 1; place < joins.size + 7; place += 3) {
        otherEnd[items[place + 1]] = items[place];
        length[items[place + 1]] = items[place + 2];
      }
    }
  }

  /** A step is refused because of the path that it would close, and a visited point that is not on that path. */
  explain(literal: Literal, end: number, before: number, causes: IntegerStack): void {
    this.tracePath(end, not(literal), before, causes);
    let index = 0;
    while (this.onPath[this.visited.items[index]] === this.stamp) index++;
    causes.push(this.visits(this.visited.items[index]));
  }

  private join(from: number, to: number, position: number): boolean {
    const { otherEnd, length, joins, trail } = this;
    const start = otherEnd[from];
    const end = otherEnd[to];
    if (start === to) return this.close(from, trail.literals[position]);
    joins.reserve(7);
    const { items } = joins;
    items[joins.size++] = position;
    items[joins.size++] = from;
    items[joins.size++] = start;
    items[joins.size++] = length[start];
    items[joins.size++] = to;
    items[joins.size++] = end;
    items[joins.size++] = length[end];
    const total = length[start] + length[end];
    otherEnd[start] = end;
    otherEnd[end] = start;
    length[start] = length[end] = total;
    if (total === 2 || total === this.visited.size) return true;
    for (let side = 4 * start; side < 4 * start + 4; side++) {
      if (this.points.sides[side] === end) return trail.imply(not(this.steps[side]), this.reason, start);
    }
    return true;
  }

  /** A closed loop leaves no other point to be visited. */
  private close(point: number, step: Literal): boolean {
    const { trail, causes } = this;
    if (this.length[point] < this.visited.size) return trail.imply(not(step), this.reason, point);
    causes.size = 0;
    causes.push(step);
    this.tracePath(point, step, trail.size, causes);
    const reason = trail.because(causes);
    for (let other = 0; other < this.points.size; other++) {
      if (this.onPath[other] !== this.stamp) trail.imply(not(this.visits(other)), reason);
    }
    return true;
  }

  /** Marks the points and adds the steps of the path that begins here, up to the step that would close it. */
  private tracePath(start: number, closing: Literal, before: number, causes: IntegerStack): void {
    const { steps, trail } = this;
    this.stamp++;
    for (let point = start, last = closing; point >= 0; ) {
      this.onPath[point] = this.stamp;
      const sides = 4 * point;
      point = -1;
      for (let side = sides; side < sides + 4; side++) {
        if (steps[side] === last || steps[side] === closing || !trail.heldBefore(steps[side], before)) continue;
        last = steps[side];
        causes.push(last);
        point = this.points.sides[side];
        break;
      }
    }
  }
}
