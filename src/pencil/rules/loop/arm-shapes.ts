// The shapes that the two arms of a circle can still take, for clues about their lengths.
import { DIRECTIONS, type Direction, opposite, sideways } from '../../../base/grid.ts';
import type { Token } from '../../../core/token.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding } from '../../core/technique.ts';
import { OpenSteps } from './open-steps.ts';
import { standing } from './standing-clues.ts';

/** A solver does not go through more shapes than this. */
const MOST_SHAPES = 8;

/** Whether a circle allows arms of these lengths, which lie in one line or at a right angle. */
export type Fits<Clue> = (clue: Clue, one: number, other: number, isStraight: boolean) => boolean;

interface Arm {
  readonly way: Direction;
  /** From the circle's neighbour to the cell in which it turns. */
  readonly cells: readonly number[];
}

/** The reasoning about one circle, which notes all that it has looked at. */
class Shapes<Clue> {
  readonly sides = new Set<number>();
  readonly circles = new Set<Placed<Clue>>();
  private readonly open: OpenSteps;
  private readonly circleAt: ReadonlyMap<number, Placed<Clue>>;
  private readonly fits: Fits<Clue>;

  constructor(open: OpenSteps, circleAt: ReadonlyMap<number, Placed<Clue>>, fits: Fits<Clue>) {
    this.open = open;
    this.circleAt = circleAt;
    this.fits = fits;
  }

  of(circle: Placed<Clue>): [Arm, Arm][] {
    this.circles.add(circle);
    const drawn = DIRECTIONS.filter((way) => this.is(circle.cell, way, true));
    const arms = DIRECTIONS.flatMap((way) => this.armsFrom(circle.cell, way));
    return arms.flatMap((one) =>
      arms.flatMap((other): [Arm, Arm][] => {
        if (one.way >= other.way || drawn.some((way) => way !== one.way && way !== other.way)) return [];
        const isStraight = one.way === opposite(other.way);
        const suits =
          this.fits(circle.clue, one.cells.length, other.cells.length, isStraight) &&
          this.suitsOthers(one, isStraight ? other.cells.length : 0) &&
          this.suitsOthers(other, isStraight ? one.cells.length : 0);
        return suits ? [[one, other]] : [];
      }),
    );
  }

  private is(cell: number, way: Direction, fact: boolean): boolean {
    const side = 4 * cell + way;
    const holds = this.open.steps[side] === fact;
    if (holds && this.open.points.sides[side] >= 0) this.sides.add(side);
    return holds;
  }

  private armsFrom(start: number, way: Direction): Arm[] {
    const arms: Arm[] = [];
    const cells: number[] = [];
    for (let cell = start; !this.is(cell, way, false); ) {
      cell = this.open.points.sides[4 * cell + way];
      cells.push(cell);
      if (this.is(cell, way, true)) continue;
      if (!sideways(way).every((aside) => this.is(cell, aside, false))) arms.push({ way, cells: [...cells] });
      if (sideways(way).some((aside) => this.is(cell, aside, true))) break;
    }
    return arms;
  }

  /** The arm is part of an arm of each circle on it. Its line goes on for so many steps behind its own circle. */
  private suitsOthers({ way, cells }: Arm, behind: number): boolean {
    return cells.every((cell, index) => {
      const circle = this.circleAt.get(cell);
      if (!circle) return true;
      const [back, ahead] = [behind + index + 1, cells.length - index - 1];
      const onward = ahead > 0 ? [] : sideways(way).flatMap((aside) => this.armsFrom(cell, aside));
      const suits =
        ahead > 0
          ? this.fits(circle.clue, back, ahead, true)
          : onward.some((arm) => this.fits(circle.clue, back, arm.cells.length, false));
      if (!suits) this.circles.add(circle);
      return suits;
    });
  }
}

/** What all the shapes of a circle have in common. */
export const armShapes =
  <Clue>(token: Token<Clue>, fits: Fits<Clue>) =>
  (model: Model, board: Board): Finder =>
  (factOf) => {
    const { loop } = model;
    const open = new OpenSteps(model, factOf);
    const circles = standing(model, board.clues(token), factOf);
    const circleAt = new Map(circles.map((circle) => [circle.cell, circle]));
    const marksOf = (start: number, arms: readonly Arm[]): Literal[] => [
      ...DIRECTIONS.filter((way) => arms.every((arm) => arm.way !== way)).map((way) => not(loop.step(start, way))),
      ...arms.flatMap(({ way, cells }) => [
        ...cells.map((cell) => loop.step(cell, opposite(way))),
        ...cells.slice(0, -1).flatMap((cell) => sideways(way).map((aside) => not(loop.step(cell, aside)))),
        not(loop.step(cells[cells.length - 1], way)),
      ]),
    ];
    return circles.flatMap((circle): Finding[] => {
      const shapes = new Shapes(open, circleAt, fits);
      const all = shapes.of(circle);
      if (all.length === 0 || all.length > MOST_SHAPES) return [];
      const [first, ...others] = all.map((arms) => marksOf(circle.cell, arms));
      const marks = first.filter((mark) => factOf(mark) === undefined && others.every((own) => own.includes(mark)));
      const origins = [...shapes.circles].map(({ slot }) => ({ clues: [slot] }));
      return [{ marks: open.worthTelling(marks), causes: open.marksOn([...shapes.sides]), origins }];
    });
  };
