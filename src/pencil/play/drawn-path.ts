// A solving path as pictures: the board that a player would have after each step.
import type { Allowance } from '../../base/budget.ts';
import type { DrawnPath } from '../../core/abilities.ts';
import { capitalised } from '../../core/says.ts';
import { cellPlace, highlightsFor } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { Path } from '../explain/path.ts';
import { pictureOf } from './picture.ts';
import { Page, type Position, placeOfKey } from './position.ts';
import { marksAddedBy, reasonsFor } from './step-marks.ts';
import { readWork } from './work.ts';

/** About what one mark of a picture takes. */
const BYTES_PER_MARK = 120;

export function drawPath(sheet: ClueSheet, solution: Answer, allow: Allowance): DrawnPath {
  const page = new Page(sheet.board(), sheet.ruleSet);
  const path = new Path(sheet, solution, allow);
  for (const _ of path.follow()) allow(0);
  let position: Position = {};
  const steps = path.steps.map((step, index) => {
    const added = marksAddedBy(page, path, step, position);
    position = { ...position, ...Object.fromEntries(added) };
    // A step that only strikes out candidates has no mark, so the cells that it speaks of stand in.
    const results = added.length > 0 ? added.map(([key]) => placeOfKey(key)) : step.cells.map(cellPlace);
    const board = pictureOf(page, readWork(position), page.answer(position, 'drawn'));
    const marks = board.marks.concat(highlightsFor({ reasons: reasonsFor(sheet, path, step), results }));
    allow(BYTES_PER_MARK * marks.length);
    const caption = `Step ${index + 1}${step.grade === 'easy' ? '' : ` (${step.grade})`}`;
    return { caption, text: step.text, picture: { ...board, marks } };
  });
  const cited = new Set(path.steps.flatMap(({ rules }) => rules));
  const legend = [
    ...sheet.wording.all.flatMap((says, index) => (cited.has(says) ? `Rule ${index + 1}: ${says}` : [])),
    ...path.techniques.map(({ name, says }) => `${capitalised(name)}: ${says}`),
  ];
  return { steps, legend };
}
