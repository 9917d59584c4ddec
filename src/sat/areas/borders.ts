// What the propagators for areas share.
import type { Grid } from '../../base/grid.ts';
import { type Literal, TRUE } from '../literal.ts';
import { LiteralIndex } from '../literal-index.ts';
import type { Trail } from '../trail.ts';

/** By side, numbered as in `Grid.sides`: the literal that it is a border. It is `TRUE` at the rim. */
export type BorderSides = Int32Array;

/** Finds a side by a literal that makes it a border, or if `isEither` that opens it. Each side is listed for one of its cells. */
export function indexSides(trail: Trail, grid: Grid, borders: BorderSides, isEither: boolean): LiteralIndex {
  const { sides } = grid;
  const index = new LiteralIndex(trail);
  for (let side = 0; side < borders.length; side++) {
    const border: Literal = borders[side];
    if (border === TRUE || sides[side] < side >> 2) continue;
    index.add(border, side);
    if (isEither) index.add(border ^ 1, side);
  }
  return index;
}

/** Each cell has a weight, and those of an area add up to a multiple of `modulus`, or to nothing if there is none. */
export interface Balance {
  readonly weights: readonly number[];
  readonly modulus?: number;
}

export const isBalanced = (weight: number, { modulus }: Balance): boolean =>
  (modulus ? weight % modulus : weight) === 0;
