import type { Puzzle } from '../core/puzzle-type.ts';

/** Letters only serve the answer key. */
const blocksOf = (puzzle: Puzzle): string =>
  JSON.stringify([{ ...puzzle.blocks, letters: undefined }, ...(puzzle.type.writeRaw?.(puzzle) ?? [])]);

/** Whether one puzzle would give the other away. Unlike for `boardDigest`, a further goal or rule does not part them. */
export const isSameBoard = (one: Puzzle, other: Puzzle): boolean => blocksOf(one) === blocksOf(other);
