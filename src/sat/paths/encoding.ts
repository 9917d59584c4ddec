// Paths that share no cell, as clauses. Each cell of a path carries that path's name.
import { DIRECTIONS, type Direction, type Grid } from '../../base/grid.ts';
import { Counts } from '../counts.ts';
import { type Edge, Forest } from '../forest.ts';
import { FALSE, type Literal, not, TRUE } from '../literal.ts';
import type { Solver } from '../solver.ts';

/** A cell where a path ends. The two ends of a path have a name in common. Names count from 0. */
export interface PathEnd {
  readonly cell: number;
  readonly names: readonly number[];
}

export interface PathProblem {
  readonly grid: Grid;
  /** At `4 * cell + direction`, the literal of that step. It is false where there can be none. */
  readonly steps: readonly Literal[];
  readonly ends: readonly PathEnd[];
}

export class PathEncoding {
  /** By cell: it is on a path. */
  readonly visits: readonly Literal[];
  readonly solver: Solver;
  readonly problem: PathProblem;
  /** By cell, and then by name. */
  readonly named: readonly (readonly Literal[])[];
  /** The names that no more than one path can have. */
  readonly ownNames: readonly number[];

  constructor(solver: Solver, problem: PathProblem) {
    const { grid, ends } = problem;
    this.solver = solver;
    this.problem = problem;
    const bearers: number[] = [];
    for (const { names } of ends) for (const name of names) bearers[name] = (bearers[name] ?? 0) + 1;
    this.ownNames = [...bearers.keys()].filter((name) => bearers[name] < 4);
    const namesAt = new Map(ends.map(({ cell, names }) => [cell, names]));
    const counts = new Counts(solver);
    this.visits = grid.map((cell) => (namesAt.has(cell) ? TRUE : solver.addVariables(1)));
    this.named = grid.map((cell) => {
      const names = namesAt.get(cell);
      solver.trail.spend(bearers.length);
      if (names) this.addEnd(cell);
      else this.addPassage(cell);
      const literals = Array.from(bearers, (_, name) => {
        if (names && !names.includes(name)) return FALSE;
        return names?.length === 1 ? TRUE : solver.addVariables(1);
      });
      const choices = [...literals, not(this.visits[cell])];
      solver.addClause(choices);
      counts.atMost(1, choices, TRUE);
      return literals;
    });
    if (ends.length % 2 === 1) solver.addClause([]);
    this.carryNames();
  }

  /** Every cell that a line can enter is on a path. */
  fillBoard(): void {
    this.visits.forEach((visit, cell) => {
      const steps = this.stepsFrom(cell);
      if (visit === TRUE || steps.every((step) => step === FALSE)) return;
      // Said of the steps, so that an explanation gives this as their reason.
      for (const index of steps.keys()) this.solver.addClause(steps.toSpliced(index, 1));
    });
  }

  step(cell: number, direction: Direction): Literal {
    return this.problem.steps[4 * cell + direction];
  }

  private stepsFrom(cell: number): Literal[] {
    return DIRECTIONS.map((direction) => this.step(cell, direction));
  }

  private addEnd(cell: number): void {
    const steps = this.stepsFrom(cell);
    this.solver.addClause(steps);
    steps.forEach((step, index) => {
      for (const other of steps.slice(0, index)) this.solver.addClause([not(step), not(other)]);
    });
  }

  /** The cell has two steps or none. */
  private addPassage(cell: number): void {
    const steps = this.stepsFrom(cell);
    const visit = this.visits[cell];
    steps.forEach((step, index) => {
      const others = steps.toSpliced(index, 1);
      this.solver.addClause([visit, not(step)]);
      this.solver.addClause(others.map(not));
      this.solver.addClause([...others, not(visit)]);
    });
  }

  private carryNames(): void {
    const { solver, named } = this;
    const { grid } = this.problem;
    const edges: Edge[] = [];
    grid.eachPair((from, to, direction) => {
      const literal = this.step(from, direction);
      if (literal === FALSE) return;
      edges.push({ from, to, literal });
      solver.trail.spend(named[from].length);
      for (let name = 0; name < named[from].length; name++) {
        solver.addClause([not(literal), not(named[from][name]), named[to][name]]);
        solver.addClause([not(literal), named[from][name], not(named[to][name])]);
      }
    });
    new Forest(solver.trail, grid.size, edges);
  }
}
