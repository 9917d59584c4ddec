import type { Grid } from '../../base/grid.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { FALSE, type Literal, not, TRUE } from '../literal.ts';
import type { LiteralIndex } from '../literal-index.ts';
import type { Propagator, Trail } from '../trail.ts';
import { type Balance, type BorderSides, indexSides, isBalanced } from './borders.ts';

export interface AreaDemands {
  /** By cell: the size of its area, or 0 if that may be any. */
  readonly sizes: readonly number[];
  /** It follows from other constraints, and only shortens the search. */
  readonly balance?: Balance;
}

/** The cells that open sides join so far. */
class Area {
  readonly cells = new IntegerStack();
  /** The literals that join them. */
  readonly joins = new IntegerStack();
  /** What its cells demand, or 0. */
  wanted = 0;
  stamp = 0;
}

/** Every border parts two areas, and each area has the size that its cells demand. It looks only near the sides that change. */
export class AreaSizes implements Propagator {
  private readonly trail: Trail;
  private readonly grid: Grid;
  private readonly borders: BorderSides;
  private readonly demands: AreaDemands;
  private readonly largest: number;
  private readonly index: LiteralIndex;
  private readonly pending = new IntegerStack();
  private readonly isPending: Uint8Array;
  private readonly area = new Area();
  private readonly other = new Area();
  /** The undecided sides of the area, and its borders. */
  private readonly exits = new IntegerStack();
  private readonly walls = new IntegerStack();
  private readonly causes = new IntegerStack();
  private readonly seen: Float64Array;
  private stamp = 0;
  private head = 0;

  constructor(trail: Trail, grid: Grid, borders: BorderSides, demands: AreaDemands) {
    this.trail = trail;
    trail.addPropagator(this);
    this.grid = grid;
    this.borders = borders;
    this.demands = demands;
    this.largest = demands.sizes.reduce((one, other) => Math.max(one, other), 0);
    this.index = indexSides(trail, grid, borders, true);
    trail.allow(9 * grid.size);
    this.isPending = new Uint8Array(grid.size);
    this.seen = new Float64Array(grid.size);
    for (let cell = 0; cell < grid.size; cell++) this.schedule(cell);
  }

