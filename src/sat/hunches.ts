import { type Literal, not } from './literal.ts';
import type { Solver } from './solver.ts';

/**
 * Guesses about where a solution lies. Every other run between restarts goes to one of them, until it is refuted. A hunch
 * is only the first decision of its run, so a wrong one costs time and no solution.
 */
export class Hunches {
  private readonly solver: Solver;
  /** For each hunch that is still open, a literal that makes all of it hold. */
  private guards: Literal[] = [];
  private turns = 0;

  constructor(solver: Solver) {
    this.solver = solver;
  }

  add(literals: readonly Literal[]): void {
    const { solver } = this;
    const guard = solver.addVariables(1);
    for (const literal of literals) solver.addClause([not(guard), literal]);
    if (this.guards.push(guard) === 1) solver.atRestarts(() => this.takeTurn());
  }

  private takeTurn(): boolean {
    const { solver } = this;
    const guards = this.guards.filter((guard) => solver.trail.value[guard] === 0);
    const chosen = this.turns % 2 === 0 ? guards[(this.turns / 2) % guards.length] : undefined;
    solver.beginWith(guards.map((guard) => (guard === chosen ? guard : not(guard))));
    this.guards = guards;
    this.turns++;
    return guards.length > 0;
  }
}
