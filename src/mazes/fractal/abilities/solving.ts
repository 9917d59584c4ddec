import type { Solving } from '../../../core/abilities.ts';
import { searchOf } from '../../shared/search.ts';
import { judgeAnswer } from '../judge.ts';
import { searchFractal } from '../search.ts';
import { fractalOf } from '../type.ts';

export const solving: Solving = {
  solve: (puzzle, wanted, allow) => searchOf((found) => searchFractal(fractalOf(puzzle), wanted, allow, found)),
  verify: (puzzle, answer) => judgeAnswer(fractalOf(puzzle), answer),
};
