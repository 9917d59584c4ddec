import { plural } from '../../base/words.ts';
import type { Game, Gesture, Objection, TrialAction, View } from '../../core/play/game.ts';
import { apart } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { quoted } from '../../core/says.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { blankOf, type Layer, type PencilMark, valuesIn } from '../core/layer.ts';
import { CELLS } from '../core/places.ts';
import { type Breach, placeOf, type RuleSet } from '../core/rule-set.ts';
import { fromSolution, toSolution } from '../core/solution.ts';
import type { Value } from '../core/value.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { blanksOf } from '../solve/verify.ts';
import { applyColour, colouringOf, coloursLeft, coloursOnBoard, knownColours } from './colours.ts';
import { candidatesIn } from './numbers.ts';
import { applyGesture, sortedByLayer } from './overlays.ts';
import { toolsOf } from './pencil.ts';
import { pictureOf } from './picture.ts';
import { AID_BORDER, Page, type Position, placeOfKey } from './position.ts';
import { SatisfiedClues } from './satisfied.ts';
import { afterTrialAction, type Notes, readWork, type StoredWork, type Work, writeWork } from './work.ts';

/** By the keys of a position, the marks that agree with an answer, notes included. */
export function agreeingMarks(page: Page, answer: Answer): Map<string, PencilMark[]> {
  const { board, ruleSet, numbers } = page;
  const allowed = new Map<string, PencilMark[]>();
  const allow = (layer: Layer, place: Place, mark: PencilMark): void => {
    const key = page.keyOf(layer, place);
    allowed.set(key, [...(allowed.get(key) ?? []), mark]);
  };
  for (const layer of ruleSet.shown) {
    valuesIn(layer, answer, board).forEach((value, index) => {
      const mark = layer.pencil.markOf(value as Value);
      const place = layer.places.at(index, board);
      if (mark !== 'dot' && layer.places.indexOf(place, board) !== undefined) allow(layer, place, mark);
      if (layer.pencil.provisional && value !== layer.blank) allow(layer, place, layer.pencil.provisional.mark);
    });
    const aids = layer.pencil.fillFromBorders ? (layer.outline?.(answer, board) ?? []) : [];
    for (const { at } of aids) allow(layer, at, AID_BORDER);
  }
  // Where cells may stay empty, a dot says that this one does. Elsewhere it says nothing that could be wrong.
  const inCells = ruleSet.shown.find(({ places }) => places.site === 'cell');
  for (const layer of [inCells ?? ruleSet.shown[0], ...page.overlays]) {
    const blank = blankOf(layer, board);
    const isIdle = layer.places.site !== 'cell' || (layer === numbers && blank === undefined);
    for (const cell of board.cells())
      if (isIdle || layer.valueIn(answer, cell) === blank) allow(layer, CELLS.at(cell, board), 'dot');
  }
  return allowed;
}

/** The marks that still make sense on a board that has been edited. */
function carried(page: Page, position: Position, before: Board): Position {
  const { board } = page;
  const hasChanged = (cell: number): boolean => {
    const old = before.at(...board.point(cell));
    return (
      old === undefined || board.textAt(cell) !== before.textAt(old) || board.isSolid(cell) !== before.isSolid(old)
    );
  };
  const changed = board.cells(hasChanged).map((cell) => CELLS.at(cell, board));
  // A line into a changed cell goes too, but not one along its side.
  const reach = page.lines.some(({ places }) => places.points === 'corners') ? 0 : 1;
  const stays = ([text]: [string, PencilMark]): boolean => {
    const place = placeOfKey(text);
    const isOnBoard = place[0] <= 2 * board.rows - reach && place[1] <= 2 * board.columns - reach;
    return isOnBoard && changed.every((cell) => apart(cell, place) > reach);
  };
  const kept = Object.fromEntries(Object.entries(position).filter(stays));
  // What is left of a bridge that has lost an end, or been cut by a new island, goes too.
  const isWhole = ([text, mark]: [string, PencilMark]): boolean =>
    page.lines.every((layer) => {
      const place = placeOfKey(text);
      if (!layer.span || text !== page.keyOf(layer, place) || layer.places.indexOf(place, board) === undefined)
        return true;
      const span = page.spanAt(layer, place);
      return span.length > 0 && span.every((side) => kept[page.keyOf(layer, side)] === mark);
    });
  return Object.fromEntries(Object.entries(kept).filter(isWhole));
}

