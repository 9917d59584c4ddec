import type { Allowance } from '../../base/budget.ts';
import { DOWN, formatPoint, RIGHT } from '../../base/grid.ts';
import type { Hint } from '../../core/play/game.ts';
import { readPlace } from '../../core/play/strokes.ts';
import { cellNear, cellPlace, type Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Sheet } from '../core/sheet.ts';
import { Path, type Step } from '../explain/path.ts';
import type { Mark } from '../solve/marks.ts';
import type { Page, Pencilled, Position } from './position.ts';

/** A hint goes on past what only rules marks out, but no further than this. */
const MOST_TOLD = 4;
const MOST_STEPS = 40;

interface Solved {
  readonly answer: Answer;
  /** By place, the marks that agree with it. */
  readonly allowed: ReadonlyMap<string, readonly Pencilled[]>;
}

const isNote = (mark: Pencilled): boolean => mark === 'cross' || mark === 'dot';

function pencilled(page: Page, { kind, at, to, number, holds }: Mark): [Place, Pencilled][] {
  if (kind === 'line') return [[page.sideOf(at, to?.[0] === at[0] ? RIGHT : DOWN), holds ? 'line' : 'cross']];
  if (kind === 'number') return holds && number ? [[cellPlace(at), number]] : [];
  const fill = page.fills.find((own) => own === kind);
  if (fill) return holds || page.fills.length === 1 ? [[cellPlace(at), holds ? fill : 'dot']] : [];
  const isOnLoop = kind === 'visit' && holds && page.ruleSet.rules.some(({ derives }) => derives && !derives.hidden);
  return isOnLoop ? [[cellPlace(at), 'dot']] : [];
}

/** Where no deduction is found, one mark of the solution is given away. */
function giveAway(page: Page, position: Position, { allowed }: Solved): Hint<Position> | undefined {
  for (const [text, marks] of allowed) {
    const mark = marks.find((own) => !isNote(own) && own !== 'border');
    const at = readPlace(text);
    if (mark === undefined || position[text] === mark) continue;
    if (typeof mark === 'number' && page.givens.has(page.cellAt(at) ?? -1)) continue;
    const sentence = `No short deduction is left. A search shows what belongs at the marked place, by ${formatPoint(cellNear(at, page.board))}.`;
    return { sentences: [sentence], places: [at], position: { ...position, [text]: mark } };
  }
  return undefined;
}

/** The easiest deduction that adds to a position, with those that lead up to it. The position has no wrong mark. */
export function hintFor(
  page: Page,
  sheet: Sheet,
  position: Position,
  solved: Solved,
  allow: Allowance,
): Hint<Position> | undefined {
  const path = new Path(sheet, solved.answer, allow);
  const known = page.answer(position, false);
  const marked = { ...position };
  const told: Step[] = [];
  const places: Place[] = [];
  let last = 0;
  const bare = new Set<Step>();
  for (let index = 0; index < MOST_STEPS; index++) {
    if (index === path.steps.length && !path.next(known)) break;
    const step = path.steps[index];
    const added = step.marks
      .flatMap((mark) => pencilled(page, mark))
      .filter(([at]) => marked[String(at)] === undefined);
    for (const [at, mark] of added) marked[String(at)] = mark;
    told.push(step);
    if (added.length > 0) last = told.length;
    places.push(...added.map(([at]) => at));
    // What a solver sees at a glance and seldom marks, such as the sides that a line rules out, is passed over.
    const isSlight = step.clues.length === 0 || step.marks.every(({ kind }) => kind === 'visit');
    if (step.grade === 'easy' && isSlight && added.every(([, mark]) => isNote(mark))) bare.add(step);
    if (added.some(([, mark]) => !isNote(mark)) || (places.length > 0 && told.length - bare.size >= MOST_TOLD)) break;
  }
  if (places.length === 0) return giveAway(page, position, solved);
  const worthTelling = told
    .slice(0, last)
    .filter((step) => !bare.has(step) || step === told[last - 1])
    .slice(-MOST_TOLD);
  const shown = worthTelling.flatMap((step) => step.marks.flatMap((mark) => pencilled(page, mark).map(([at]) => at)));
  const rules = [...new Set(worthTelling.flatMap((step) => step.rules))];
  return { sentences: worthTelling.map(({ text }) => text), rules, places: shown, position: marked };
}
