import type { Grid } from '../base/grid.ts';
import type { IntegerStack } from '../base/integer-stack.ts';
import { Island, Scratch } from './island.ts';
import { type Literal, not } from './literal.ts';
import type { Solver } from './solver.ts';
import type { Propagator, Reason, Trail } from './trail.ts';

/** The true cells, if there are any, are one connected area of this size: an island with no seed to start from. */
export class SizedArea implements Propagator {
  private readonly trail: Trail;
  private readonly reason: Reason;
  private readonly island: Island;
  private head = 0;

  constructor(solver: Solver, grid: Grid, literals: readonly Literal[], size: number) {
    this.trail = solver.trail;
    this.reason = this.trail.addPropagator(this);
    const first = solver.addVariables(grid.size);
    literals.forEach((literal, cell) => {
      solver.addClause([literal, not(first + 2 * cell)]);
      solver.addClause([not(literal), first + 2 * cell]);
    });
    this.island = new Island(this.trail, new Scratch(grid.size), first, grid.sides, size);
  }

  propagate(): boolean {
    const { trail, island } = this;
    let hasChanged = false;
    for (; this.head < trail.size; this.head++) {
      const node = (trail.literals[this.head] - island.first) >> 1;
      hasChanged ||= node >= 0 && node < island.nodes;
    }
    return !hasChanged || island.propagate(this.reason);
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
  }

  explain(literal: Literal, reasonData: number, _before: number, causes: IntegerStack): void {
    this.island.explain(literal, reasonData, causes);
  }
}
