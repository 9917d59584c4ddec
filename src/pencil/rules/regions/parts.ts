import { DIRECTIONS } from '../../../base/grid.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';

/** The groups into which some cells fall, when they are joined by their sides but not across a wall. */
export function joinedParts(board: Board, cells: readonly number[]): number[][] {
  const left = new Set(cells);
  const parts: number[][] = [];
  for (const first of left) {
    const part = [first];
    left.delete(first);
    for (const cell of part) {
      for (const way of DIRECTIONS) {
        const next = board.sides[4 * cell + way];
        if (!board.hasWall(cell, way) && left.delete(next)) part.push(next);
      }
    }
    parts.push(part);
  }
  return parts;
}

/** The same for those of the cells that are shaded. */
export const shadedParts = ({ shaded }: Answer, board: Board, cells: readonly number[]): number[][] =>
  joinedParts(
    board,
    cells.filter((cell) => shaded[cell]),
  );

/** For each cell of a region, the places in it of the cells that it is joined to. */
export function neighboursWithin(board: Board, cells: readonly number[]): number[][] {
  const placeOf = new Map(cells.map((cell, place) => [cell, place]));
  return cells.map((cell) =>
    DIRECTIONS.filter((way) => !board.hasWall(cell, way))
      .map((way) => placeOf.get(board.sides[4 * cell + way]))
      .filter((place) => place !== undefined),
  );
}

/** Reports the shaded cells of a region, unless they can still be joined within it. */
export function checkJoined({ shaded }: Answer, board: Board, cells: readonly number[], report: Report): void {
  const possible = joinedParts(
    board,
    cells.filter((cell) => shaded[cell] !== false),
  );
  if (possible.filter((part) => part.some((cell) => shaded[cell])).length > 1)
    report(
      cells.filter((cell) => shaded[cell]),
      'these are not joined within their region',
    );
}

/** Each two regions that have adjacent cells which pass the test, once, by their places in `board.regions`. */
export function meetingRegions(board: Board, test: (cell: number) => boolean = () => true): [number, number][] {
  const pairs = new Map<number, [number, number]>();
  board.eachPair((cell, next) => {
    const one = board.regionOf(cell);
    const other = board.regionOf(next);
    if (one === undefined || other === undefined || one === other || !test(cell) || !test(next)) return;
    pairs.set(Math.min(one, other) * board.size + Math.max(one, other), [one, other]);
  });
  return [...pairs.values()];
}
