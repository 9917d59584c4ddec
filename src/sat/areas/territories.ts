import type { Grid } from '../../base/grid.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { type Literal, not, TRUE } from '../literal.ts';
import { LiteralIndex } from '../literal-index.ts';
import type { Propagator, Trail } from '../trail.ts';
import type { BorderSides } from './borders.ts';

/** The cells that one area may have. It has the first of them, if it has any. */
export interface Territory {
  readonly cells: readonly number[];
  /** For each of those: it is in the area. */
  readonly literals: readonly Literal[];
  /** The area has no more cells than this. */
  readonly most?: number;
}

/** An area has only cells that it can reach from its first, with no border in the way and within its size. */
export class Territories implements Propagator {
  private readonly trail: Trail;
  private readonly borders: BorderSides;
  private readonly territories: readonly Territory[];
  /** By territory, and then four to a member: the member across each side, or a negative number. */
  private readonly neighbours: Int32Array[];
  private readonly index: LiteralIndex;
  private readonly pending = new IntegerStack();
  private readonly isPending: Uint8Array;
  /** The members that the area reaches by taking so many more cells, and by taking one more than that. */
  private ring = new IntegerStack();
  private nextRing = new IntegerStack();
  /** For each side where the search stopped: the member beyond it, and the literal that stopped it. */
  private readonly stops = new IntegerStack();
  private readonly causes = new IntegerStack();
  private readonly seen: Float64Array;
  private stamp = 0;
  private head = 0;

  constructor(trail: Trail, grid: Grid, borders: BorderSides, territories: readonly Territory[]) {
    this.trail = trail;
    trail.addPropagator(this);
    this.borders = borders;
    this.territories = territories;
    this.index = new LiteralIndex(trail);
    this.isPending = new Uint8Array(territories.length);
    this.seen = new Float64Array(grid.size);
    const memberAt = new Int32Array(grid.size).fill(-1);
    this.neighbours = territories.map(({ cells, literals, most }, territory) => {
      trail.allow(16 * cells.length);
      const neighbours = new Int32Array(4 * cells.length);
      for (let member = 0; member < cells.length; member++) memberAt[cells[member]] = member;
      for (let member = 0; member < cells.length; member++) {
        this.index.add(not(literals[member]), territory);
        if (most !== undefined) this.index.add(literals[member], territory);
        for (let direction = 0; direction < 4; direction++) {
          const side = 4 * cells[member] + direction;
          const next = borders[side] === TRUE ? -1 : memberAt[grid.sides[side]];
          neighbours[4 * member + direction] = next;
          if (next > member) this.index.add(borders[side], territory);
        }
      }
      for (const cell of cells) memberAt[cell] = -1;
      this.schedule(territory);
      return neighbours;
    });
  }

  propagate(): boolean {
    const { trail, index, pending } = this;
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry))
        this.schedule(index.item(entry));
    }
    while (pending.size > 0 && this.head === trail.size) {
      const territory = pending.pop();
      this.isPending[territory] = 0;
      if (!this.check(territory)) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
    while (this.pending.size > 0) this.isPending[this.pending.pop()] = 0;
  }

  private schedule(territory: number): void {
    if (this.isPending[territory]) return;
    this.isPending[territory] = 1;
    this.pending.push(territory);
  }

  private check(territory: number): boolean {
    const { trail, seen, causes, stops } = this;
    const { literals, most = Number.POSITIVE_INFINITY } = this.territories[territory];
    const { value } = trail;
    if (value[literals[0]] < 0) return true;
    let spare = most - 1;
    let possible = 1;
    for (let member = 1; member < literals.length; member++) {
      if (value[literals[member]] > 0) spare--;
      if (value[literals[member]] >= 0) possible++;
    }
    trail.spend(possible);
    if (this.reach(territory, spare) === possible) return true;
    causes.size = 0;
    const isOutOfCells = this.ring.size > 0;
    // Where cells ran out, a way round a stop may have been the longer one.
    for (let index = 0; index < stops.size; index += 2)
      if (isOutOfCells || seen[stops.items[index]] !== this.stamp) causes.push(stops.items[index + 1]);
    for (let index = 0; index < this.ring.size; index++) seen[this.ring.items[index]] = 0;
    for (let member = 1; isOutOfCells && member < literals.length; member++)
      if (value[literals[member]] > 0) causes.push(literals[member]);
    const reason = trail.because(causes);
    for (let member = 1; member < literals.length; member++)
      if (seen[member] !== this.stamp && !trail.imply(not(literals[member]), reason)) return false;
    return true;
  }

  /** Counts the members that can be reached by taking so many more cells. Those just beyond that are left in `ring`. */
  private reach(territory: number, spare: number): number {
    const { seen, stops, borders } = this;
    const { cells, literals } = this.territories[territory];
    const neighbours = this.neighbours[territory];
    const { value } = this.trail;
    const stamp = ++this.stamp;
    let reached = 0;
    stops.size = this.ring.size = 0;
    this.ring.push(0);
    seen[0] = stamp;
    for (let taken = 0; this.ring.size > 0 && (taken === 0 || taken <= spare); taken++) {
      const { ring, nextRing } = this;
      nextRing.size = 0;
      for (let index = 0; index < ring.size; index++) {
        const member = ring.items[index];
        for (let direction = 0; direction < 4; direction++) {
          const next = neighbours[4 * member + direction];
          if (next < 0 || seen[next] === stamp) continue;
          const border = borders[4 * cells[member] + direction];
          const state = value[literals[next]];
          if (state < 0 || value[border] > 0) {
            stops.push(next);
            stops.push(state < 0 ? not(literals[next]) : border);
          } else {
            seen[next] = stamp;
            (state > 0 ? ring : nextRing).push(next);
          }
        }
      }
      reached += ring.size;
      this.ring = nextRing;
      this.nextRing = ring;
    }
    return reached;
  }
}
