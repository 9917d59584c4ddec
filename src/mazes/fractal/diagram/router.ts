// Lays wires on a grid of tracks. No two share a track, and they meet only where both run straight, at right angles.

import type { Point } from '../../../base/grid.ts';
import { pace } from '../../../base/pace.ts';
import { type Plan, stepped } from './plan.ts';

const COSTS = { step: 2, bend: 7, crossing: 6, crowding: 1 };
const FREE = 0;
const SOLID = -1;

export interface Pin {
  readonly at: Point;
  readonly way: number;
}

export interface Branch {
  /** Every point of it, from its pin on. */
  readonly points: readonly Point[];
  readonly endsOnWire: boolean;
}

export class Router {
  private readonly width: number;
  /** At `2 * point + axis`, upright and then level: the net that runs there, or the pin that it is kept for. */
  private readonly owners: Int32Array;
  private readonly offsets: readonly number[];
  /** By `4 * point + way`, for the search in hand. */
  private readonly costs: Int32Array;
  private readonly visits: Int32Array;
  private readonly earlier: Uint8Array;
  private searches = 0;

  constructor({ rim, modules, pads }: Plan, pins: readonly Pin[]) {
    const [height, width] = rim.to.map((side) => side + 1);
    this.width = width;
    this.offsets = [-width, 1, width, -1];
    this.owners = new Int32Array(2 * height * width).fill(SOLID);
    this.costs = new Int32Array(4 * height * width);
    this.visits = new Int32Array(4 * height * width);
    this.earlier = new Uint8Array(4 * height * width);
    this.fill(rim.from, rim.to, -2, FREE);
    for (const { from, to } of modules) this.fill(from, to, 1, SOLID);
    for (const pad of pads) for (const at of pad.pins) this.fill(at, at, 1, SOLID);
    // Others may cross in front of a pin, but not turn there.
    for (const pin of pins)
      for (const far of [2, 3])
        this.owners[2 * this.indexOf(stepped(pin.at, pin.way, far)) + (pin.way & 1)] = this.markOf(pin);
  }

  /** Joins the pins of a net, the nearest first. Undefined if there is no room. */
  join(net: number, pins: readonly Pin[]): Branch[] | undefined {
    const apart = (one: Pin, other: Pin): number =>
      Math.abs(one.at[0] - other.at[0]) + Math.abs(one.at[1] - other.at[1]);
    const waiting = pins.slice(1).map((pin) => ({ pin, nearest: pins[0] }));
    const branches: Branch[] = [];
    while (waiting.length > 0) {
      const next = waiting.reduce((best, candidate) =>
        apart(candidate.pin, candidate.nearest) < apart(best.pin, best.nearest) ? candidate : best,
      );
      waiting.splice(waiting.indexOf(next), 1);
      const endsOnWire = branches.length > 0;
      const found = this.search(net + 1, next.pin, next.nearest, endsOnWire);
      if (!found) return undefined;
      this.take(net + 1, found, endsOnWire ? undefined : next.nearest);
      const lead = ({ at, way }: Pin): Point[] => [at, stepped(at, way)];
      const points = found.map((index): Point => [Math.floor(index / this.width), index % this.width]);
      branches.push({
        points: [...lead(next.pin), ...points.slice(1), ...(endsOnWire ? [] : lead(next.nearest).reverse())],
        endsOnWire,
      });
      for (const pin of [next.pin, next.nearest]) this.release(pin);
      for (const other of waiting)
        if (apart(other.pin, next.pin) < apart(other.pin, other.nearest)) other.nearest = next.pin;
    }
    return branches;
  }

  private indexOf([row, column]: Point): number {
    return row * this.width + column;
  }

  private markOf({ at }: Pin): number {
    return SOLID - 1 - this.indexOf(at);
  }

  private fill(from: Point, to: Point, margin: number, owner: number): void {
    for (let row = Math.max(0, from[0] - margin); row <= to[0] + margin; row++)
      this.owners.fill(owner, 2 * this.indexOf([row, from[1] - margin]), 2 * this.indexOf([row, to[1] + margin + 1]));
  }

