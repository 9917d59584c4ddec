import { type Direction, DOWN, type Grid, opposite, RIGHT } from '../base/grid.ts';
import { Connectivity } from './connectivity.ts';
import type { Counts } from './counts.ts';
import { FALSE, type Literal, not, TRUE } from './literal.ts';
import { SingleLoop } from './single-loop.ts';
import type { Solver } from './solver.ts';
import type { Limit } from './totals.ts';
import { truthTable } from './truth-table.ts';

/** Most puzzles are over sooner than this, and would only be slowed by reasoning about whole sides of the loop. */
const CONFLICTS_BEFORE_SIDES = 100;
const CONFLICTS_BEFORE_TOTALS = 100;

/** The four steps of a point, and its visit. A visited point has two steps, and any other has none. */
const DEGREE = (() => {
  const steps = [0, 2, 4, 6];
  const visit = 8;
  const threes = steps.map((left) => steps.filter((step) => step !== left));
  return truthTable([
    ...steps.map((step) => [visit, not(step)]),
    ...threes.map((three) => three.map(not)),
    ...threes.map((three) => [...three, not(visit)]),
  ]);
})();

/** A step, the squares beside it, and a guard. The step is taken exactly when just one of those is inside. */
const PARITY = (() => {
  const [step, one, other, when] = [0, 2, 4, 6];
  return truthTable([
    [not(step), one, other, not(when)],
    [not(step), not(one), not(other), not(when)],
    [step, not(one), other, not(when)],
    [step, one, not(other), not(when)],
  ]);
})();

type Steps = Pick<SingleLoop, 'steps' | 'visits'>;

/** The literals of steps that may close any number of loops. */
function freeSteps(solver: Solver, points: Grid): Steps {
  const firstVisit = solver.addVariables(points.size);
  const steps = new Int32Array(4 * points.size).fill(FALSE);
  points.eachPair((point, next, direction) => {
    steps[4 * point + direction] = solver.addVariables(1);
    steps[4 * next + opposite(direction)] = steps[4 * point + direction];
  });
  return { steps, visits: (point) => firstVisit + 2 * point };
}

/** One closed loop over a grid of points, or several that share no point. Inside an odd number of them is then inside. */
export class Loop {
  private readonly points: Grid;
  private readonly solver: Solver;
  private readonly isSingle: boolean;
  private readonly counts: Counts;
  private readonly lines: Steps;
  /** The first of the literals that say that a square between four points is inside the loop. */
  private readonly firstFace: Literal;

  constructor(solver: Solver, points: Grid, isSingle: boolean, counts: Counts) {
    this.counts = counts;
    this.solver = solver;
    this.points = points;
    this.isSingle = isSingle;
    this.lines = isSingle ? new SingleLoop(solver.trail, points) : freeSteps(solver, points);
    this.firstFace = solver.addVariables((points.rows - 1) * (points.columns - 1));
  }

  /** The loop leaves the point in this direction. */
  step(point: number, direction: Direction): Literal {
    return this.lines.steps[4 * point + direction];
  }

  visits(point: number): Literal {
    return this.lines.visits(point);
  }

  /** The square below and to the right of a point is inside the loop. */
  face(row: number, column: number): Literal {
    const { rows, columns } = this.points;
    const isOutside = row < 0 || column < 0 || row >= rows - 1 || column >= columns - 1;
    return isOutside ? FALSE : this.firstFace + 2 * (row * (columns - 1) + column);
  }

  /** Makes the steps closed, and at least one loop. */
  close(knowsSides = TRUE): void {
    const { points, solver } = this;
    const { steps } = this.lines;
    solver.expectTables(3 * points.size);
    for (let point = 0, side = 0; point < points.size; point++, side += 4)
      solver.addTable(DEGREE, [steps[side], steps[side + 1], steps[side + 2], steps[side + 3], this.visits(point)]);
    for (let row = 0, point = 0; row < points.rows; row++) {
      for (let column = 0; column < points.columns; column++, point++) {
        const face = this.face(row, column);
        solver.addTable(PARITY, [this.step(point, RIGHT), face, this.face(row - 1, column), knowsSides, TRUE]);
        solver.addTable(PARITY, [this.step(point, DOWN), face, this.face(row, column - 1), knowsSides, TRUE]);
      }
    }
    solver.addClause(points.map((point) => this.visits(point)));
    if (this.isSingle) solver.afterConflicts(CONFLICTS_BEFORE_SIDES, () => this.connectSides());
    solver.afterConflicts(CONFLICTS_BEFORE_TOTALS, () => {
      for (const whole of this.totals()) this.counts.addUp(whole);
    });
  }

  /** Closed lines have as many steps as points, and on a chequered board they visit both colours equally often. */
  private totals(): Limit[] {
    const { points } = this;
    const steps: Literal[] = [];
    points.eachPair((point, _next, direction) => steps.push(this.step(point, direction)));
    const [light, dark] = [0, 1].map((colour) =>
      points
        .cells((point) => (points.row(point) + points.column(point)) % 2 === colour)
        .map((point) => this.visits(point)),
    );
    const noMore = (fewer: readonly Literal[], more: readonly Literal[]): Limit => ({
      most: more.length,
      literals: [...fewer, ...more.map(not)],
    });
    const visits = [...light, ...dark];
    return [noMore(steps, visits), noMore(visits, steps), noMore(light, dark), noMore(dark, light)];
  }

  /** With one loop the inside is connected, and so is the outside with a margin round the board. */
  private connectSides(): void {
    const size = { rows: this.points.rows + 1, columns: this.points.columns + 1 };
    const faces: Literal[] = [];
    for (let row = 0; row < size.rows; row++) {
      for (let column = 0; column < size.columns; column++) faces.push(this.face(row - 1, column - 1));
    }
    new Connectivity(this.solver.trail, size, faces);
    new Connectivity(this.solver.trail, size, faces.map(not));
  }
}
