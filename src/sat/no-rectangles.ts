import type { Grid } from '../base/grid.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { FALSE, type Literal, not } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Propagator, Trail } from './trail.ts';

const NOWHERE = -1;

/** No connected group of true cells is a rectangle. It finds all that a clause for each rectangle of the board would. */
export class NoRectangles implements Propagator {
  private readonly trail: Trail;
  private readonly grid: Grid;
  private readonly literals: readonly Literal[];
  private readonly index: LiteralIndex;
  private readonly pending: IntegerStack;
  private readonly isPending: Uint8Array;
  /** The cells of the room being looked at, and the set literals of it and its rim. */
  private readonly cells = new IntegerStack();
  private readonly causes = new IntegerStack();
  /** The one open cell in it or on its rim. */
  private open = NOWHERE;
  private readonly seen: Float64Array;
  private stamp = 0;
  private head = 0;

  constructor(trail: Trail, grid: Grid, literals: readonly Literal[]) {
    trail.allow(9 * grid.size);
    trail.addPropagator(this);
    this.trail = trail;
    this.grid = grid;
    this.literals = literals;
    this.index = new LiteralIndex(trail);
    this.pending = new IntegerStack(trail.allow);
    this.isPending = new Uint8Array(grid.size);
    this.seen = new Float64Array(grid.size);
    literals.forEach((literal, cell) => {
      this.index.add(literal, cell);
      this.index.add(not(literal), cell);
      this.schedule(cell);
    });
  }

  propagate(): boolean {
    const { trail, index, pending } = this;
    const { sides } = this.grid;
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        const cell = index.item(entry);
        this.schedule(cell);
        for (let side = 4 * cell; side < 4 * cell + 4; side++) if (sides[side] >= 0) this.schedule(sides[side]);
      }
    }
    while (pending.size > 0 && this.head === trail.size) {
      const cell = pending.pop();
      if (!this.isPending[cell]) continue;
      this.isPending[cell] = 0;
      if (trail.value[this.literals[cell]] >= 0 && !this.look(cell)) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
    while (this.pending.size > 0) this.isPending[this.pending.pop()] = 0;
  }

  private schedule(cell: number): void {
    if (this.isPending[cell] || this.trail.value[this.literals[cell]] < 0) return;
    this.isPending[cell] = 1;
    this.pending.push(cell);
  }

  /** A rectangle with one way out has to take it, and one open cell may not complete a rectangle that has none. */
  private look(start: number): boolean {
    const { trail, literals, cells, causes } = this;
    this.stamp++;
    this.open = NOWHERE;
    cells.size = causes.size = 0;
    this.reach(start);
    const isNearlyShut = this.spread(0);
    // Any other cell of the group would give the same result.
    for (let index = 0; index < cells.size; index++) this.isPending[cells.items[index]] = 0;
    if (!isNearlyShut) return true;
    const { open } = this;
    if (this.isRectangle()) return trail.imply(open === NOWHERE ? FALSE : literals[open], trail.because(causes));
    if (open === NOWHERE) return true;
    cells.push(open);
    if (!this.spread(cells.size - 1) || !this.isRectangle()) return true;
    return trail.imply(not(literals[open]), trail.because(causes));
  }

  /** Goes on through true cells, from those at this index on. Returns false at a second open cell. */
  private spread(from: number): boolean {
    const { cells, seen } = this;
    const { sides } = this.grid;
    for (let index = from; index < cells.size; index++) {
      const cell = cells.items[index];
      this.trail.spend(1);
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (sides[side] >= 0 && seen[sides[side]] !== this.stamp && !this.reach(sides[side])) return false;
      }
    }
    return true;
  }

  private reach(cell: number): boolean {
    const literal = this.literals[cell];
    const value = this.trail.value[literal];
    this.seen[cell] = this.stamp;
    if (value > 0) this.cells.push(cell);
    if (value !== 0) this.causes.push(value > 0 ? literal : not(literal));
    else if (this.open === NOWHERE) this.open = cell;
    else return false;
    return true;
  }

  private isRectangle(): boolean {
    const { cells, grid } = this;
    let first = grid.size;
    let last = 0;
    let left = grid.columns;
    let right = 0;
    for (let index = 0; index < cells.size; index++) {
      const cell = cells.items[index];
      first = Math.min(first, cell);
      last = Math.max(last, cell);
      left = Math.min(left, grid.column(cell));
      right = Math.max(right, grid.column(cell));
    }
    return cells.size > 0 && cells.size === (grid.row(last) - grid.row(first) + 1) * (right - left + 1);
  }
}
