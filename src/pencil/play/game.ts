import { DIRECTIONS, DOWN, RIGHT } from '../../base/grid.ts';
import type { Game, Objection } from '../../core/play/game.ts';
import { apart, midway, readPlace } from '../../core/play/strokes.ts';
import type { Puzzle, Solution } from '../../core/puzzle-type.ts';
import { cellPlace, type Mark, type Picture } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import { drawPencilPuzzle } from '../core/picture.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { Sheet } from '../core/sheet.ts';
import { fromSolution, toSolution } from '../core/solution.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { Beams } from '../rules/objects/beams.ts';
import { hintFor } from './hint.ts';
import { Pencil, toolsOf } from './pencil.ts';
import { Page, type Pencilled, type Position } from './position.ts';

function litCells({ board }: Page, { bulbs }: Answer): Set<number> {
  const beams = new Beams(board);
  const lit = new Set(board.cells((cell) => bulbs?.[cell] === true));
  for (const bulb of [...lit])
    for (const direction of DIRECTIONS) beams.follow(bulb, direction, (cell) => lit.add(cell));
  return lit;
}

function pictureOf(page: Page, position: Position, answer: Answer): Picture {
  const { board, ruleSet } = page;
  const { loop, numbers } = answer;
  const fills = Object.fromEntries(page.fills.map((fill) => [fill, answer[fill]]));
  const drawn = drawPencilPuzzle(board, ruleSet.loopOn === 'corners', { loop, numbers, ...fills });
  const notes = Object.entries(position).flatMap(([place, mark]): Mark[] =>
    mark === 'cross' || mark === 'dot' || mark === 'border'
      ? [{ shape: mark === 'border' ? 'edge' : mark, at: readPlace(place) }]
      : [],
  );
  const light = [...litCells(page, answer)].map((cell): Mark => ({ shape: 'light', at: page.place(cell) }));
  return { ...drawn, isDotted: page.has('loop') || page.has('numbers'), marks: [...light, ...drawn.marks, ...notes] };
}

/** The marks that a solution has, notes included. */
function marksOf(page: Page, solution: Solution): [answer: Answer, allowed: Map<string, Pencilled[]>] {
  const { board, ruleSet } = page;
  const answer = ruleSet.completed(fromSolution({ ...solution }, board, ruleSet).answer, board);
  const { loop, numbers } = answer;
  const allowed = new Map<string, Pencilled[]>();
  const allow = (place: readonly number[], ...marks: Pencilled[]): unknown =>
    allowed.set(String(place), [...(allowed.get(String(place)) ?? []), ...marks]);
  for (const cell of board.cells()) {
    const fills = page.fills.filter((fill) => answer[fill][cell]);
    allow(
      page.place(cell),
      ...fills,
      ...(fills.length > 0 ? [] : ['dot' as const]),
      ...(numbers ? [numbers[cell] ?? 0] : []),
    );
  }
  for (const point of loop?.points.cells() ?? []) {
    for (const direction of [RIGHT, DOWN] as const)
      allow(page.sideOf(loop.points.point(point), direction), loop.step(point, direction) ? 'line' : 'cross');
  }
  board.eachPair((first, second) => {
    if (numbers?.[first] !== numbers?.[second]) allow(midway(page.place(first), page.place(second)), 'border');
  });
  return [answer, allowed];
}

export function playPencil(ruleSet: RuleSet, key: AnswerKey | undefined, puzzle: Puzzle): Game<Position> {
  const board = ruleSet.board(puzzle);
  const page = new Page(board, ruleSet);
  const pencil = new Pencil(page);
  const objections = (answer: Answer): Objection[] =>
    ruleSet
      .mistakes(answer, board)
      .map(({ rule, problem, cells }) => ({ rule, problem, places: cells.map(cellPlace) }));
  return {
    start: {},
    tools: toolsOf(page),
    apply: (position, gesture) => ({ position: pencil.apply(position, gesture) }),
    view(position) {
      const [partial, final] = [page.answer(position, false), page.answer(position, true)];
      const [lacks] = objections(final);
      if (lacks) return { picture: pictureOf(page, position, partial), mistakes: objections(partial), lacks };
      const finished = { solution: toSolution(final, board, ruleSet.shown), key: key?.of(final, board) };
      return { picture: pictureOf(page, position, final), finished };
    },
    carry(position, earlier) {
      const before = ruleSet.board(earlier);
      const hasChanged = (cell: number): boolean => {
        const old = before.at(...board.point(cell));
        return (
          old === undefined ||
          board.text('grid', cell) !== before.text('grid', old) ||
          board.isSolid(cell) !== before.isSolid(old)
        );
      };
      const changed = board.cells(hasChanged).map((cell) => page.place(cell));
      const reach = ruleSet.loopOn === 'cells' ? 1 : 0;
      const rim = ruleSet.loopOn === 'corners' ? 0 : 1;
      const stays = ([text]: [string, Pencilled]): boolean => {
        const place = readPlace(text);
        const isOnBoard = place[0] <= 2 * board.rows - rim && place[1] <= 2 * board.columns - rim;
        return isOnBoard && changed.every((cell) => apart(cell, place) > reach);
      };
      return Object.fromEntries(Object.entries(position).filter(stays));
    },
    astray(position, solution) {
      const [, allowed] = marksOf(page, solution);
      return Object.entries(position).flatMap(([place, mark]) =>
        allowed.get(place)?.includes(mark) ? [] : [readPlace(place)],
      );
    },
    hint(position, solution, allow) {
      const [answer, allowed] = marksOf(page, solution);
      return hintFor(page, new Sheet(ruleSet, puzzle), position, { answer, allowed }, allow);
    },
  };
}
