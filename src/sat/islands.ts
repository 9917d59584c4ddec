import type { Grid } from '../base/grid.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { Island, Scratch } from './island.ts';
import { type Literal, not } from './literal.ts';
import type { Solver } from './solver.ts';
import { byLiteral, type Propagator, type Reason, type Trail } from './trail.ts';

export interface Seed {
  readonly cell: number;
  readonly size: number | undefined;
}

/**
 * Each connected area of land holds exactly one seed, and has the seed's size if it gives one.
 * There is a variable, a claim, for each island and each cell within its reach.
 */
export class Islands implements Propagator {
  private readonly trail: Trail;
  private readonly reason: Reason;
  private readonly grid: Grid;
  private readonly islands: Island[] = [];
  /** The literal of the first claim; the others follow, island by island. */
  private readonly first: Literal;
  /** By claim. */
  private readonly cellOf: IntegerStack;
  private readonly islandOf: IntegerStack;
  /** The claims on each cell, as linked lists that end in a negative number. */
  private readonly firstClaim: Int32Array;
  private readonly nextClaim: IntegerStack;
  private readonly pending = new IntegerStack();
  private nextPending = 0;
  private readonly isPending: Uint8Array;
  private head = 0;

  constructor(solver: Solver, grid: Grid, land: readonly Literal[], seeds: readonly Seed[]) {
    const { trail } = solver;
    this.trail = trail;
    this.reason = trail.addPropagator(this);
    this.grid = grid;
    this.first = 2 * trail.variables;
    this.cellOf = new IntegerStack(trail.allow);
    this.islandOf = new IntegerStack(trail.allow);
    this.nextClaim = new IntegerStack(trail.allow);
    this.firstClaim = new Int32Array(grid.size).fill(-1);
    this.isPending = new Uint8Array(seeds.length);
    this.addIslands(seeds);
    trail.addVariables(this.cellOf.size);
    for (const island of this.islands) solver.addClause([island.first]);
    for (let cell = 0; cell < grid.size; cell++) {
      const claims = [not(land[cell])];
      for (let claim = this.firstClaim[cell]; claim >= 0; claim = this.nextClaim.items[claim]) {
        claims.push(this.first + 2 * claim);
        solver.addClause([not(this.first + 2 * claim), land[cell]]);
      }
      solver.addClause(claims);
    }
  }

  propagate(): boolean {
    const { trail, pending } = this;
    const size = trail.size;
    while (this.head < trail.size) {
      const literal = trail.literals[this.head++];
      const claim = (literal - this.first) >> 1;
      if (claim < 0 || claim >= this.cellOf.size) continue;
      this.schedule(this.islandOf.items[claim]);
      if ((literal & 1) === 0 && !this.repelOthers(claim)) return false;
    }
    while (this.nextPending < pending.size && trail.size === size) {
      const island = pending.items[this.nextPending++];
      this.isPending[island] = 0;
      if (!this.islands[island].propagate(this.reason)) return false;
      // What an island drops as out of reach gives it nothing new to work on.
      while (this.head < trail.size && (trail.literals[this.head] & 1) === 1) this.head++;
    }
    if (this.nextPending === pending.size) this.nextPending = pending.size = 0;
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
    while (this.pending.size > this.nextPending) this.isPending[this.pending.pop()] = 0;
  }

  explain(literal: Literal, reasonData: number, _before: number, causes: IntegerStack): void {
    this.islands[this.islandOf.items[(literal - this.first) >> 1]].explain(literal, reasonData, causes);
  }

  /** Visits the literal of each claim, with the cell that is claimed and the index of the seed that claims it. */
  eachClaim(visit: (literal: Literal, cell: number, seed: number) => void): void {
    for (let claim = 0; claim < this.cellOf.size; claim++)
      visit(this.first + 2 * claim, this.cellOf.items[claim], this.islandOf.items[claim]);
  }

  private schedule(island: number): void {
    if (this.isPending[island]) return;
    this.isPending[island] = 1;
    this.pending.push(island);
  }

  /** No other island may have the claimed cell, or one beside it. */
  private repelOthers(claim: number): boolean {
    const { trail, first } = this;
    const islandOf = this.islandOf.items;
    const nextClaim = this.nextClaim.items;
    const cell = this.cellOf.items[claim];
    const reason = byLiteral(first + 2 * claim);
    for (let direction = 0; direction <= 4; direction++) {
      const near = direction === 4 ? cell : this.grid.sides[4 * cell + direction];
      if (near < 0) continue;
      for (let other = this.firstClaim[near]; other >= 0; other = nextClaim[other]) {
        if (islandOf[other] !== islandOf[claim] && !trail.imply(not(first + 2 * other), reason)) return false;
      }
    }
    return true;
  }

  /** Gives each island the cells that it can reach without touching another seed. */
  private addIslands(seeds: readonly Seed[]): void {
    const { grid, cellOf, trail } = this;
    const { sides } = grid;
    const scratch = new Scratch(grid.size);
    const seedsNear = new Int32Array(grid.size);
    const countSeed = (cell: number, change: number): void => {
      seedsNear[cell] += change;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) if (sides[side] >= 0) seedsNear[sides[side]] += change;
    };
    for (const { cell } of seeds) countSeed(cell, 1);
    const links = new IntegerStack(trail.allow);
    const starts = seeds.map(({ cell: seed, size = grid.size }, island) => {
      const start = cellOf.size;
      countSeed(seed, -1);
      this.addClaim(island, seed);
      for (let claim = start, length = 1; claim < cellOf.size; length++) {
        for (const end = cellOf.size; claim < end; claim++) {
          for (let direction = 0; direction < 4; direction++) {
            const next = sides[4 * cellOf.items[claim] + direction];
            if (next >= 0 && this.firstClaim[next] < start && length < size && seedsNear[next] === 0) {
              this.addClaim(island, next);
            }
            links.push(next < 0 ? -1 : this.firstClaim[next] - start);
          }
        }
      }
      countSeed(seed, 1);
      return start;
    });
    starts.forEach((start, island) => {
      const islandSides = links.items.subarray(4 * start, 4 * (starts[island + 1] ?? cellOf.size));
      this.islands.push(new Island(trail, scratch, this.first + 2 * start, islandSides, seeds[island].size));
    });
  }

  private addClaim(island: number, cell: number): void {
    this.nextClaim.push(this.firstClaim[cell]);
    this.firstClaim[cell] = this.cellOf.size;
    this.cellOf.push(cell);
    this.islandOf.push(island);
  }
}
