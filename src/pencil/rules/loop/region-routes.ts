// The ways in which a loop can still pass through a region.
import { DIRECTIONS } from '../../../base/grid.ts';
import type { Board } from '../../core/board.ts';
import type { Literal } from '../../core/builder.ts';
import type { OpenSteps } from './open-steps.ts';

/** A solver tries no more routes than this, and gives up on a region that is still wide open. */
const MOST_ROUTES = 24;
const MOST_MOVES = 3000;

export interface Route {
  readonly cells: ReadonlySet<number>;
  readonly steps: ReadonlySet<Literal>;
}

export const isExit = (board: Board, side: number): boolean =>
  board.regionOf(board.sides[side]) !== board.regionOf(side >> 2) || board.hasWall(side >> 2, DIRECTIONS[side & 3]);

/** Each has so many stretches from one exit to another, and has all the marks so far. Undefined if there are too many. */
export function routesThrough(
  open: OpenSteps,
  board: Board,
  region: readonly number[],
  stretches: number,
  suits: (cells: ReadonlySet<number>) => boolean,
): Route[] | undefined {
  const usable = new Map(
    region.map((cell) => [cell, open.sidesOf([cell]).filter((side) => open.steps[side] !== false)]),
  );
  const exits = new Set([...usable.values()].flat().filter((side) => isExit(board, side)));
  const visited = region.filter((cell) => open.visits[cell]);
  const routes: Route[] = [];
  const cells = new Set<number>();
  const steps: Literal[] = [];
  let moves = 0;
  const isTooMuch = (): boolean => moves > MOST_MOVES || routes.length > MOST_ROUTES;

  // So that each route is met once, a stretch begins at its earlier exit, and after the stretch before it.
  function begin(left: number, after: number): void {
    if (left > 0) {
      for (const side of exits) if (side > after) enter(side, side, left);
    } else if (visited.every((cell) => cells.has(cell)) && suits(cells))
      routes.push({ cells: new Set(cells), steps: new Set(steps) });
  }

  function enter(entry: number, first: number, left: number): void {
    const cell = entry >> 2;
    if (cells.has(cell) || isTooMuch()) return;
    moves++;
    const onward = usable.get(cell)?.filter((side) => side !== entry) ?? [];
    const drawn = onward.filter((side) => open.steps[side]);
    if (drawn.length > 1) return;
    cells.add(cell);
    for (const side of drawn.length > 0 ? drawn : onward) {
      steps.push(open.literals[entry], open.literals[side]);
      if (!exits.has(side)) enter(4 * board.sides[side] + ((side & 3) ^ 2), first, left);
      else if (side > first) begin(left - 1, first);
      steps.length -= 2;
    }
    cells.delete(cell);
  }

  begin(stretches, -1);
  return isTooMuch() ? undefined : routes;
}
