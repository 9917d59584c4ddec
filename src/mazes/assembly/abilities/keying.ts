import type { Keying } from '../../../core/abilities.ts';
import { entryOfAssembly } from '../key.ts';

export const keying: Keying = {
  entry: (puzzle, { solution, length }) => entryOfAssembly(puzzle, solution, length),
};
