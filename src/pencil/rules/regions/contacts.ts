// Where all shaded cells are connected and each region has some, the regions are connected by the places where those meet.
import { type Direction, opposite } from '../../../base/grid.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';

/** One way to shade a region, and the literal that it is chosen. */
export interface Filling {
  readonly cells: readonly number[];
  readonly literal: Literal;
}

type Side = readonly [cell: number, next: number, direction: Direction];

/** For each two regions that are neighbours, the sides between them. */
function sharedSides(board: Board): Side[][] {
  const byPair = new Map<string, Side[]>();
  board.eachPair((cell, next, direction) => {
    const [one, other] = [board.regionOf(cell), board.regionOf(next)];
    if (one === undefined || other === undefined || one === other) return;
    const pair = String([Math.min(one, other), Math.max(one, other)]);
    if (!byPair.get(pair)?.push([cell, next, direction])) byPair.set(pair, [[cell, next, direction]]);
  });
  return [...byPair.values()];
}

/** A contact with another region needs a filling that reaches a shaded cell of that. */
function requireReach(model: Model, board: Board, fillings: readonly Filling[], other: number, meets: Literal): void {
  const reaching: Literal[] = [];
  for (const { cells, literal } of fillings) {
    const reached = cells.flatMap((cell) => board.around(cell)).filter((next) => board.regionOf(next) === other);
    model.clause([not(meets), not(literal), ...reached.map((next) => model.shaded[next])]);
    if (reached.length > 0) reaching.push(literal);
  }
  model.clause([not(meets), ...reaching]);
}

/**
 * A solver that knows only cells has to find anew, for each way to shade some large regions, that they cannot join up.
 * `fillings` has, for some of the regions, all the ways to shade each.
 */
export function joinRegions(model: Model, board: Board, fillings: ReadonlyMap<number, readonly Filling[]>): void {
  /** At four times a cell plus a direction. One side stands for the whole contact of its two regions. */
  const contacts = new Map<number, Literal>();
  for (const sides of sharedSides(board)) {
    const meets = model.any(sides.map(([cell, next]) => model.all([model.shaded[cell], model.shaded[next]])));
    const [[cell, next, direction]] = sides;
    const [one, other] = [cell, next].map((place) => board.regionOf(place) as number);
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      const own = fillings.get(from);
      if (own) requireReach(model, board, own, to, meets);
    }
    contacts.set(4 * cell + direction, meets).set(4 * next + opposite(direction), meets);
  }
  const step = (cell: number, direction: Direction): Literal => {
    const region = board.regionOf(cell);
    const isInner = region !== undefined && region === board.regionOf(board.sides[4 * cell + direction]);
    return isInner ? model.always : (contacts.get(4 * cell + direction) ?? model.never);
  };
  model.connectedLines(step, board.regions.flat());
}
