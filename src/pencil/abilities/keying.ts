import type { Keying } from '../../core/abilities.ts';
import { fromSolution } from '../core/solution.ts';
import { fallbackKey } from '../keys/fallback-key.ts';
import { pencilTypeOf } from '../type.ts';

export const keying: Keying = {
  shape(puzzle) {
    const { ruleSet, key } = pencilTypeOf(puzzle);
    return key?.shape?.(ruleSet.board(puzzle));
  },
  entry(puzzle, { solution }) {
    const { ruleSet } = pencilTypeOf(puzzle);
    const board = ruleSet.board(puzzle);
    return fallbackKey(ruleSet, fromSolution(ruleSet, solution, board), board);
  },
};
