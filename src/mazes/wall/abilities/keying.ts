import type { Keying } from '../../../core/abilities.ts';
import { entryOfWalls } from '../key.ts';
import { wallsOf } from '../puzzle.ts';

export const keying: Keying = {
  entry: (puzzle, { solution }) => entryOfWalls(wallsOf(puzzle), solution.route ?? []),
};
