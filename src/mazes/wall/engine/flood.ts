import type { Allowance } from '../../../base/budget.ts';
import type { Bits, Walls } from './walls.ts';

export const CELLS_PER_CLOCK = 2 ** 16;

/** The moves from one cell to each other, by breadth-first search. */
export class Flood {
  /** One more than the distance, or 0 where it does not come. */
  readonly levels: Int32Array;
  /** The cells that it reached, nearest first. */
  readonly order: Int32Array;
  private readonly walls: Walls;

  constructor(walls: Walls, from: number, allow: Allowance, bits: Bits = walls.open) {
    allow(8 * walls.size);
    const { offsets } = walls;
    const levels = new Int32Array(walls.size);
    const queue = new Int32Array(walls.size);
    let end = 1;
    queue[0] = from;
    levels[from] = 1;
    for (let index = 0; index < end; index++) {
      const cell = queue[index];
      for (let direction = 0; direction < offsets.length; direction++) {
        const next = cell + offsets[direction];
        if (!walls.has(bits, cell, direction) || levels[next] !== 0) continue;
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
    for (let direction = first; direction < walls.offsets.length; direction++) {
      if (walls.has(walls.open, cell, direction) && levels[cell + walls.offsets[direction]] === levels[cell] - 1)
        return direction;
    }
    return undefined;
  }

  /** Each shortest route from a reached cell back to the first. The one array is used again for the next. */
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
      route[move + 1] = route[move] + this.walls.offsets[direction];
      move++;
    }
  }
}
