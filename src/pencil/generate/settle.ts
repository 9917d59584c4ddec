// Finds an answer that the rules allow and that is near a wished-for one.

import type { Allowance } from '../../base/budget.ts';
import { flattened } from '../../base/lists.ts';
import { EMPTY } from '../../core/token.ts';
import { type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import { type Board, HOLE } from '../core/board.ts';
import { valuesIn } from '../core/layer.ts';
import { Formula } from '../solve/formula.ts';
import { borrowing, STEPS_PER_CLOCK } from '../solve/trials.ts';
import type { PencilContext } from './context.ts';
import { canBeFilled } from './layout.ts';

/** Where a layer has too many values to list, only so many are planted, and any that a template gives. */
const PLANTED_DETAIL = 9;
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
  /** Empty slots that should each be able to take a clue, and how many of them need not if that cannot be. */
  readonly filled?: readonly number[];
  readonly mayStayEmpty?: number;
  readonly stepsPerCell: number;
}

/** The board on which only the template's own regions say anything. Undefined if it draws none. */
function drawnPart(context: PencilContext, board: Board): Board | undefined {
  const { sheet } = context;
  const given = sheet.texts.regions ?? [];
  if (given.every((name, cell) => name === HOLE || context.isUncut(cell))) return undefined;
  const part = sheet.board({
    clues: board.texts.clues.map((text, slot) => (context.isUncut(slot) ? EMPTY : text)),
    regions: given.map((name, cell) => (board.regionName(cell) === HOLE ? HOLE : name)),
  });
  // Small pockets between drawn regions can seldom be cut to fit, so it pays to have the answer fit them uncut.
  const pocket = context.random.pick(POCKET_SIZES);
  const isToCut = (cells: readonly number[]): boolean => context.isUncut(cells[0]) && cells.length > pocket;
  part.silentRegions = new Set(part.regions.flatMap((cells, region) => (isToCut(cells) ? region : [])));
  return part;
}

/** By cell: the open literals that the wished answer has there, for layers of two values and then for the others. */
function wishedLiterals(formula: Formula, wished: Partial<Answer>): Literal[][][] {
  const { board, solver } = formula;
  const [simple, others] = [0, 1].map(() => board.map((): Literal[] => []));
  for (const [layer, { otherwise }] of formula.unknowns) {
    if (!(layer.name in wished)) continue;
    valuesIn(layer, wished as Answer, board).forEach((value, index) => {
      const literal = value === undefined ? TRUE : formula.literal(layer, index, value);
      if (solver.trail.value[literal] !== 0) return;
      (otherwise === undefined ? others : simple)[layer.places.cellOf(index, board)].push(literal);
    });
  }
  return [simple, others];
}

/** A formula whose solutions are the answers that may be planted on a board. */
export function plantingFormula(
  context: PencilContext,
  board: Board,
  allow: Allowance,
  ignoresRegions = false,
): Formula {
  const formula = new Formula(context.ruleSet, board, allow, { detail: PLANTED_DETAIL });
  const regionBoard = ignoresRegions ? drawnPart(context, board) : board;
  formula.constrain((rule) => {
    const seen = rule.regionPenalty ? regionBoard : board;
    if (seen)
      formula.constrainOn(seen, (model) => (rule.constrainForPlanting ?? rule.constrain).call(rule, model, seen));
  });
  for (const literal of formula.vagueLiterals()) formula.solver.addClause([not(literal)]);
  return formula;
}

/** Whether there is an assignment. Undefined if so many steps were too few to tell. */
export function isSatisfiable({ solver }: Formula, steps: number, allow: Allowance): boolean | undefined {
  for (let left = steps; left > 0; left -= STEPS_PER_CLOCK) {
    const outcome = solver.run(Math.min(left, STEPS_PER_CLOCK));
    if (outcome !== 'paused') return outcome === 'satisfiable';
    allow(0);
  }
  return undefined;
}

/** Undefined if there is no such answer, or none was found within the steps. */
export function settle(context: PencilContext, board: Board, wish: Wish): Answer | undefined {
  return borrowing(context.allow, (allow) => {
    const formula = plantingFormula(context, board, allow, wish.ignoresRegions);
    const { solver } = formula;
    let filled = canBeFilled(context, formula, wish.filled ?? []);
    const wished = wishedLiterals(formula, wish.answer);
    const near = wished.flatMap((byCell) => byCell[wish.changed ?? -1] ?? []);
    if (near.length > 0) solver.addClause([not(context.random.pick(near))]);
    const order = board.cells().sort((one, other) => wish.rank[one] - wish.rank[other]);
    solver.prefer(flattened(wished.map((byCell) => flattened(order.map((cell) => byCell[cell])))));
    for (let spare = wish.mayStayEmpty ?? 0; ; spare--) {
      solver.assume(filled);
      const isFound = isSatisfiable(formula, wish.stepsPerCell * board.size + 200, allow);
      if (isFound) return formula.answer();
      // One of the slots that cannot all be filled is given up.
      const [clashing] = isFound === undefined ? filled : solver.failedAssumptions;
      if (spare === 0 || clashing === undefined) return undefined;
      filled = filled.filter((literal) => literal !== clashing);
    }
  });
}
