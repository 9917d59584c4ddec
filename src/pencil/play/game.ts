import type { Game, Objection } from '../../core/play/game.ts';
import { apart } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { quoted } from '../../core/says.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { blankOf, type Layer, type PencilMark, valuesIn } from '../core/layer.ts';
import { drawPencilPuzzle } from '../core/picture.ts';
import { CELLS } from '../core/places.ts';
import { placeOf, type RuleSet } from '../core/rule-set.ts';
import { fromSolution, toSolution } from '../core/solution.ts';
import type { Value } from '../core/value.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { blanksOf } from '../solve/verify.ts';
import { candidatesIn } from './numbers.ts';
import { applyGesture, sortedByLayer } from './overlays.ts';
import { toolsOf } from './pencil.ts';
import { AID_BORDER, Page, type Position, placeOfKey } from './position.ts';

export function pictureOf(page: Page, position: Position, answer: Answer): Picture {
  const { board, ruleSet } = page;
  const shown = Object.entries(answer).filter(([name]) => ruleSet.shown.some((layer) => layer.name === name));
  const drawn = drawPencilPuzzle(ruleSet, board, Object.fromEntries(shown));
  const hasAids = page.numbers?.pencil.fillFromBorders !== undefined;
  const notes = Object.entries(position).flatMap(([key, mark]): Mark[] => {
    const at = placeOfKey(key);
    const texts = candidatesIn(mark).map((number) => page.numbers?.pencil.alphabet?.[number - 1] ?? String(number));
    if (texts.length > 0) return [{ shape: 'candidates', texts, at }];
    // The notes of two layers may stand in one cell.
    if (mark === 'cross' || mark === 'dot') return [{ shape: key === String(at) ? mark : 'cross', at }];
    return hasAids && mark === AID_BORDER ? [{ shape: 'edge', at }] : [];
  });
  const beneath = ruleSet.rules.flatMap((rule) => rule.showInPlay?.(answer, board) ?? []);
  return { ...drawn, marks: [...beneath, ...drawn.marks, ...notes] };
}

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

export function playPencil(ruleSet: RuleSet, key: AnswerKey | undefined, puzzle: Puzzle): Game<Position> {
  const board = ruleSet.board(puzzle);
  const page = new Page(board, ruleSet);
  const objections = (answer: Answer): Objection[] =>
    ruleSet.breaches(answer, board).map(({ rule, problem, where }) => ({
      rule: quoted(rule.says, board),
      problem,
      places: where.map((item) => placeOf(item, board)),
    }));
  const unfinished = (answer: Answer): Objection[] =>
    blanksOf(ruleSet, answer, board).map(({ rule, problem }) => ({ rule: quoted(rule.says, board), problem }));
  return {
    start: {},
    tools: toolsOf(page),
    apply: (position, gesture) => ({ position: applyGesture(page, sortedByLayer(page, position), gesture) }),
    view(stored) {
      const position = sortedByLayer(page, stored);
      const final = page.answer(position, 'final');
      const [lacks] = [...objections(final), ...unfinished(final)];
      if (lacks) {
        const picture = pictureOf(page, position, page.answer(position, 'drawn'));
        return { picture, mistakes: objections(page.answer(position, 'certain')), lacks };
      }
      const finished = { solution: toSolution(ruleSet, final, board), key: key?.of(final, board) };
      return { picture: pictureOf(page, position, final), finished };
    },
    carry: (position, earlier) => carried(page, sortedByLayer(page, position), ruleSet.board(earlier)),
    astray(position, solution) {
      const allowed = agreeingMarks(page, fromSolution(ruleSet, solution, board));
      return Object.entries(sortedByLayer(page, position)).flatMap(([key, mark]) =>
        allowed.get(key)?.includes(mark) || candidatesIn(mark).length > 0 ? [] : [placeOfKey(key)],
      );
    },
    hasHints: true,
  };
}
