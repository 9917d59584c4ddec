import type { PuzzleType } from '../core/puzzle-type.ts';

/** What every format says of a board that is too large. */
export const limitOf = ({ name, largest }: PuzzleType): string =>
  `${name} boards have at most ${largest} x ${largest} cells`;