  propagate(): boolean {
    const { trail, index, pending } = this;
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        this.schedule(index.item(entry) >> 2);
        this.schedule(this.grid.sides[index.item(entry)]);
      }
    }
    while (pending.size > 0 && this.head === trail.size) {
      const cell = pending.pop();
      if (this.isPending[cell] && !this.checkArea(cell)) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
    while (this.pending.size > 0) this.isPending[this.pending.pop()] = 0;
  }

  private schedule(cell: number): void {
    if (this.isPending[cell]) return;
    this.isPending[cell] = 1;
    this.pending.push(cell);
  }

  /** Returns false, with only some of the area found, as soon as it is too large or has two sizes. */
  private flood(area: Area, start: number): boolean {
    const { seen, borders } = this;
    const { sides } = this.grid;
    const { value } = this.trail;
    const { cells, joins } = area;
    const { sizes } = this.demands;
    const stamp = ++this.stamp;
    area.stamp = seen[start] = stamp;
    area.wanted = sizes[start];
    cells.size = joins.size = 0;
    cells.push(start);
    for (let index = 0; index < cells.size; index++) {
      const first = 4 * cells.items[index];
      for (let side = first; side < first + 4; side++) {
        const next = sides[side];
        if (value[borders[side]] >= 0 || seen[next] === stamp) continue;
        seen[next] = stamp;
        cells.push(next);
        joins.push(not(borders[side]));
        area.wanted ||= sizes[next];
        if (area.wanted > 0 && (cells.size > area.wanted || (sizes[next] || area.wanted) !== area.wanted)) return false;
      }
    }
    return true;
  }

  private checkArea(start: number): boolean {
    const { trail, area, exits, walls, seen, borders } = this;
    const { sides } = this.grid;
    const { balance } = this.demands;
    if (!this.flood(area, start)) return trail.imply(FALSE, trail.because(area.joins));
    trail.spend(area.cells.size);
    exits.size = walls.size = 0;
    let weight = 0;
    for (let index = 0; index < area.cells.size; index++) {
      const cell = area.cells.items[index];
      this.isPending[cell] = 0;
      if (balance) weight += balance.weights[cell];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const border = borders[side];
        const state = trail.value[border];
        if (border === TRUE || state < 0) continue;
        if (seen[sides[side]] !== area.stamp) (state > 0 ? walls : exits).push(side);
        else if (!trail.imply(not(border), trail.because(area.joins))) return false;
      }
    }
    let waysOut = 0;
    let wayOut = FALSE;
    for (let index = 0; index < exits.size; index++) {
      if (this.shutIfBarred(exits.items[index])) continue;
      waysOut++;
      wayOut = not(borders[exits.items[index]]);
    }
    // A side that has just been shut brings the area up again.
    if (waysOut < exits.size) return true;
    const isShort = area.cells.size < area.wanted || (balance !== undefined && !isBalanced(weight, balance));
    if (isShort && waysOut <= 1) {
      this.causes.size = 0;
      this.addJoins(area);
      for (let index = 0; index < walls.size; index++) this.causes.push(borders[walls.items[index]]);
      return trail.imply(wayOut, trail.because(this.causes));
    }
    return waysOut === 0 || this.checkRoom(start);
  }

  /** An exit is a border if the area beyond it is already parted from this one, or cannot share its size. */
  private shutIfBarred(exit: number): boolean {
    const { trail, area, other, walls, seen, borders, causes } = this;
    const { sides } = this.grid;
    causes.size = 0;
    if (area.cells.size !== area.wanted) {
      const isSound = this.flood(other, sides[exit]);
      const wanted = area.wanted || other.wanted;
      const isMisfit =
        wanted > 0 && (area.cells.size + other.cells.size > wanted || (other.wanted || wanted) !== wanted);
      if (isSound && !isMisfit) {
        let index = 0;
        while (index < walls.size && seen[sides[walls.items[index]]] !== other.stamp) index++;
        if (index === walls.size) return false;
        causes.push(borders[walls.items[index]]);
      }
      this.addJoins(other);
    }
    this.addJoins(area);
    trail.imply(borders[exit], trail.because(causes));
    return true;
  }

  /** The cells that may yet be joined to one must be enough for each of them. If they are just enough, they are an area. */
  private checkRoom(start: number): boolean {
    const { trail, seen, borders, causes, largest } = this;
    const { cells } = this.other;
    const { sides } = this.grid;
    const { value } = trail;
    const stamp = ++this.stamp;
    let wanted = 0;
    cells.size = causes.size = 0;
    cells.push(start);
    seen[start] = stamp;
    for (let index = 0; index < cells.size; index++) {
      if (cells.size > largest) return true;
      const cell = cells.items[index];
      wanted = Math.max(wanted, this.demands.sizes[cell]);
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (value[borders[side]] > 0 || seen[sides[side]] === stamp) continue;
        seen[sides[side]] = stamp;
        cells.push(sides[side]);
      }
    }
    if (cells.size > wanted) return true;
    const inner: Literal[] = [];
    for (let index = 0; index < cells.size; index++) {
      const first = 4 * cells.items[index];
      for (let side = first; side < first + 4; side++) {
        if (borders[side] === TRUE) continue;
        if (seen[sides[side]] === stamp) inner.push(not(borders[side]));
        else causes.push(borders[side]);
      }
    }
    const reason = trail.because(causes);
    return cells.size < wanted ? trail.imply(FALSE, reason) : inner.every((open) => trail.imply(open, reason));
  }

  private addJoins({ joins }: Area): void {
    for (let index = 0; index < joins.size; index++) this.causes.push(joins.items[index]);
  }
}
