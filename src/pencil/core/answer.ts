import { type Direction, DOWN, type Grid, LEFT, RIGHT, UP } from '../../base/grid.ts';
import type { Report } from './rule.ts';

/** The parts that an answer may have. */
export type Layer = 'loop' | 'shaded' | 'bulbs' | 'numbers';

/** Yes, no, or undefined where an unfinished answer leaves it open. */
export type Fact = boolean | undefined;

/** A finished or partial answer. Only the layers that the type's rules use are filled. */
export interface Answer {
  readonly loop: DrawnLoop;
  readonly shaded: readonly Fact[];
  readonly bulbs: readonly Fact[];
  readonly numbers: readonly (number | undefined)[];
}

/** The steps of an answer, which may or may not make a loop. */
export class DrawnLoop {
  /** The cells of the board, or their corners. */
  readonly points: Grid;
  /** Two to a point: the step right, and the step down. */
  private readonly steps: readonly Fact[];
  private sides: Fact[] | undefined;
  private readonly board: Grid;

  /** @internal */
  constructor(board: Grid, points: Grid, isTaken: ((point: number, direction: Direction) => Fact) | DrawnLoop) {
    const steps: Fact[] = [];
    for (let point = 0; typeof isTaken === 'function' && point < points.size; point++) {
      steps.push(points.step(point, RIGHT) !== undefined && isTaken(point, RIGHT));
      steps.push(points.step(point, DOWN) !== undefined && isTaken(point, DOWN));
    }
    this.board = board;
    this.points = points;
    this.steps = typeof isTaken === 'function' ? steps : isTaken.steps;
  }

  /** @internal The same loop on another board of this size. Checks tell a loop on cells by its points being the board. */
  on(board: Grid): DrawnLoop {
    return this.points !== this.board || board === this.board ? this : new DrawnLoop(board, board, this);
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
    const start = this.steps.indexOf(true) >> 1;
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

export const either = (first: Fact, second: Fact): Fact =>
  first || second || (first === false && second === false ? false : undefined);

export const negated = (fact: Fact): Fact => (fact === undefined ? undefined : !fact);

export const both = (first: Fact, second: Fact): Fact => negated(either(negated(first), negated(second)));

/** How many facts are true, and how many may yet be. */
export function tally(facts: readonly Fact[]): { least: number; most: number } {
  let least = 0;
  let most = 0;
  for (const fact of facts) {
    if (fact) least++;
    if (fact !== false) most++;
  }
  return { least, most };
}

/** How many facts are true. */
export const countTrue = (facts: readonly Fact[]): number => tally(facts).least;

/** Reports a clue whose number can no longer be the number of true facts. */
export function checkCount(cell: number, count: number | undefined, facts: readonly Fact[], report: Report): void {
  if (count === undefined) return;
  const { least, most } = tally(facts);
  if (least > count || most < count)
    report([cell], `the clue is ${count}, but the count is ${least > count ? least : most}`);
}

/** Reports the parts that are cut off, unless the true cells can still be joined through the open ones. */
export function checkConnected(grid: Grid, facts: readonly Fact[], report: Report): void {
  const parts = grid
    .areas((cell) => facts[cell] !== false)
    .map((area) => area.filter((cell) => facts[cell]))
    .filter((part) => part.length > 0)
    .sort((first, second) => second.length - first.length);
  for (const part of parts.slice(1)) report(part, 'these are cut off from the rest');
}
