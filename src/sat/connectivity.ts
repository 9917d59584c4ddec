import type { Size } from '../base/grid.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { zeros } from '../base/slab.ts';
import { Barriers, RUNS } from './barriers.ts';
import { FALSE, type Literal, not } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Propagator, Reason, Trail } from './trail.ts';

const NOBODY = -1;

/**
 * The true cells of a board are connected, or there are none.
 *
 * It never searches the whole board. On a plane, cells are cut off exactly when false cells close a ring, so it
 * looks only where a barrier of them touches a cell from two sides, and the ring is the explanation.
 */
export class Connectivity implements Propagator {
  private readonly trail: Trail;
  private readonly reason: Reason;
  /** By cell of the framed board. */
  private readonly literals: Int32Array;
  /** Twice the cell that a literal makes true, or that plus one if it makes the cell false. */
  private readonly index: LiteralIndex;
  private readonly barriers: Barriers;
  /** The trail position of each blocking in force. */
  private readonly blockings = new IntegerStack();
  /** By cell of a dead end: its only way out, as last seen. It says only where to look again, so never undone. */
  private readonly gate: Int32Array;
  /** At four times a cell that was forced true: the ends of the barrier that it keeps open, and a true cell on each side. */
  private readonly evidence: Int32Array;
  private readonly moved = new IntegerStack();
  private readonly flooded = new IntegerStack();
  private readonly causes = new IntegerStack();
  private readonly seen: Float64Array;
  private readonly isThorough: boolean;
  /** A ring has closed since the last thorough look. */
  private hasRing = false;
  private stamp = 0;
  private head = 0;

