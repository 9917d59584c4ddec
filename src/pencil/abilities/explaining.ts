import type { Explaining } from '../../core/abilities.ts';
import { cellPlace } from '../../picture/picture.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import { fromSolution } from '../core/solution.ts';
import { explainPencil, type PencilAnalysis } from '../explain/explain.ts';
import { narratePencil } from '../explain/narrate.ts';
import { drawPath } from '../play/drawn-path.ts';
import { agreeingMarks } from '../play/game.ts';
import { hintFor } from '../play/hint.ts';
import { sortedByLayer } from '../play/overlays.ts';
import { Page, type Position } from '../play/position.ts';
import { pencilTypeOf } from '../type.ts';

export const explaining: Explaining = {
  explain(puzzle, analysis, allow) {
    const { ruleSet, key } = pencilTypeOf(puzzle);
    return explainPencil(new ClueSheet(ruleSet, puzzle), key, analysis, allow);
  },
  narrate(analysis, puzzle, isPathDrawn) {
    return narratePencil(analysis, puzzle.type.rulesFor(puzzle), isPathDrawn);
  },
  drawPath(puzzle, solution, allow) {
    const { ruleSet } = pencilTypeOf(puzzle);
    const sheet = new ClueSheet(ruleSet, puzzle);
    return drawPath(sheet, fromSolution(ruleSet, solution, sheet.board()), allow);
  },
  highlights({ open, clash, difficulty, score, weakKey }: PencilAnalysis) {
    return { open, clash: clash?.map(({ cell, at }) => at ?? cellPlace(cell)), difficulty, score, weakKey };
  },
  hint(puzzle, position: Position, solution, allow) {
    const { ruleSet } = pencilTypeOf(puzzle);
    const page = new Page(ruleSet.board(puzzle), ruleSet);
    const answer = fromSolution(ruleSet, solution, page.board);
    const allowed = agreeingMarks(page, answer);
    return hintFor(page, new ClueSheet(ruleSet, puzzle), sortedByLayer(page, position), { answer, allowed }, allow);
  },
};
