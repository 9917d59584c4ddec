// Loops and paths as clauses.
import { DIRECTIONS, type Direction, DOWN, type Grid, opposite, RIGHT } from '../../base/grid.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { LoopLiterals, PathEnd, Steps } from '../core/builder.ts';
import type { Cnf } from './cnf.ts';
import type { Counting } from './counting.ts';
import { connect, forbidCycles, type Link, linksOfGrid } from './elimination.ts';

const stepsFrom = (step: Steps, point: number): Literal[] => DIRECTIONS.map((direction) => step(point, direction));

const linksOf = (points: Grid, step: Steps): Link[] =>
  linksOfGrid(points, (from, _to, side) => step(from, (side & 3) as Direction));

/** The point has two steps if it is visited, and otherwise none. */
function passThrough(cnf: Cnf, steps: readonly Literal[], visit: Literal): void {
  for (const [index, step] of steps.entries()) {
    const others = steps.toSpliced(index, 1);
    cnf.clause([visit, not(step)]);
    cnf.clause([not(visit), ...others]);
    cnf.clause(others.map(not));
  }
}

export function plainLoop(cnf: Cnf, counting: Counting, points: Grid, isSingle: boolean): LoopLiterals {
  const steps = new Int32Array(4 * points.size).fill(FALSE);
  points.eachPair((from, to, direction) => {
    steps[4 * from + direction] = cnf.fresh();
    steps[4 * to + opposite(direction)] = steps[4 * from + direction];
  });
  const step: Steps = (point, direction) => steps[4 * point + direction];
  const visits = points.map(() => cnf.fresh());
  const faces = points.map((point) =>
    step(point, RIGHT) === FALSE || step(point, DOWN) === FALSE ? FALSE : cnf.fresh(),
  );
  const face = (row: number, column: number): Literal => faces[points.at(row, column) ?? -1] ?? FALSE;
  const divide = (line: Literal, one: Literal, other: Literal): void => {
    cnf.equal(one, not(other), [line]);
    cnf.equal(one, other, [not(line)]);
  };
  const close = (): void => {
    for (const point of points.cells()) {
      const [row, column] = points.point(point);
      passThrough(cnf, stepsFrom(step, point), visits[point]);
      divide(step(point, RIGHT), faces[point], face(row - 1, column));
      divide(step(point, DOWN), faces[point], face(row, column - 1));
    }
    cnf.clause(visits);
    if (isSingle) connect(cnf, counting, visits, linksOf(points, step));
  };
  return { step, visits: (point) => visits[point], face, close };
}

/** Each cell of a path bears one name, which both its ends allow. */
export function plainPaths(cnf: Cnf, counting: Counting, grid: Grid, given: Steps, ends: readonly PathEnd[]): void {
  // A setter's function may make a new literal each time that it is asked.
  const steps = grid.map((cell) => stepsFrom(given, cell));
  const step: Steps = (cell, direction) => steps[cell][direction];
  const names = [...new Set(ends.flatMap((end) => end.names))];
  const allowed = new Map(ends.map((end) => [end.cell, end.names]));
  const named = grid.map((cell) => {
    const own = allowed.get(cell);
    const visit = own ? TRUE : cnf.fresh();
    if (own) counting.exactly(1, steps[cell]);
    else passThrough(cnf, steps[cell], visit);
    const literals = names.map((name) => (own && !own.includes(name) ? FALSE : cnf.fresh()));
    counting.exactly(1, [not(visit), ...literals]);
    return literals;
  });
  const links = linksOf(grid, step);
  for (const { from, to, literal } of links)
    for (const index of names.keys()) cnf.equal(named[from][index], named[to][index], [literal]);
  forbidCycles(cnf, counting, grid.size, links);
}
