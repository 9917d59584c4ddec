import type { Allowance } from '../../../base/budget.ts';
import type { Bits } from './tiling.ts';
import type { Walls } from './walls.ts';

export const CELLS_PER_CLOCK = 2 ** 16;

/** The moves from the nearest of some cells to each other, by breadth-first search. */
export class Flood {
  /** One more than the distance, or 0 where it does not come. */
  readonly levels: Int32Array;
  /** The cells that it reached, nearest first. */
  readonly order: Int32Array;
  private readonly walls: Walls;

  constructor(walls: Walls, from: Iterable<number>, allow: Allowance, bits: Bits = walls.open) {
    allow(8 * walls.size);
    const { directions } = walls;
    const levels = new Int32Array(walls.size);
    const queue = new Int32Array(walls.size);
    let end = 0;
    for (const cell of from) {
      queue[end++] = cell;
      levels[cell] = 1;
    }
    for (let index = 0; index < end; index++) {
      const cell = queue[index];
      for (let direction = 0; direction < directions; direction++) {
        const next = walls.through(bits, cell, direction);
        if (next < 0 || levels[next] !== 0) continue;
        levels[next] = levels[cell] + 1;
        queue[end++] = next;
      }
      if (index % CELLS_PER_CLOCK === CELLS_PER_CLOCK - 1) allow(0);
    }
    this.walls = walls;
    this.levels = levels;
    this.order = queue.subarray(0, end);
  }

  /** The first direction, from this one on, that leads one move nearer. Undefined if none does. */
  wayBack(cell: number, first = 0): number | undefined {
    const { walls, levels } = this;
    for (let direction = first; direction < walls.directions; direction++) {
      const next = walls.through(walls.open, cell, direction);
      if (next >= 0 && levels[next] === levels[cell] - 1) return direction;
    }
    return undefined;
  }

  /** Those of these cells that are nearest, among those that it reached. */
  nearestOf(cells: Iterable<number>): number[] {
    const reached = [...cells].filter((cell) => this.levels[cell] > 0);
    const least = reached.reduce((level, cell) => Math.min(level, this.levels[cell]), Number.POSITIVE_INFINITY);
    return reached.filter((cell) => this.levels[cell] === least);
  }

  /** Each shortest route from a reached cell back to one of the first. The one array is used again for the next. */
  *routesFrom(cell: number, allow: Allowance): Generator<Int32Array> {
    const length = this.levels[cell] - 1;
    allow(5 * length);
    const route = new Int32Array(length + 1).fill(cell);
    const tried = new Uint8Array(length + 1);
    for (let move = 0; move >= 0; ) {
      if (move === length) yield route;
      const direction = move === length ? undefined : this.wayBack(route[move], tried[move]);
      if (direction === undefined) {
        tried[move--] = 0;
        continue;
      }
      tried[move] = direction + 1;
      route[move + 1] = this.walls.step(route[move], direction);
      move++;
    }
  }
}
