// Finds an answer that the rules allow and that is near a wished-for one.

import { EMPTY } from '../../core/token.ts';
import { type Literal, not } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import { type Board, HOLE } from '../core/board.ts';
import { Model } from '../core/model.ts';
import { readAnswer } from '../core/solution.ts';
import { Marks } from '../solve/marks.ts';
import { borrowing, STEPS_PER_CLOCK } from '../solve/trials.ts';
import type { Workpiece } from './workpiece.ts';

/** No group is planted that is larger, unless a template gives it. */
const LARGEST_GROUP = 9;
const POCKET_SIZES = [0, 3, 5, 8, 12];

export interface Wish {
  /** It may be unfinished, and may lack layers. */
  readonly answer: Partial<Answer>;
  /** By cell: wishes for cells of a lower rank are granted first. */
  readonly rank: readonly number[];
  /** Something at this cell has to be other than wished. */
  readonly changed?: number;
  /** The regions that no template draws will be cut to fit the answer. */
  readonly ignoresRegions?: boolean;
  readonly stepsPerCell: number;
}

/** The board on which only the template's own regions say anything. Undefined if it draws none. */
function drawnPart(piece: Workpiece, board: Board): Board | undefined {
  const { sheet } = piece;
  const given = sheet.texts.regions ?? [];
  if (given.every((name, cell) => name === HOLE || piece.isUncut(cell))) return undefined;
  const part = sheet.board({
    grid: sheet.map((cell) => (piece.isUncut(cell) ? EMPTY : board.text('grid', cell))),
    regions: given.map((name, cell) => (board.text('regions', cell) === HOLE ? HOLE : name)),
  });
  // Small pockets between drawn regions can seldom be cut to fit, so it pays to have the answer fit them uncut.
  const pocket = piece.pick(POCKET_SIZES);
  const isToCut = (cells: readonly number[]): boolean => piece.isUncut(cells[0]) && cells.length > pocket;
  part.silentRegions = new Set(part.regions.flatMap((cells, region) => (isToCut(cells) ? region : [])));
  return part;
}

/** Undefined if there is no such answer, or none was found within the steps. */
export function settle(piece: Workpiece, board: Board, wish: Wish): Answer | undefined {
  const { ruleSet } = piece;
  return borrowing(piece.allow, (allow) => {
    const model = new Model(board, ruleSet, LARGEST_GROUP, allow);
    const { solver } = model;
    const regionBoard = wish.ignoresRegions ? drawnPart(piece, board) : board;
    ruleSet.each((rule) => {
      const seen = rule.strain ? regionBoard : board;
      if (seen) (rule.standIn ?? rule.constrain)(model, seen);
    });
    if (ruleSet.layers.includes('numbers')) model.numbers.keepExact();
    const marks = new Marks(model, board, ruleSet);
    const wished = board.map((): Literal[] => []);
    const numbers = board.map((): Literal[] => []);
    marks.literals.forEach((literal, mark) => {
      const kind = marks.kindOf(mark);
      if (kind === 'visit' || kind === 'note' || solver.trail.value[literal] !== 0) return;
      if (!wish.answer[kind === 'line' ? 'loop' : kind === 'number' ? 'numbers' : kind]) return;
      const fact = marks.factIn(wish.answer as Answer, mark);
      if (fact || (fact === false && kind !== 'number'))
        (kind === 'number' ? numbers : wished)[marks.cellOf(mark)].push(fact ? literal : not(literal));
    });
    const near = wish.changed === undefined ? [] : [...wished[wish.changed], ...numbers[wish.changed]];
    if (near.length > 0) solver.addClause([not(piece.pick(near))]);
    const order = board.cells().sort((one, other) => wish.rank[one] - wish.rank[other]);
    solver.prefer([wished, numbers].flatMap((byCell) => order.flatMap((cell) => byCell[cell])));
    for (let left = wish.stepsPerCell * board.size + 200; left > 0; left -= STEPS_PER_CLOCK) {
      const outcome = solver.run(Math.min(left, STEPS_PER_CLOCK));
      if (outcome !== 'paused') return outcome === 'satisfiable' ? readAnswer(model, board, ruleSet) : undefined;
      allow(0);
    }
    return undefined;
  });
}
