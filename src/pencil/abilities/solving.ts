import type { Solving } from '../../core/abilities.ts';
import { PencilSearch } from '../solve/search.ts';
import { verifyPencil } from '../solve/verify.ts';
import { pencilTypeOf } from '../type.ts';

export const solving: Solving = {
  solve(puzzle, wanted, allow) {
    const { ruleSet, key } = pencilTypeOf(puzzle);
    return new PencilSearch(ruleSet, key, ruleSet.board(puzzle), wanted, allow);
  },
  verify(puzzle, answer) {
    const { ruleSet, key } = pencilTypeOf(puzzle);
    return verifyPencil(ruleSet, key, puzzle, answer);
  },
};
