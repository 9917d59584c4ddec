import type { Point } from '../../base/grid.ts';
import type { Drawing } from '../../core/abilities.ts';
import { settingsOf } from '../../core/wording.ts';
import { cellPlace, highlighted } from '../../picture/picture.ts';
import { drawPencilPuzzle } from '../core/picture.ts';
import { fromSolution } from '../core/solution.ts';
import { pencilTypeOf } from '../type.ts';

export const drawing: Drawing = {
  fillsGrid: true,
  picture(puzzle, solution, cells = []) {
    const { ruleSet } = pencilTypeOf(puzzle);
    const board = ruleSet.board(puzzle);
    const answer = solution ? fromSolution(ruleSet, solution, board) : {};
    const drawn = highlighted(drawPencilPuzzle(ruleSet, board, answer), (cells as Point[]).map(cellPlace));
    return { ...drawn, notes: settingsOf(puzzle, ruleSet.keys) };
  },
};
