import type { Allowance } from '../../../base/budget.ts';
import type { Random } from '../../../base/random.ts';
import { Box } from './box.ts';
import { CELLS_PER_CLOCK } from './flood.ts';
import type { Bits } from './tiling.ts';
import type { Walls } from './walls.ts';

export const FREE = 0;
export const CARVED = 1;
export const OUTSIDE = 255;

/** What the methods of making a perfect maze share: a mark on each cell, and random steps between cells. */
export class Carver {
  readonly walls: Walls;
  readonly random: Random;
  readonly allow: Allowance;
  /** The passages that may be dug. One that is open and not among them has to stay. */
  readonly room: Bits;
  readonly marks: Uint8Array;
  /** For each cell of a growing path, the direction back along it. */
  readonly trail: Uint8Array;
  private readonly offsets: Int32Array | undefined;
  private readonly options: Uint8Array;
  private untilClock = CELLS_PER_CLOCK;

  constructor(walls: Walls, random: Random, allow: Allowance) {
    this.walls = walls;
    this.random = random;
    this.allow = allow;
    this.room = walls.room(allow);
    allow(2 * walls.size);
    this.marks = walls.outside?.map((isOutside) => isOutside * OUTSIDE) ?? new Uint8Array(walls.size);
    this.offsets = walls.tiling instanceof Box ? walls.tiling.offsets : undefined;
    this.trail = new Uint8Array(walls.size);
    this.options = new Uint8Array(walls.directions);
  }

  /** A random direction to a neighbour that has this mark, or one that has not. Negative if there is none. */
  choose(cell: number, mark: number, isWanted: boolean): number {
    const { offsets } = this;
    const count = offsets ? this.listInBox(offsets, cell, mark, isWanted) : this.list(cell, mark, isWanted);
    this.tick();
    return count === 0 ? -1 : this.options[count === 1 ? 0 : this.random.below(count)];
  }

  /**
   * Digs on from the head of a path whose cells have this mark, and returns the cell that it comes to. A path that has
   * boxed itself in first backs up, and leaves a dead end. Negative if it backs up all the way to its root.
   */
  grow(head: number, root: number, mark: number): number {
    const { walls, trail } = this;
    for (let cell = head; ; cell = walls.step(cell, trail[cell])) {
      const direction = this.choose(cell, mark, false);
      if (direction >= 0) {
        const next = walls.dig(cell, direction);
        trail[next] = walls.tiling.back(cell, direction);
        return next;
      }
      if (cell === root) return -1;
    }
  }

  tick(): void {
    if (--this.untilClock > 0) return;
    this.untilClock = CELLS_PER_CLOCK;
    this.allow(0);
  }

  /** Puts the directions to choose from into `options`, and counts them. */
  private list(cell: number, mark: number, isWanted: boolean): number {
    const { walls, room, marks, options } = this;
    let count = 0;
    for (let direction = 0; direction < walls.directions; direction++) {
      if (walls.has(room, cell, direction) && (marks[walls.step(cell, direction)] === mark) === isWanted)
        options[count++] = direction;
    }
    return count;
  }

  /** The same, an axis at a time, which is quicker. */
  private listInBox(offsets: Int32Array, cell: number, mark: number, isWanted: boolean): number {
    const { room, marks, options } = this;
    let count = 0;
    for (let direction = 0, bit = 1; direction < offsets.length; direction += 2, bit <<= 1) {
      const after = cell + offsets[direction];
      const before = cell - offsets[direction];
      if ((room[cell] & bit) !== 0 && (marks[after] === mark) === isWanted) options[count++] = direction;
      if (before >= 0 && (room[before] & bit) !== 0 && (marks[before] === mark) === isWanted)
        options[count++] = direction + 1;
    }
    return count;
  }
}
