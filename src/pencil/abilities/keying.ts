import type { Keying } from '../../core/abilities.ts';
import { fromSolution } from '../core/solution.ts';
import { digitOfAllLayers, fallbackKey } from '../keys/fallback-key.ts';
import { pencilTypeOf } from '../type.ts';

export const keying: Keying = {
  shape(puzzle) {
    const { ruleSet, key } = pencilTypeOf(puzzle);
    return key?.shape?.(ruleSet.board(puzzle));
  },
  entry(puzzle, { solution }) {
    const { ruleSet } = pencilTypeOf(puzzle);
    const board = ruleSet.board(puzzle);
    const digit = puzzle.type.variant ? digitOfAllLayers(ruleSet) : ruleSet.shown[0].keyDigit;
    return fallbackKey(digit, fromSolution(ruleSet, solution, board), board);
  },
};
