import type { Keying } from '../../../core/abilities.ts';
import { entryOfFractal } from '../key.ts';
import { fractalOf } from '../type.ts';

export const keying: Keying = {
  entry: (puzzle, { solution, length }) => entryOfFractal(fractalOf(puzzle), solution, length),
};