  private release(pin: Pin): void {
    const slot = 2 * this.indexOf(stepped(pin.at, pin.way, 3)) + (pin.way & 1);
    if (this.owners[slot] === this.markOf(pin)) this.owners[slot] = FREE;
  }

  /** A wire holds its own axis where it runs straight, and both where it turns or joins another. */
  private take(owner: number, points: readonly number[], target: Pin | undefined): void {
    const axisOf = (one: number, other: number): number => Number(Math.abs(one - other) === 1);
    for (let index = 1; index < points.length; index++) {
      const last = points[index - 1];
      const point = points[index];
      const next = points[index + 1];
      const entered = axisOf(last, point);
      this.owners[2 * point + entered] = owner;
      const lastAxis = target ? target.way & 1 : 1 - entered;
      const left = next === undefined ? lastAxis : axisOf(point, next);
      this.owners[2 * point + left] = owner;
    }
  }

  /** A* from just before a pin, to the front of the target or else to any free-standing point of the net's wires. */
  private search(owner: number, pin: Pin, target: Pin, endsOnWire: boolean): number[] | undefined {
    const { owners, offsets, costs, visits, earlier, width } = this;
    const visit = ++this.searches;
    const ownMark = this.markOf(pin);
    const targetMark = this.markOf(target);
    const isOpen = (slot: number): boolean =>
      owners[slot] === FREE || owners[slot] === ownMark || owners[slot] === targetMark;
    const front = stepped(target.at, target.way, 2);
    const first = 4 * this.indexOf(stepped(pin.at, pin.way)) + pin.way;
    const last = this.indexOf(front);
    const guess = (point: number): number =>
      COSTS.step * (Math.abs(Math.floor(point / width) - front[0]) + Math.abs((point % width) - front[1]));
    const isGoal = (point: number): boolean =>
      endsOnWire ? owners[2 * point] === owner || owners[2 * point + 1] === owner : point === last;
    const buckets: number[][] = [];
    costs[first] = 0;
    visits[first] = visit;
    buckets[guess(first >> 2)] = [first];
    for (let total = guess(first >> 2); total < buckets.length; total++) {
      for (let state = buckets[total]?.pop(); state !== undefined; state = buckets[total].pop()) {
        pace();
        const point = state >> 2;
        if (costs[state] + guess(point) !== total) continue;
        if (isGoal(point)) return this.trace(state, first);
        for (let way = 0; way < 4; way++) {
          const isBend = way !== (state & 3);
          if (way === ((state & 3) ^ 2) || (isBend && !isOpen(2 * point + (way & 1)))) continue;
          const next: number = point + offsets[way];
          const along = 2 * next + (way & 1);
          const across = 2 * next + 1 - (way & 1);
          const joins = endsOnWire && isGoal(next);
          if (joins ? [along, across].some((slot) => owners[slot] !== owner && !isOpen(slot)) : !isOpen(along))
            continue;
          const side = 2 * offsets[(way + 1) & 3];
          const crowding = Number(owners[along + side] > FREE) + Number(owners[along - side] > FREE);
          const cost =
            costs[state] +
            COSTS.step +
            (isBend ? COSTS.bend : 0) +
            (joins || isOpen(across) ? 0 : COSTS.crossing) +
            COSTS.crowding * crowding;
          const reached = 4 * next + way;
          if (visits[reached] === visit && costs[reached] <= cost) continue;
          visits[reached] = visit;
          costs[reached] = cost;
          earlier[reached] = state & 3;
          buckets[cost + guess(next)] ??= [];
          buckets[cost + guess(next)].push(reached);
        }
      }
    }
    return undefined;
  }

  private trace(last: number, first: number): number[] {
    const points = [last >> 2];
    for (let state = last; state !== first; points.push(state >> 2))
      state = 4 * ((state >> 2) - this.offsets[state & 3]) + this.earlier[state];
    return points.reverse();
  }
}
