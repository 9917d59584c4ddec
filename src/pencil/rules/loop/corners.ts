// The sides and corners of a cell, where the loop runs along the lines of the grid.

import { type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import type { Board } from '../../core/board.ts';
import type { Literal } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { PerModel } from '../../core/per-model.ts';

export type Pair = readonly [Literal, Literal];

export interface Corner {
  /** The cell's two sides at this corner, its two others, and the two sides that lead away from it here. */
  readonly near: Pair;
  readonly far: Pair;
  readonly outer: Pair;
  /** Those that lead away from the far corner, and from each of the two others. */
  readonly farOuter: Pair;
  readonly besideOuter: readonly Pair[];
  /** The cell across the corner. */
  readonly across: number | undefined;
  /** Names the corner with the diagonal that it is on, and likewise the far one. */
  readonly name: number;
  readonly farName: number;
}

export const CORNERS = [
  [UP, LEFT],
  [UP, RIGHT],
  [DOWN, RIGHT],
  [DOWN, LEFT],
] as const;

const pointOf = (board: Board, cell: number, [upright, level]: readonly Direction[]): number =>
  cell + board.row(cell) + (upright === DOWN ? board.columns + 1 : 0) + Number(level === RIGHT);

function findCorners({ loop }: Model, board: Board, cell: number): Corner[] {
  const points = CORNERS.map((ways) => pointOf(board, cell, ways));
  const outers = CORNERS.map(
    (ways, index): Pair => [loop.step(points[index], ways[0]), loop.step(points[index], ways[1])],
  );
  const nears = CORNERS.map(
    (ways, index): Pair => [loop.step(points[index], opposite(ways[0])), loop.step(points[index], opposite(ways[1]))],
  );
  return CORNERS.map((ways, index) => {
    const farIndex = (index + 2) % 4;
    const above = board.step(cell, ways[0]);
    return {
      near: nears[index],
      far: nears[farIndex],
      outer: outers[index],
      farOuter: outers[farIndex],
      besideOuter: [outers[(index + 1) % 4], outers[(index + 3) % 4]],
      across: above === undefined ? undefined : board.step(above, ways[1]),
      name: 2 * points[index] + (index & 1),
      farName: 2 * points[farIndex] + (index & 1),
    };
  });
}

/** By cell. A dozen patterns ask for the same ones. */
const FOUND = new PerModel<Corner[][]>();

/** In the order of `CORNERS`. */
export function cornersOf(model: Model, board: Board, cell: number): readonly Corner[] {
  const found = FOUND.get(model) ?? [];
  if (found.length === 0) FOUND.set(model, found);
  found[cell] ??= findCorners(model, board, cell);
  return found[cell];
}

export function sideOf({ loop }: Model, board: Board, cell: number, direction: Direction): Literal {
  const isFirst = direction === UP || direction === LEFT;
  const point = pointOf(board, cell, isFirst ? [UP, LEFT] : [DOWN, RIGHT]);
  return loop.step(point, [RIGHT, UP, LEFT, DOWN][direction] as Direction);
}