  /** A thorough one looks at every gap after a new true cell, so that what it finds does not depend on the ways out last seen. */
  constructor(trail: Trail, { rows, columns }: Size, literals: ArrayLike<Literal>, isThorough = false) {
    const size = (rows + 2) * (columns + 2);
    trail.allow(64 * size);
    this.trail = trail;
    this.isThorough = isThorough;
    this.reason = trail.addPropagator(this);
    this.barriers = new Barriers(rows + 2, columns + 2);
    this.literals = zeros(Int32Array, size).fill(FALSE);
    this.gate = zeros(Int32Array, size);
    this.evidence = zeros(Int32Array, 4 * size);
    this.seen = zeros(Float64Array, size);
    this.index = new LiteralIndex(trail);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = (row + 1) * (columns + 2) + column + 1;
        this.literals[cell] = literals[row * columns + column];
        this.index.add(this.literals[cell], 2 * cell);
        this.index.add(not(this.literals[cell]), 2 * cell + 1);
      }
    }
  }

  propagate(): boolean {
    const { trail, index } = this;
    let hasGrown = false;
    while (this.head < trail.size) {
      const position = this.head++;
      for (let entry = index.first(trail.literals[position]); entry !== 0; entry = index.next(entry)) {
        const cell = index.item(entry) >> 1;
        if (index.item(entry) & 1) {
          if (!this.block(cell, position)) return false;
        } else if (this.isThorough) hasGrown = true;
        else this.keepOpen(this.gate[cell]);
      }
    }
    if (!this.isThorough) return true;
    if ((this.hasRing || hasGrown) && !this.accepts()) return false;
    if (hasGrown || this.hasRing) for (let cell = 0; cell < this.literals.length; cell++) this.keepOpen(cell);
    this.hasRing = false;
    return true;
  }

  backtrack(size: number): void {
    const { blockings } = this;
    this.head = Math.min(this.head, size);
    for (; blockings.size > 0 && blockings.items[blockings.size - 1] >= size; blockings.size--) {
      this.barriers.unblockLast();
    }
  }

  explain(_literal: Literal, cell: number, _before: number, causes: IntegerStack): void {
    const { evidence, literals } = this;
    this.addChain(evidence[4 * cell], evidence[4 * cell + 1], causes);
    causes.push(literals[evidence[4 * cell + 2]]);
    causes.push(literals[evidence[4 * cell + 3]]);
  }

  /** A ring that closed before either side had a true cell goes unnoticed until now. All that is cut off is made false. */
  accepts(): boolean {
    const { literals, flooded, causes, seen, trail } = this;
    const { offsets } = this.barriers;
    let first = 0;
    while (first < literals.length && trail.value[literals[first]] <= 0) first++;
    if (first === literals.length) return true;
    const stamp = ++this.stamp;
    flooded.size = causes.size = 0;
    flooded.push(first);
    causes.push(literals[first]);
    seen[first] = stamp;
    for (let index = 0; index < flooded.size; index++) {
      for (let place = 0; place < 8; place += 2) {
        const next = flooded.items[index] + offsets[place];
        if (seen[next] === stamp) continue;
        seen[next] = stamp;
        if (trail.value[literals[next]] >= 0) flooded.push(next);
        else causes.push(not(literals[next]));
      }
    }
    let reason: Reason | undefined;
    for (let cell = 0; cell < literals.length; cell++) {
      if (seen[cell] === stamp || trail.value[literals[cell]] < 0) continue;
      reason ??= trail.because(causes);
      if (!trail.imply(not(literals[cell]), reason)) return false;
    }
    return true;
  }

  private block(cell: number, position: number): boolean {
    const { barriers, moved } = this;
    const { offsets, pattern } = barriers;
    const runs = RUNS[pattern[cell]];
    for (let first = 0; first + 2 < runs.length; first += 2) {
      const second = this.sameBarrier(cell, runs, first);
      if (second !== NOBODY && !this.cutOff(cell, runs, first, second)) return false;
    }
    moved.size = 0;
    barriers.block(cell, moved);
    this.blockings.push(position);
    for (let index = 0; index < moved.size; index++) {
      for (let place = 0; place < 8; place++) this.keepOpen(moved.items[index] + offsets[place]);
    }
    return true;
  }

  /** The next run round a cell that belongs to the same barrier as this one. */
  private sameBarrier(cell: number, runs: readonly number[], first: number): number {
    const { barriers } = this;
    const barrier = barriers.barrierOf(cell + barriers.offsets[runs[first]]);
    for (let second = first + 2; second < runs.length; second += 2) {
      if (barriers.barrierOf(cell + barriers.offsets[runs[second]]) === barrier) return second;
    }
    return NOBODY;
  }

  /** A false cell has closed a ring. If one side has a true cell, the other must have none. */
  private cutOff(cell: number, runs: readonly number[], first: number, second: number): boolean {
    const { trail, literals, causes, flooded } = this;
    const { offsets } = this.barriers;
    this.hasRing = true;
    let witness = this.findTrue(cell, runs, first, second);
    let stray = this.findTrue(cell, runs, second, first);
    if (witness === NOBODY) {
      if (stray === NOBODY) return true;
      witness = stray;
      stray = this.findTrue(cell, runs, first, second);
    }
    if (stray === NOBODY && flooded.size === 0) return true;
    causes.size = 0;
    causes.push(not(literals[cell]));
    causes.push(literals[witness]);
    if (trail.depth > 0) this.addChain(cell + offsets[runs[first]], cell + offsets[runs[second]], causes);
    const reason = trail.because(causes);
    if (stray !== NOBODY) return trail.imply(not(literals[stray]), reason);
    for (let index = 0; index < flooded.size; index++) {
      if (!trail.imply(not(literals[flooded.items[index]]), reason)) return false;
    }
    return true;
  }

  /** Makes an open cell true if it is the only gap in a ring with true cells on both sides. */
  private keepOpen(cell: number): void {
    const { trail, evidence } = this;
    if (trail.value[this.literals[cell]] !== 0) return;
    const { offsets, pattern } = this.barriers;
    const runs = RUNS[pattern[cell]];
    for (let first = 0; first + 2 < runs.length; first += 2) {
      const second = this.sameBarrier(cell, runs, first);
      if (second === NOBODY) continue;
      const inner = this.findTrue(cell, runs, first, second);
      const outer = inner === NOBODY ? NOBODY : this.findTrue(cell, runs, second, first);
      if (outer === NOBODY) {
        for (let index = 0; index < this.flooded.size; index++) this.gate[this.flooded.items[index]] = cell;
        continue;
      }
      evidence[4 * cell] = cell + offsets[runs[first]];
      evidence[4 * cell + 1] = cell + offsets[runs[second]];
      evidence[4 * cell + 2] = inner;
      evidence[4 * cell + 3] = outer;
      trail.imply(this.literals[cell], this.reason, cell);
      return;
    }
  }

  /** The nearest true cell on the side between two runs. If there is none, `flooded` holds that side's open cells. */
  private findTrue(cell: number, runs: readonly number[], from: number, to: number): number {
    const { flooded, seen, literals } = this;
    const { offsets } = this.barriers;
    const { value } = this.trail;
    const stamp = ++this.stamp;
    seen[cell] = stamp;
    this.trail.spend(flooded.size);
    flooded.size = 0;
    for (let run = from; run !== to; run = (run + 2) % runs.length) {
      const start = cell + offsets[runs[run + 1]];
      if (value[literals[start]] > 0) return start;
      seen[start] = stamp;
      if (value[literals[start]] === 0) flooded.push(start);
    }
    for (let index = 0; index < flooded.size; index++) {
      for (let place = 0; place < 8; place += 2) {
        const next = flooded.items[index] + offsets[place];
        if (seen[next] === stamp) continue;
        seen[next] = stamp;
        if (value[literals[next]] > 0) return next;
        if (value[literals[next]] === 0) flooded.push(next);
      }
    }
    return NOBODY;
  }

  private addChain(start: number, end: number, causes: IntegerStack): void {
    const first = causes.size;
    this.barriers.chain(start, end, causes);
    for (let index = first; index < causes.size; index++) causes.items[index] = not(this.literals[causes.items[index]]);
  }
}
