// Finds an answer that the rules allow and that is near a wished-for one.
import { type Literal, not } from '../../../engines/sat/literal.ts';
import type { Answer } from '../../../rules/answer.ts';
import type { Board } from '../../../rules/board.ts';
import { Model } from '../../../rules/model.ts';
import { Marks } from '../marks.ts';
import { readAnswer } from '../solution.ts';
import { borrowing } from '../trials.ts';
import type { Workpiece } from './workpiece.ts';

/** No group is planted that is larger, unless a template gives it. */
const LARGEST_GROUP = 9;

export interface Wish {
  /** It may be unfinished, and may lack layers. */
  readonly answer: Partial<Answer>;
  /** By cell: wishes for cells of a lower rank are granted first. */
  readonly rank: readonly number[];
  /** Something at this cell has to be other than wished. */
  readonly changed?: number;
  /** The regions will be cut to fit the answer. */
  readonly ignoresRegions?: boolean;
  readonly stepsPerCell: number;
}

/** Undefined if there is no such answer, or none was found within the steps. */
export function settle(piece: Workpiece, board: Board, wish: Wish): Answer | undefined {
  const { ruleSet } = piece;
  return borrowing(piece.allow, (allow) => {
    const model = new Model(board, ruleSet, LARGEST_GROUP, allow);
    const { solver } = model;
    ruleSet.each((rule) => {
      if (!(rule.strain && wish.ignoresRegions)) (rule.standIn ?? rule.constrain)(model, board);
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
    return solver.run(wish.stepsPerCell * board.size + 200) === 'satisfiable'
      ? readAnswer(model, board, ruleSet)
      : undefined;
  });
}
