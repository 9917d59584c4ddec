import type { Effort } from './effort.ts';
import { Visits } from './visits.ts';
import { ALL_WAYS, type BoardWithEnds } from './ways.ts';

export interface PhaseBoard extends BoardWithEnds {
  /** The arrows of each cell. A blank has none. */
  readonly arrows: Uint8Array;
  readonly isSplitter: Uint8Array;
  /** The splitters that have to be used. */
  readonly required: readonly number[];
}

export const NEVER = 2 ** 29;

/** Lower bounds on the time that beams need. They ignore that beams must be in phase, and block each other. */
export class BeamTimes {
  readonly sides: Int32Array;
  /** For each cell, the directions in which a beam has left it. */
  readonly used: Uint8Array;
  /** For each side, the least ticks until a beam that leaves by it has finished, with all that splits from it. */
  readonly toFinish: Int32Array;
  private readonly board: PhaseBoard;
  private readonly effort: Effort;
  private readonly visits: Visits;
  /** For each cell, the directions that are known to lead to the finish. */
  private readonly leading: Uint8Array;

  constructor(board: PhaseBoard, sides: Int32Array, effort: Effort) {
    const size = board.arrows.length;
    effort.allow(18 * size);
    this.board = board;
    this.effort = effort;
    this.sides = sides;
    this.used = new Uint8Array(size);
    this.toFinish = new Int32Array(4 * size);
    this.visits = new Visits(4 * size, effort.allow);
    this.leading = new Uint8Array(size);
  }

  /** The side by which a beam can still come into a cell in this direction, or -1. */
  sideInto(cell: number, direction: number): number {
    const { arrows, finish } = this.board;
    const from = this.sides[4 * cell + (direction ^ 2)];
    if (from < 0 || from === finish) return -1;
    return (((arrows[from] || ALL_WAYS) & ~this.used[from]) >> direction) & 1 ? 4 * from + direction : -1;
  }

  /** Works out `toFinish` over the unused sides, for beams that all enter the finish in one direction. */
  measure(lastDirection: number): void {
    const { visits, toFinish, leading } = this;
    const { arrows, isSplitter, finish } = this.board;
    toFinish.fill(NEVER);
    leading.fill(0);
    visits.clear();
    this.reach(finish, lastDirection, 1);
    for (let index = 0; index < visits.size; index++) {
      const side = visits.queue[index];
      const cell = side >> 2;
      const isFirst = leading[cell] === 0;
      leading[cell] |= 1 << (side & 3);
      if (arrows[cell] === 0) this.reach(cell, side & 3, toFinish[side] + 1);
      // A choice is as quick as its quickest arrow, and a splitter as slow as its slowest.
      else if (isSplitter[cell] ? leading[cell] === arrows[cell] : isFirst)
        for (let direction = 0; direction < 4; direction++) this.reach(cell, direction, toFinish[side] + 1);
    }
    this.effort.spend(leading.length + visits.size);
  }

  /** The least ticks to finish by way of each required splitter, if beams leave `occupied` by some of these sides. */
  viaSplitters(beams: readonly number[], occupied: ReadonlyMap<number, unknown>): number {
    const { visits, toFinish, sides, used } = this;
    const { arrows, required, finish } = this.board;
    const missing = new Set(required.filter((cell) => used[cell] === 0 && !occupied.has(cell)));
    let most = 0;
    visits.clear();
    for (const side of beams) visits.add(side);
    for (let ticks = 1, index = 0; missing.size > 0 && index < visits.size; ticks++) {
      for (const end = visits.size; index < end; index++) {
        const side = visits.queue[index];
        const cell = sides[side];
        if (cell === finish) continue;
        const ways = (arrows[cell] || 1 << (side & 3)) & ~used[cell];
        const isMissing = missing.delete(cell);
        for (let direction = 0; direction < 4; direction++) {
          if (((ways >> direction) & 1) === 0) continue;
          const time = toFinish[4 * cell + direction];
          if (isMissing) most = Math.max(most, ticks + time);
          if (time < NEVER) visits.add(4 * cell + direction);
        }
      }
    }
    this.effort.spend(required.length + visits.size);
    return missing.size > 0 ? NEVER : most;
  }

  private reach(cell: number, direction: number, time: number): void {
    const side = this.sideInto(cell, direction);
    if (side >= 0 && this.visits.add(side)) this.toFinish[side] = time;
  }
}
