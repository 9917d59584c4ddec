import type { Grid } from '../base/grid.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { FALSE, not } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Propagator, Trail } from './trail.ts';

/** A literal for each cell, whose connected groups of true cells each have from `least` to `most` cells. */
export interface Layer {
  readonly literals: Int32Array;
  readonly least: number;
  readonly most: number;
}

/** Holds groups to their sizes, looking only near the cells that change. */
export class GroupSizes implements Propagator {
  private readonly trail: Trail;
  private readonly grid: Grid;
  private readonly layers: readonly Layer[];
  /** Twice the spot (a cell of a layer) that a literal makes true, or that plus one if it makes the spot false. */
  private readonly index: LiteralIndex;
  /** The spots to look at. */
  private readonly pending: IntegerStack;
  private readonly isPending: Uint8Array;
  /** The cells of the group or the room being looked at. */
  private readonly cells = new IntegerStack();
  private readonly exits = new IntegerStack();
  private readonly causes = new IntegerStack();
  private readonly seen: Float64Array;
  private stamp = 0;
  private head = 0;

  constructor(trail: Trail, grid: Grid, layers: readonly Layer[]) {
    this.trail = trail;
    trail.addPropagator(this);
    this.grid = grid;
    this.layers = layers;
    this.index = new LiteralIndex(trail);
    this.pending = new IntegerStack(trail.allow);
    trail.allow(layers.length * grid.size);
    this.isPending = new Uint8Array(layers.length * grid.size);
    this.seen = new Float64Array(grid.size);
    layers.forEach(({ literals }, layer) => {
      for (let cell = 0; cell < grid.size; cell++) {
        if (literals[cell] === FALSE) continue;
        const spot = layer * grid.size + cell;
        this.index.add(literals[cell], 2 * spot);
        this.index.add(not(literals[cell]), 2 * spot + 1);
        this.schedule(spot);
      }
    });
  }

  propagate(): boolean {
    const { trail, index, pending } = this;
    const { size, sides } = this.grid;
    const { value } = trail;
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        const spot = index.item(entry) >> 1;
        if ((index.item(entry) & 1) === 0) {
          this.schedule(spot);
          continue;
        }
        const cell = spot % size;
        const { literals } = this.layers[(spot / size) | 0];
        for (let side = 4 * cell; side < 4 * cell + 4; side++) {
          if (sides[side] >= 0 && value[literals[sides[side]]] >= 0) this.schedule(spot - cell + sides[side]);
        }
      }
    }
    while (pending.size > 0 && this.head === trail.size) {
      const spot = pending.pop();
      if (!this.isPending[spot]) continue;
      this.isPending[spot] = 0;
      trail.spend(this.cells.size);
      const cell = spot % size;
      const layer = this.layers[(spot / size) | 0];
      const state = value[layer.literals[cell]];
      if (state > 0 && !this.checkGroup(layer, cell, spot - cell)) return false;
      if (state === 0 && !this.checkRoom(layer, cell, spot - cell)) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
    while (this.pending.size > 0) this.isPending[this.pending.pop()] = 0;
  }

  private schedule(spot: number): void {
    if (this.isPending[spot]) return;
    this.isPending[spot] = 1;
    this.pending.push(spot);
  }

  private checkGroup(layer: Layer, start: number, firstSpot: number): boolean {
    const { trail, cells, exits, causes, seen } = this;
    const { literals, least, most } = layer;
    const { sides } = this.grid;
    const { value } = trail;
    const stamp = ++this.stamp;
    cells.size = exits.size = causes.size = 0;
    cells.push(start);
    causes.push(literals[start]);
    seen[start] = stamp;
    for (let index = 0; index < cells.size; index++) {
      const cell = cells.items[index];
      this.isPending[firstSpot + cell] = 0;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || seen[next] === stamp) continue;
        seen[next] = stamp;
        if (value[literals[next]] < 0) causes.push(not(literals[next]));
        else if (value[literals[next]] === 0) exits.push(next);
        else if (cells.size === most) return trail.imply(not(literals[next]), this.becauseOfCells(literals));
        else cells.push(next);
      }
    }
    const size = cells.size;
    if (size < least && exits.size <= 1) {
      return trail.imply(exits.size === 0 ? FALSE : literals[exits.items[0]], trail.because(causes));
    }
    if (size === most) {
      const reason = this.becauseOfCells(literals);
      for (let index = 0; index < exits.size; index++) trail.imply(not(literals[exits.items[index]]), reason);
      return true;
    }
    if (most < this.grid.size) {
      for (let index = 0; index < exits.size; index++) this.checkMerge(layer, exits.items[index], stamp);
    }
    return size >= least || this.checkRoom(layer, start, firstSpot);
  }

  /** Shuts an exit of the group in `cells` if it would join enough other true cells to make the group too large. */
  private checkMerge({ literals, most }: Layer, exit: number, groupStamp: number): void {
    const { trail, cells, seen } = this;
    const { sides } = this.grid;
    const size = cells.size;
    const stamp = ++this.stamp;
    for (let index = size - 1; index < cells.size && cells.size < most; index++) {
      const cell = index < size ? exit : cells.items[index];
      for (let side = 4 * cell; side < 4 * cell + 4 && cells.size < most; side++) {
        const next = sides[side];
        if (next < 0 || seen[next] === groupStamp || seen[next] === stamp || trail.value[literals[next]] <= 0) continue;
        seen[next] = stamp;
        cells.push(next);
      }
    }
    if (cells.size === most) trail.imply(not(literals[exit]), this.becauseOfCells(literals));
    cells.size = size;
  }

  /** A room of cells that are not false is emptied if it is too small for a group, and filled if a group just fits. */
  private checkRoom({ literals, least }: Layer, start: number, firstSpot: number): boolean {
    const { trail, cells, causes, seen } = this;
    const { sides } = this.grid;
    const { value } = trail;
    const stamp = ++this.stamp;
    let member = FALSE;
    cells.size = causes.size = 0;
    cells.push(start);
    seen[start] = stamp;
    for (let index = 0; index < cells.size; index++) {
      const cell = cells.items[index];
      if (value[literals[cell]] > 0) member = literals[cell];
      else this.isPending[firstSpot + cell] = 0;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || seen[next] === stamp) continue;
        seen[next] = stamp;
        if (value[literals[next]] < 0) causes.push(not(literals[next]));
        else if (cells.size === least) return true;
        else cells.push(next);
      }
    }
    const fits = cells.size === least;
    if (fits && member === FALSE) return true;
    if (fits) causes.push(member);
    const reason = trail.because(causes);
    for (let index = 0; index < cells.size; index++) {
      if (!trail.imply(fits ? literals[cells.items[index]] : not(literals[cells.items[index]]), reason)) return false;
    }
    return true;
  }

  private becauseOfCells(literals: Int32Array): number {
    const { cells, causes } = this;
    causes.size = 0;
    for (let index = 0; index < cells.size; index++) causes.push(literals[cells.items[index]]);
    return this.trail.because(causes);
  }
}
