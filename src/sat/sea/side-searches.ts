import type { Grid } from '../../base/grid.ts';
import type { Seed } from '../islands.ts';
import { type Literal, not } from '../literal.ts';
import type { Solver } from '../solver.ts';
import { SeaAnnealer } from './annealer.ts';
import { SeaEnumerator } from './enumerator.ts';
import { OPEN, SeaProblem, type SeaSearch } from './problem.ts';

/** The effort that each may spend for a step of the solver. The enumerator has more, since it alone can end the search. */
const ANNEALING_PER_STEP = 100;
const LISTING_PER_STEP = 300;
/** A longer list would be a burden to the solver. */
const MOST_SEAS = 1000;
const BYTES_PER_CELL = 256;
const BYTES_PER_SEA_CELL = 16;

export interface SeaConstraints {
  readonly grid: Grid;
  /** By cell. The cells whose literals hold must be connected. */
  readonly isSea: readonly Literal[];
  /** One or more. */
  readonly seeds: readonly Seed[];
  readonly pools: readonly (readonly number[])[];
  /** Whether there is hope of listing every sea. That takes a size for each seed. */
  readonly isSmall: boolean;
}

/**
 * Runs searches that know only of the sea in turns with the solver, which learns about sizes only case by case.
 * A sea that they find is just what the solver tries next. If all get listed, it is told to choose among them.
 */
export function addSeaSearches(solver: Solver, { grid, isSea, seeds, pools, isSmall }: SeaConstraints): void {
  const { trail } = solver;
  trail.allow(BYTES_PER_CELL * grid.size);
  const known = isSea.map((literal) => (trail.level[literal >> 1] === 0 ? trail.value[literal] : OPEN));
  const problem = new SeaProblem(grid, seeds, pools, known);
  const annealer = new SeaAnnealer(problem);
  const enumerator = isSmall ? new SeaEnumerator(problem) : undefined;
  const found = new Set<string>();
  const seas: Literal[][] = [];
  let tried = 0;

  function run(search: SeaSearch, effortPerStep: number, isWanted: () => boolean): void {
    while (search.effort < effortPerStep * solver.steps && isWanted()) {
      trail.allow(0);
      const sea = search.advance();
      if (!sea || found.has(sea.join())) continue;
      trail.allow(BYTES_PER_SEA_CELL * sea.length);
      found.add(sea.join());
      seas.push(sea.map((cell) => isSea[cell]));
    }
  }

  solver.atRestarts(() => {
    const before = seas.length;
    run(annealer, ANNEALING_PER_STEP, () => tried === seas.length);
    // The solver may need no more than the sea just found.
    if (enumerator && seas.length === before)
      run(enumerator, LISTING_PER_STEP, () => !enumerator.isDone && seas.length < MOST_SEAS);
    if (tried < seas.length) solver.tryFirst(seas[tried++]);
    if (!enumerator?.isDone) return true;
    chooseAmong(solver, seas);
    return false;
  });
}

function chooseAmong(solver: Solver, seas: readonly (readonly Literal[])[]): void {
  const choices = seas.map((sea) => {
    const choice = solver.addVariables(1);
    for (const literal of sea) solver.addClause([not(choice), literal]);
    return choice;
  });
  solver.addClause(choices);
}
