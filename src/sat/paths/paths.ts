// Gives a solver paths between ends. What is learnt of them aside follows from the paths alone, so it holds with any other rule.
import { FALSE, type Literal, not } from '../literal.ts';
import type { Solver } from '../solver.ts';
import { PathEncoding, type PathProblem } from './encoding.ts';
import { type Layout, PathEnumerator } from './enumerator.ts';

/** The enumerator has a start on the solver, which needs no clauses for the paths if that is enough. */
const FIRST_STEPS_PER_CELL = 1000;
const FIRST_LAYOUTS = 4;
/** The steps that it may then take for each of the solver's. */
const SHARE = 20;
/** A longer list would be a burden to the solver. */
const MOST_LAYOUTS = 1000;
const STEPS_PER_CELL_FOR_CUSTOM = 20_000;

const literalsOf = ({ steps }: PathProblem, layout: Layout): Literal[] =>
  steps.flatMap((step, side) => (step === FALSE ? [] : [layout.has(side) ? step : not(step)]));

function chooseAmong(solver: Solver, problem: PathProblem, layouts: readonly Layout[]): void {
  const choices = layouts.map((layout) => {
    const choice = solver.addVariables(1);
    for (const literal of new Set(literalsOf(problem, layout))) solver.addClause([not(choice), literal]);
    return choice;
  });
  solver.addClause(choices);
}

/** A layout that the enumerator finds is what the solver tries next. If all get listed, it is told to choose among them. */
export function addPaths(solver: Solver, problem: PathProblem): void {
  const enumerator = new PathEnumerator(problem, solver.trail.allow);
  const { layouts } = enumerator;
  enumerator.run(FIRST_LAYOUTS, FIRST_STEPS_PER_CELL * problem.grid.size);
  if (enumerator.isDone) {
    chooseAmong(solver, problem, layouts);
    return;
  }
  new PathEncoding(solver, problem);
  const start = enumerator.steps;
  let tried = 0;
  const suggest = (): void => {
    if (tried < layouts.length) solver.tryFirst(literalsOf(problem, layouts[tried++]));
  };
  suggest();
  solver.atRestarts(() => {
    enumerator.run(Math.min(tried + FIRST_LAYOUTS, MOST_LAYOUTS), start + SHARE * solver.steps);
    if (enumerator.isDone) chooseAmong(solver, problem, layouts);
    else suggest();
    return !enumerator.isDone;
  });
}

/** Solvers take it that no path runs beside itself, and that no cell stays empty. This tells which is so of every layout. */
export function customsKept(solver: Solver, problem: PathProblem): { hasNoShortCut: boolean; isFull: boolean } {
  const enumerator = new PathEnumerator(problem, solver.trail.allow);
  enumerator.run(2, STEPS_PER_CELL_FOR_CUSTOM * problem.grid.size);
  const isUnique = enumerator.isDone && enumerator.layouts.length === 1;
  return { hasNoShortCut: isUnique, isFull: isUnique && enumerator.isFull(enumerator.layouts[0]) };
}
