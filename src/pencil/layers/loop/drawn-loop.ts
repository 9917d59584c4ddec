import { type Direction, DOWN, type Grid, LEFT, RIGHT, UP } from '../../../base/grid.ts';
import { either, type Fact } from '../../core/answer.ts';
import type { Places } from '../../core/places.ts';

/** The points that a loop runs through. Checks tell a loop on cells by its points being the board. */
export const pointsOf = (board: Grid, on: Places['points']): Grid => (on === 'cells' ? board : board.corners());

/** The steps of an answer, which may or may not make a loop. */
export class DrawnLoop {
  /** The cells of the board, or their corners. */
  readonly points: Grid;
  /** @internal Two to a point: the step right, and the step down. */
  readonly steps: readonly Fact[];
  private readonly board: Grid;
  private sides: Fact[] | undefined;

  /** @internal */
  constructor(board: Grid, points: Grid, steps: readonly Fact[]) {
    this.board = board;
    this.points = points;
    this.steps = steps;
  }

  /** Whether the loop leaves the point in this direction. */
  step(point: number, direction: Direction): Fact {
    if (direction === RIGHT || direction === DOWN) return this.steps[2 * point + direction - RIGHT];
    const from = this.points.step(point, direction);
    return from !== undefined && this.steps[2 * from + (direction === UP ? 1 : 0)];
  }

  visits(point: number): Fact {
    return either(
      either(this.step(point, UP), this.step(point, RIGHT)),
      either(this.step(point, DOWN), this.step(point, LEFT)),
    );
  }

  /** Whether a cell that is off the loop lies inside it: a ray to the left crosses the loop an odd number of times. */
  inside(cell: number): Fact {
    if (!this.sides) {
      let side: Fact;
      this.sides = this.points.map((point) => {
        if (this.points.column(point) === 0) side = false;
        const crosses = this.step(point, DOWN);
        side = side === undefined || crosses === undefined ? undefined : side !== crosses;
        return side;
      });
    }
    return this.sides[this.board.row(cell) * this.points.columns + this.board.column(cell)];
  }

  /** The points of a finished loop, clockwise from the first in reading order. */
  trace(): number[] {
    return this.traceFrom(this.steps.indexOf(true) >> 1);
  }

  /** The same for each of several finished loops. */
  traceAll(): number[][] {
    return this.pieces().map((piece) => this.traceFrom(piece.reduce((one, other) => Math.min(one, other))));
  }

  /** @internal The points of each piece of line. */
  pieces(): number[][] {
    return this.points.areas(
      (point) => this.visits(point) === true,
      (from, _to, direction) => this.step(from, direction) === true,
    );
  }

  private traceFrom(start: number): number[] {
    const path: number[] = [];
    let heading: Direction = RIGHT;
    for (let point: number | undefined = start; point !== undefined && (point !== start || path.length === 0); ) {
      path.push(point);
      if (!this.step(point, heading)) {
        const right = ((heading + 1) & 3) as Direction;
        heading = this.step(point, right) ? right : ((right ^ 2) as Direction);
      }
      point = this.points.step(point, heading);
    }
    return path;
  }
}
