// Penpa+ numbers every point that a mark can stand on. Two hidden cells pad each side of its grid.
import type { Size } from '../../../base/grid.ts';
import type { Place } from '../../../picture/picture.ts';

/** From the middle of a cell, in half cells: the cell, the corner below and right of it, its bottom and its right side. */
const MAIN: readonly Place[] = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
];

/** The places for small text in a cell, in Penpa+'s order. */
export const SLOTS = {
  NW: [-0.5, -0.5],
  NE: [-0.5, 0.5],
  SW: [0.5, -0.5],
  SE: [0.5, 0.5],
  N: [-0.6, 0],
  E: [0, 0.6],
  W: [0, -0.6],
  S: [0.6, 0],
} as const satisfies Record<string, Place>;
export type Slot = keyof typeof SLOTS;

const SLOT_NAMES = Object.keys(SLOTS) as Slot[];

export const shifted = ([row, column]: Place, [down, across]: Place): Place => [row + down, column + across];

export class Points {
  private readonly width: number;
  /** Of cells, the hidden ones included. */
  private readonly count: number;

  constructor({ rows, columns }: Size) {
    this.width = columns + 4;
    this.count = this.width * (rows + 4);
  }

  /** The number of the point that is nearest to a place. */
  id([row, column]: Place): number {
    const wholeRow = Math.round(row);
    const wholeColumn = Math.round(column);
    const kind = MAIN.findIndex(([down, across]) => down !== (wholeRow & 1) && across !== (wholeColumn & 1));
    let id = kind * this.count + this.cell((wholeRow - 1) >> 1, (wholeColumn - 1) >> 1);
    let least = (row - wholeRow) ** 2 + (column - wholeColumn) ** 2;
    if (least === 0) return id;
    const cellRow = Math.floor(row / 2);
    const cellColumn = Math.floor(column / 2);
    for (const [index, name] of SLOT_NAMES.entries()) {
      const [slotRow, slotColumn] = shifted([2 * cellRow + 1, 2 * cellColumn + 1], SLOTS[name]);
      const distance = (row - slotRow) ** 2 + (column - slotColumn) ** 2;
      if (distance >= least) continue;
      least = distance;
      id = (index < 4 ? 4 : 8) * this.count + 4 * this.cell(cellRow, cellColumn) + (index & 3);
    }
    return id;
  }

  /** A line's key, which has the smaller end first. */
  pair(from: Place, to: Place): string {
    return [this.id(from), this.id(to)].sort((one, other) => one - other).join();
  }

  /** Where a point lies. A slot comes with the place of its cell. */
  locate(id: number): { at: Place; slot?: Slot } | undefined {
    if (!Number.isInteger(id) || id < 0 || id >= 12 * this.count) return undefined;
    const kind = Math.floor(id / this.count);
    const cell = kind < 4 ? id % this.count : (id >> 2) % this.count;
    const at: Place = [2 * Math.floor(cell / this.width) - 3, 2 * (cell % this.width) - 3];
    return kind < 4 ? { at: shifted(at, MAIN[kind]) } : { at, slot: SLOT_NAMES[(kind < 8 ? 0 : 4) + (id & 3)] };
  }

  private cell(row: number, column: number): number {
    return (row + 2) * this.width + column + 2;
  }
}
