// A hint in three stages: where to look, the technique, and the step with its marks.
import type { Allowance } from '../../base/budget.ts';
import { formatPoint } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import type { Hint, HintStage } from '../../core/play/game.ts';
import { cellNear, cellPlace, type Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { PencilMark } from '../core/layer.ts';
import { CELLS, cellAt, namePlace } from '../core/places.ts';
import type { Origin } from '../core/provenance.ts';
import type { Technique } from '../core/technique.ts';
import { SEARCH } from '../explain/grade.ts';
import { type Deduction, Path } from '../explain/path.ts';
import { Phrases } from '../explain/phrases.ts';
import { AID_BORDER, isNote, type Page, type Position, placeOfKey } from './position.ts';
import { type KeyedMark, marksAddedBy, placesOfOrigin, reasonsFor } from './step-marks.ts';

/** Where more steps than this would put dots and crosses on the way to a mark, the hint is the first of them. */
const MOST_MARKING_STEPS = 4;
/** Many players leave out the dots and crosses that techniques of no more than this cost show. */
const AT_A_GLANCE = 1;

interface Solved {
  readonly answer: Answer;
  /** By the keys of a position, the marks that agree with it. */
  readonly allowed: ReadonlyMap<string, readonly PencilMark[]>;
}

/** A step, and the earlier ones that it rests on, in the order of the path. */
function withGrounds(path: Path, last: Deduction): Deduction[] {
  const needed = new Set(path.citationOf(last).premises);
  const steps = [last];
  for (const step of path.steps.slice(0, path.steps.indexOf(last)).reverse()) {
    const { made, notes, premises } = path.citationOf(step);
    if (![...made, ...notes].some((statement) => needed.has(statement))) continue;
    for (const premise of premises) needed.add(premise);
    steps.unshift(step);
  }
  return steps;
}

/** A position keeps no candidates that are struck out, so the steps always go on to one that leaves a mark. */
function stepsToTell(path: Path, known: Answer, marksOf: (step: Deduction) => KeyedMark[]): Deduction[] {
  for (let index = 0; index < path.steps.length || path.next(known); index++) {
    const step = path.steps[index];
    const isPlain = path.citationOf(step).cost <= AT_A_GLANCE;
    if (marksOf(step).every(([, mark]) => isPlain && isNote(mark))) continue;
    const steps = withGrounds(path, step);
    const marking = steps.filter((told) => marksOf(told).length > 0);
    return marking.length > MOST_MARKING_STEPS ? withGrounds(path, marking[0]) : steps;
  }
  return [];
}

/** Without a clue, a region or a line to point at, it shows the cells round a place. */
function whereToLook(sheet: ClueSheet, names: readonly string[], places: readonly Place[], near: Place): HintStage {
  if (names.length > 0) return { sentences: [`Look at ${listed(names)}.`], reasons: places, results: [] };
  const reasons = sheet.within(cellAt(near, sheet), 1).map((cell) => CELLS.at(cell, sheet));
  return { sentences: [`Look around ${formatPoint(cellNear(near, sheet))}.`], reasons, results: [] };
}

const naming = (look: HintStage, { name, says }: Technique): HintStage => ({
  ...look,
  sentences: [...look.sentences, `The technique is "${name}". ${says}`],
});

/** Where no deduction is found, one mark of the solution is given away. */
function giveAway(page: Page, sheet: ClueSheet, position: Position, { allowed }: Solved): Hint<Position> | undefined {
  for (const [key, marks] of allowed) {
    const mark = marks.find((candidate) => !isNote(candidate) && !(candidate === AID_BORDER && page.numbers));
    const at = placeOfKey(key);
    if (mark === undefined || position[key] === mark) continue;
    if (!page.ruleSet.shown.some((layer) => page.isFree(layer, at))) continue;
    const look = whereToLook(sheet, [], [], at);
    const sentence = `No short deduction is left. A search shows what belongs at ${namePlace(at, page.board)}.`;
    const stages = [look, naming(look, SEARCH), { sentences: [sentence], reasons: [], results: [at] }];
    return { stages, position: { ...position, [key]: mark } };
  }
  return undefined;
}

/** The easiest deduction that adds to a position, with those that it rests on. The position has no wrong mark. */
export function hintFor(
  page: Page,
  sheet: ClueSheet,
  position: Position,
  solved: Solved,
  allow: Allowance,
): Hint<Position> | undefined {
  const path = new Path(sheet, solved.answer, allow);
  const marksOf = (step: Deduction): KeyedMark[] => marksAddedBy(page, path, step, position);
  const steps = stepsToTell(path, page.answer(position, 'certain'), marksOf);
  if (steps.length === 0) return giveAway(page, sheet, position, solved);
  const costOf = (step: Deduction): number => path.citationOf(step).cost;
  // The player is stuck at the hardest of them, whether or not that one leaves a mark.
  const hardest = steps.reduce((most, step) => (costOf(step) >= costOf(most) ? step : most));
  // A clue keeps its more exact name. Any other would give the step away.
  const subjects = path
    .citationOf(hardest)
    .subjects.map(({ clues, region, line, idea }): Origin => ({ clues, region, line, ...(clues?.length && { idea }) }));
  const look = whereToLook(
    sheet,
    new Phrases(sheet, path.statements).origins(subjects),
    subjects.flatMap((subject) => placesOfOrigin(sheet, subject)),
    cellPlace(hardest.cells[0]),
  );
  const technique = path.techniques.find(({ name }) => name === hardest.technique) as Technique;
  const marks = steps.flatMap(marksOf);
  const whole = {
    sentences: steps.map(({ text }) => text),
    reasons: steps.flatMap((step) => reasonsFor(sheet, path, step)),
    results: marks.map(([key]) => placeOfKey(key)),
  };
  return {
    stages: [look, naming(look, technique), whole],
    rules: [...new Set(steps.flatMap(({ rules }) => rules))],
    position: { ...position, ...Object.fromEntries(marks) },
  };
}