/** The work that a stored position holds, whichever version stored it. */
export function workIn(page: Page, stored: StoredWork): Work {
  const work = readWork(stored);
  return { ...work, marks: sortedByLayer(page, work.marks), colours: knownColours(work.colours) };
}

function applied(page: Page, work: Work, gesture: Gesture): Work {
  if (gesture.kind === 'choose') return afterTrialAction(work, gesture.action as TrialAction);
  if (gesture.hue !== undefined) return { ...work, colours: applyColour(page, work.colours, gesture) };
  const marks = applyGesture(page, work.marks, gesture);
  return { ...work, marks, colours: coloursLeft(page, work, marks) };
}

export function playPencil(ruleSet: RuleSet, key: AnswerKey | undefined, puzzle: Puzzle): Game<StoredWork> {
  const board = ruleSet.board(puzzle);
  const page = new Page(board, ruleSet);
  const clues = new SatisfiedClues(page);
  const objectionTo = ({ rule, problem, where }: Breach): Objection => ({
    rule: quoted(rule.says, board),
    problem,
    places: where.map((item) => placeOf(item, board)),
  });

  function unfinished(answer: Answer): Objection | undefined {
    const [blanks] = blanksOf(ruleSet, answer, board);
    if (!blanks) return undefined;
    const aim = ruleSet.shown.find((layer) => valuesIn(layer, answer, board).includes(undefined))?.aim;
    const count = blanks.where.length;
    const problem = `${plural(count, 'cell')} ${count === 1 ? 'is' : 'are'} still empty`;
    return { rule: aim ?? quoted(blanks.rule.says, board), problem };
  }

  function view(work: Work, dimsClues: boolean): View {
    const { marks } = work;
    const trials = work.trials.length;
    const final = page.answer(marks, 'final');
    const [breach] = ruleSet.breaches(final, board);
    const lacks = breach ? objectionTo(breach) : unfinished(final);
    if (!lacks) {
      const finished = { solution: toSolution(ruleSet, final, board), key: key?.of(final, board) };
      return { picture: pictureOf(page, work, final), finished, trials };
    }
    const drawn = page.filling(marks, 'drawn');
    const certain = page.answer(marks, 'certain');
    const mistakes = ruleSet.breaches(certain, board).map(objectionTo);
    const satisfied = dimsClues ? clues.slotsIn(marks, drawn, certain) : undefined;
    for (const place of satisfied ? mistakes.flatMap(({ places = [] }) => places) : [])
      for (const slot of board.slots.allAt(place)) satisfied?.delete(slot);
    const picture = pictureOf(page, work, ruleSet.answer(drawn, board), satisfied);
    return { picture, mistakes, lacks, trials };
  }

  return {
    start: {},
    tools: toolsOf(page),
    colouring: colouringOf(page),
    canDim: clues.hasClues,
    apply: (stored, gesture) => ({ position: writeWork(applied(page, workIn(page, stored), gesture)) }),
    view: (stored, { dimsClues = false } = {}) => view(workIn(page, stored), dimsClues),
    carry(stored, earlier) {
      const before = ruleSet.board(earlier);
      const kept = ({ marks, colours }: Notes): Notes => ({
        marks: carried(page, marks, before),
        colours: coloursOnBoard(page, colours),
      });
      const work = workIn(page, stored);
      return writeWork({ ...kept(work), trials: work.trials.map(kept) });
    },
    astray(stored, solution) {
      const allowed = agreeingMarks(page, fromSolution(ruleSet, solution, board));
      return Object.entries(workIn(page, stored).marks).flatMap(([key, mark]) =>
        allowed.get(key)?.includes(mark) || candidatesIn(mark).length > 0 ? [] : [placeOfKey(key)],
      );
    },
    hasHints: true,
  };
}
