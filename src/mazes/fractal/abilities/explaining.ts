import type { Explaining } from '../../../core/abilities.ts';
import { Runner } from '../../shared/search/task.ts';
import { explainFractal, narrateFractal } from '../levels.ts';
import { fractalOf } from '../type.ts';

export const explaining: Explaining = {
  explain: (puzzle, analysis, allow) => new Runner(explainFractal(fractalOf(puzzle), analysis, allow)),
  narrate: narrateFractal,
};
