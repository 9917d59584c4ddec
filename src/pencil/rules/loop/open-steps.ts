import { DIRECTIONS, type Grid } from '../../../base/grid.ts';
import type { Fact } from '../../core/answer.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';

/** A loop as the marks so far leave it. A side is `4 * point + direction`. */
export class OpenSteps {
  readonly points: Grid;
  /** By side. */
  readonly literals: Literal[] = [];
  readonly steps: Fact[];
  /** By point. */
  readonly visits: Fact[];

  constructor({ loop }: Model, factOf: (literal: Literal) => Fact) {
    this.points = loop.points;
    for (let point = 0; point < loop.points.size; point++)
      for (const way of DIRECTIONS) this.literals.push(loop.step(point, way));
    this.steps = this.literals.map(factOf);
    this.visits = loop.points.map((point) => factOf(loop.visits(point)));
  }

  /** The sides of these points that have another point beyond them. */
  sidesOf(points: Iterable<number>): number[] {
    const sides: number[] = [];
    for (const point of points)
      for (let side = 4 * point; side < 4 * point + 4; side++) if (this.points.sides[side] >= 0) sides.push(side);
    return sides;
  }

  /** New marks, without the crosses that follow from two lines at one of their ends. */
  worthTelling(marks: readonly Literal[]): Literal[] {
    const { points, steps, literals } = this;
    const plain = new Set<Literal>();
    for (let first = 0; first < 4 * points.size && marks.length > 1; first += 4) {
      const own = literals.slice(first, first + 4);
      if (own.filter((step, way) => steps[first + way] || marks.includes(step)).length === 2)
        for (const step of own) plain.add(not(step));
    }
    return marks.filter((mark) => !plain.has(mark));
  }

  /** The lines and crosses on these sides. */
  marksOn(sides: readonly number[]): Literal[] {
    const { steps, literals } = this;
    const known = sides.filter((side) => steps[side] !== undefined);
    return [...new Set(known.map((side) => (steps[side] ? literals[side] : not(literals[side]))))];
  }
}
