import type { Grid } from '../../base/grid.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { FALSE, TRUE } from '../literal.ts';
import type { LiteralIndex } from '../literal-index.ts';
import type { Propagator, Trail } from '../trail.ts';
import { type Balance, type BorderSides, indexSides, isBalanced } from './borders.ts';

const NO_CELL = -1;

/** A part of the board that borders cut off is made of whole areas, so it is balanced as they are. */
export class Enclosures implements Propagator {
  private readonly trail: Trail;
  private readonly grid: Grid;
  private readonly borders: BorderSides;
  private readonly balance: Balance;
  private readonly index: LiteralIndex;
  private readonly cells = new IntegerStack();
  private readonly causes = new IntegerStack();
  private readonly seen: Float64Array;
  private stamp = 0;
  /** The trail has been read up to here. It is negative until the board has been looked at as a whole. */
  private head = -1;

  constructor(trail: Trail, grid: Grid, borders: BorderSides, balance: Balance) {
    this.trail = trail;
    trail.addPropagator(this);
    this.grid = grid;
    this.borders = borders;
    this.balance = balance;
    this.index = indexSides(trail, grid, borders, false);
    trail.allow(8 * grid.size);
    this.seen = new Float64Array(grid.size);
  }

  propagate(): boolean {
    const { trail, index, grid } = this;
    // Cells with a later stamp have been flooded in this call.
    const before = this.stamp;
    if (this.head < 0) {
      for (let cell = 0; cell < grid.size; cell++)
        if (this.seen[cell] <= before && !this.check(cell, NO_CELL)) return false;
      this.head = trail.size;
    }
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        const cell = index.item(entry) >> 2;
        const next = grid.sides[index.item(entry)];
        if (!this.check(cell, next)) return false;
        if (this.seen[next] !== this.stamp && !this.check(next, cell)) return false;
      }
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
  }

  /** Weighs the enclosure of a cell, unless the cell across its new border turns out to be in it too. */
  private check(start: number, across: number): boolean {
    const { trail, cells, causes, seen, borders } = this;
    const { sides } = this.grid;
    const { value } = trail;
    const stamp = ++this.stamp;
    let weight = 0;
    cells.size = 0;
    cells.push(start);
    seen[start] = stamp;
    for (let index = 0; index < cells.size; index++) {
      const cell = cells.items[index];
      weight += this.balance.weights[cell];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (value[borders[side]] > 0 || seen[next] === stamp) continue;
        seen[next] = stamp;
        if (next === across) return true;
        cells.push(next);
      }
    }
    trail.spend(cells.size);
    if (isBalanced(weight, this.balance)) return true;
    causes.size = 0;
    for (let index = 0; index < cells.size; index++) {
      const first = 4 * cells.items[index];
      for (let side = first; side < first + 4; side++)
        if (borders[side] !== TRUE && seen[sides[side]] !== stamp) causes.push(borders[side]);
    }
    return trail.imply(FALSE, trail.because(causes));
  }
}
