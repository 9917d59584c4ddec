// Places of a board that are no cells at all. Any other solid cell counts as unshaded, and a hole does not.
import type { Figure } from '../../picture/picture.ts';
import { type Answer, type Fact, negated } from './answer.ts';
import { type Board, HOLE } from './board.ts';
import { type Literal, not } from './builder.ts';
import type { Model } from './model.ts';

declare module '../../core/token.ts' {
  interface Token<Clue> {
    /** @internal */
    readonly isHole?: boolean;
  }
}

/** The preset of a type with holes. No key of a file can have such a name. */
export const WITH_HOLES = { hasHoles: true };

export const HOLE_FIGURE: Figure = { shape: 'block', tone: 'grey', isHole: true };

export const isHole = (board: Board, cell: number): boolean =>
  board.isSolid(cell) && board.keys.hasHoles === true && [board.textAt(cell), board.regionName(cell)].includes(HOLE);

/** By cell: it is an unshaded cell. */
export const unshadedLiterals = (model: Model, board: Board): Literal[] =>
  model.shaded.map((isShaded, cell) => (isHole(board, cell) ? model.never : not(isShaded)));

export const isUnshaded = ({ shaded }: Answer, board: Board, cell: number): Fact =>
  !isHole(board, cell) && negated(shaded[cell]);
