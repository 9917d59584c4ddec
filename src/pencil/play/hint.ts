import type { Allowance } from '../../base/budget.ts';
import { formatPoint } from '../../base/grid.ts';
import type { Hint } from '../../core/play/game.ts';
import { cellNear, type Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { PencilMark } from '../core/layer.ts';
import { type Deduction, Path } from '../explain/path.ts';
import type { Statement } from '../solve/statements.ts';
import { candidatesIn } from './numbers.ts';
import { AID_BORDER, isNote, type Page, type Position, placeOfKey } from './position.ts';

/** A hint goes on past what only rules marks out, but no further than this. */
const MOST_TOLD = 4;
/** Numbers that are ruled out and bridges that may yet be doubled leave no mark, so each hint has to find them again. */
const MOST_STEPS = 400;

interface Solved {
  readonly answer: Answer;
  /** By the keys of a position, the marks that agree with it. */
  readonly allowed: ReadonlyMap<string, readonly PencilMark[]>;
}

/** The mark that a solver would make for a statement, if any, with its key in a position. */
function pencilled(page: Page, { layer: facts, index, value, holds }: Statement): [string, PencilMark][] {
  const { board, ruleSet, fills } = page;
  const layer = ruleSet.shown.find((shown) => shown === facts);
  if (layer) {
    const notBlank = value === layer.blank ? layer.pencil.provisional?.mark : undefined;
    const mark = holds ? layer.pencil.markOf(value) : notBlank;
    if (mark === undefined) return [];
    const span = layer.span?.(index, board) ?? [index];
    return span.map((spanned) => [page.keyOf(layer, layer.places.at(spanned, board)), mark]);
  }
  // Where a cell that no line visits is filled, a solver dots the others.
  const isVisited = value === true && ruleSet.shown.some(({ follows }) => follows === facts);
  const fill = fills.find((own) => ruleSet.deriverOf(own));
  return isVisited && fill ? [[page.keyOf(fill, facts.places.at(index, board)), 'dot']] : [];
}

/** Whether a mark says more than the one that a place has. */
function adds({ ruleSet }: Page, mark: PencilMark, old: PencilMark | undefined): boolean {
  if (old === undefined || candidatesIn(old).length > 0) return true;
  return mark !== old && ruleSet.shown.some(({ pencil }) => pencil.provisional?.mark === old);
}

/** The clues of a step that stand beside the cells, where their names are slow to find. */
const cluesBesideCells = (path: Path, { slots, size }: ClueSheet, step: Deduction): Place[] =>
  path.citationOf(step).slots.flatMap((slot) => (slot < size || slots.get(slot).group ? [] : [slots.get(slot).place]));

/** Where no deduction is found, one mark of the solution is given away. */
function giveAway(page: Page, position: Position, { allowed }: Solved): Hint<Position> | undefined {
  for (const [text, marks] of allowed) {
    const mark = marks.find((candidate) => !isNote(candidate) && !(candidate === AID_BORDER && page.numbers));
    const at = placeOfKey(text);
    if (mark === undefined || position[text] === mark) continue;
    if (!page.ruleSet.shown.some((layer) => page.isFree(layer, at))) continue;
    const sentence = `No short deduction is left. A search shows what belongs at the marked place, by ${formatPoint(cellNear(at, page.board))}.`;
    return { sentences: [sentence], places: [at], position: { ...position, [text]: mark } };
  }
  return undefined;
}

/** The easiest deduction that adds to a position, with those that lead up to it. The position has no wrong mark. */
export function hintFor(
  page: Page,
  sheet: ClueSheet,
  position: Position,
  solved: Solved,
  allow: Allowance,
): Hint<Position> | undefined {
  const path = new Path(sheet, solved.answer, allow);
  const known = page.answer(position, 'certain');
  const marksOf = (step: Deduction): [string, PencilMark][] =>
    path.statementsOf(step).flatMap((statement) => pencilled(page, statement));
  const isShown = ({ layer }: Statement): boolean => page.ruleSet.shown.some((shown) => shown === layer);
  const marked = { ...position };
  const told: Deduction[] = [];
  const places: Place[] = [];
  let last = 0;
  const bare = new Set<Deduction>();
  for (let index = 0; index < MOST_STEPS; index++) {
    if (index === path.steps.length && !path.next(known)) break;
    const step = path.steps[index];
    const added = marksOf(step).filter(([key, mark]) => adds(page, mark, marked[key]));
    for (const [key, mark] of added) marked[key] = mark;
    told.push(step);
    if (added.length > 0) last = told.length;
    places.push(...added.map(([key]) => placeOfKey(key)));
    // What a solver sees at a glance and seldom marks, such as the sides that a line rules out, is passed over.
    const isSlight = step.clues.length === 0 || !path.statementsOf(step).some(isShown);
    if (step.grade === 'easy' && isSlight && added.every(([, mark]) => isNote(mark))) bare.add(step);
    if (added.some(([, mark]) => !isNote(mark)) || (places.length > 0 && told.length - bare.size >= MOST_TOLD)) break;
  }
  if (places.length === 0) return giveAway(page, position, solved);
  const worthTelling = told
    .slice(0, last)
    .filter((step) => !bare.has(step) || step === told[last - 1])
    .slice(-MOST_TOLD);
  const shown = worthTelling.flatMap((step) => [
    ...marksOf(step).map(([key]) => placeOfKey(key)),
    ...cluesBesideCells(path, sheet, step),
  ]);
  const rules = [...new Set(worthTelling.flatMap((step) => step.rules))];
  return { sentences: worthTelling.map(({ text }) => text), rules, places: shown, position: marked };
}
