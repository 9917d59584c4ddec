// The board that a solver could reach in a draft that is not yet unique.
import { type Allowance, OutOfBudget } from '../../base/budget.ts';
import type { Forced } from '../../core/abilities.ts';
import { DIFFICULTIES } from '../../core/making.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { hardestStep } from '../explain/hardest.ts';
import { Path } from '../explain/path.ts';
import { pictureOf } from './picture.ts';
import { Page, type Position } from './position.ts';
import { marksAddedBy } from './step-marks.ts';
import { readWork } from './work.ts';

/** Every solution has these marks. */
export function forcedMarks(sheet: ClueSheet, allow: Allowance): Forced & { position: Position } {
  const page = new Page(sheet.board(), sheet.ruleSet);
  const path = new Path(sheet, undefined, allow);
  let isComplete = true;
  try {
    for (const _ of path.follow()) allow(0);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    isComplete = false;
  }
  const { steps, techniques } = path;
  const position: Record<string, Position[string]> = {};
  for (const step of steps) Object.assign(position, Object.fromEntries(marksAddedBy(page, path, step, position)));
  const difficulty = DIFFICULTIES.findLast((grade) => steps.some((step) => step.grade === grade));
  return {
    position,
    picture: pictureOf(page, readWork(position), page.answer(position, 'drawn')),
    steps: steps.length,
    isComplete,
    difficulty,
    hardest: hardestStep({ path: steps, techniques, difficulty }),
  };
}
