// Solvers colour the squares between a loop's points by the side of it that they are on, often before they know which is inside.
import { DOWN, type Grid, RIGHT } from '../../../base/grid.ts';
import type { Fact } from '../../core/answer.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finding } from '../../core/technique.ts';

export type Reason = Omit<Finding, 'marks'>;

interface Link extends Reason {
  readonly squares: readonly [number, number];
}

/** The square below and to the right of a point. Square 0 is all that lies beyond the rim. */
export const squareAt = ({ rows, columns }: Grid, row: number, column: number): number =>
  row < 0 || column < 0 || row >= rows - 1 || column >= columns - 1 ? 0 : 1 + row * columns + column;

export const together = (reasons: readonly Reason[]): Reason => ({
  causes: [...new Set(reasons.flatMap(({ causes }) => causes))],
  origins: [...new Set(reasons.flatMap(({ origins }) => origins))],
});

/** Which squares are known to be on the same side of the loop, and which on opposite sides. */
export class Colouring {
  private readonly open: { step: Literal; squares: Link['squares'] }[] = [];
  private readonly links: Link[][] = [];
  /** By square: twice the number of another that it is tied to, and 1 more if they differ. */
  private readonly ties: Int32Array;

  constructor({ loop, never }: Model, factOf: (literal: Literal) => Fact) {
    const { points } = loop;
    this.ties = new Int32Array(points.size + 1).map((_, square) => 2 * square);
    points.eachPair((point, _next, way) => {
      const [row, column] = points.point(point);
      const step = loop.step(point, way);
      const beside = squareAt(points, row - Number(way === RIGHT), column - Number(way === DOWN));
      const squares = [squareAt(points, row, column), beside] as const;
      const fact = factOf(step);
      if (fact === undefined) this.open.push({ step, squares });
      else if (step !== never) this.link(...squares, fact, { causes: [fact ? step : not(step)], origins: [] });
    });
  }

  differ(one: number, other: number): Fact {
    const both = this.rootOf(one) ^ this.rootOf(other);
    return both > 1 ? undefined : both === 1;
  }

  link(one: number, other: number, differ: boolean, reason: Reason): void {
    const link: Link = { causes: reason.causes, origins: reason.origins, squares: [one, other] };
    for (const square of link.squares) {
      this.links[square] ??= [];
      this.links[square].push(link);
    }
    const [root, otherRoot] = [this.rootOf(one), this.rootOf(other)];
    if (root >> 1 !== otherRoot >> 1) this.ties[root >> 1] = otherRoot ^ (root & 1) ^ Number(differ);
  }

  /** By the shortest way between two squares that are tied. */
  why(start: number, end: number): Reason {
    const reachedBy = new Map<number, Link | undefined>([[start, undefined]]);
    for (const square of reachedBy.keys()) {
      if (reachedBy.has(end)) break;
      for (const link of this.links[square])
        for (const next of link.squares) if (!reachedBy.has(next)) reachedBy.set(next, link);
    }
    const way: Link[] = [];
    for (let square = end, link = reachedBy.get(end); link; link = reachedBy.get(square)) {
      way.push(link);
      square = link.squares[0] + link.squares[1] - square;
    }
    return together(way);
  }

  /** The open sides between squares that are tied. */
  findings(): Finding[] {
    return this.open.flatMap(({ step, squares }) => {
      const differ = this.differ(...squares);
      return differ === undefined ? [] : { marks: [differ ? step : not(step)], ...this.why(...squares) };
    });
  }

  private rootOf(square: number): number {
    const tie = this.ties[square];
    if (tie >> 1 !== square) this.ties[square] = this.rootOf(tie >> 1) ^ (tie & 1);
    return this.ties[square];
  }
}
