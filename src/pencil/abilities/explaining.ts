import type { Explaining } from '../../core/abilities.ts';
import { EMPTY } from '../../core/token.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import { fromSolution } from '../core/solution.ts';
import { explainPencil, type NamedClue, type PencilAnalysis } from '../explain/explain.ts';
import { hardestStep } from '../explain/hardest.ts';
import { narratePencil } from '../explain/narrate.ts';
import { drawPath } from '../play/drawn-path.ts';
import { forcedMarks } from '../play/forced.ts';
import { agreeingMarks, workIn } from '../play/game.ts';
import { hintFor } from '../play/hint.ts';
import { Page } from '../play/position.ts';
import { type StoredWork, writeWork } from '../play/work.ts';
import { pencilTypeOf } from '../type.ts';

const placeOf = ({ cell, at }: NamedClue): Place => at ?? cellPlace(cell);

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
  highlights(analysis: PencilAnalysis) {
    const { open, clash, difficulty, score, weakKey, exhausted } = analysis;
    const spare = analysis.spare?.map((clue) => ({ at: placeOf(clue), canGo: clue.weaker === EMPTY }));
    const found = { open, clash: clash?.map(placeOf), difficulty, score, weakKey, hardest: hardestStep(analysis) };
    // That none is spare is known only once all have been tried.
    return exhausted && !spare?.length ? found : { ...found, spare };
  },
  forced: (puzzle, allow) => forcedMarks(new ClueSheet(pencilTypeOf(puzzle).ruleSet, puzzle), allow),
  hint(puzzle, stored: StoredWork, solution, allow) {
    const { ruleSet } = pencilTypeOf(puzzle);
    const page = new Page(ruleSet.board(puzzle), ruleSet);
    const answer = fromSolution(ruleSet, solution, page.board);
    const allowed = agreeingMarks(page, answer);
    const work = workIn(page, stored);
    const hint = hintFor(page, new ClueSheet(ruleSet, puzzle), work.marks, { answer, allowed }, allow);
    return hint && { ...hint, position: writeWork({ ...work, marks: hint.position }) };
  },
};
