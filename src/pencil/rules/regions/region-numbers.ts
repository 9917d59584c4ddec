import { type Counted, defineToken, EMPTY, numberToken, type Token } from '../../../core/token.ts';
import { type Answer, checkCount, countTrue, type Fact } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';
import { regionsKey } from '../regions-key.ts';

export interface RegionNumbers {
  readonly token: Token<Counted>;
  /** All of the rule but its words and its layers. */
  readonly rule: Required<Pick<Rule, 'tokens' | 'keys' | 'constrain' | 'check'>> & Partial<Rule>;
  /** Constrains for each number in turn, given the cells of its region. */
  each(model: Model, board: Board, constrain: (cells: readonly number[], count: number) => void): void;
}

/** Numbers that tell how many cells of their region count. `requireCount` says the same to a model. */
export function regionNumbers(
  means: string,
  isCounted: (answer: Answer, cell: number) => Fact,
  requireCount: (model: Model, cells: readonly number[], count: number) => void,
): RegionNumbers {
  const factsOf = (answer: Answer, cells: readonly number[]): Fact[] => cells.map((cell) => isCounted(answer, cell));
  const token = defineToken<Counted>({
    ...numberToken(means),
    site: 'region',
    offers(cell, answer, board) {
      const cells = board.regionAt(cell);
      return cells[0] === cell ? [String(countTrue(factsOf(answer, cells)))] : [];
    },
    weaker: () => [EMPTY],
  });

  /** Each different number of each region, as the first clue that has it. */
  function distinct(board: Board): Placed<Counted>[] {
    const seen = new Set<number>();
    return board.clues(token).filter(({ cell, clue: { count = -1 } }) => {
      const name = count * (board.size + 1) + (board.regionOf(cell) ?? board.size);
      return !seen.has(name) && seen.add(name);
    });
  }

  const each: RegionNumbers['each'] = (model, board, constrain) => {
    for (const placed of distinct(board)) {
      const { count } = placed.clue;
      if (count !== undefined) model.about([placed], () => constrain(placed.cells, count));
    }
  };

  return {
    token,
    each,
    rule: {
      tokens: [token],
      keys: { regions: regionsKey() },
      constrain(model, board) {
        each(model, board, (cells, count) => requireCount(model, cells, count));
        model.eachPossibleClue(token, ({ cells, clue }) => requireCount(model, cells, Number(clue.count)));
      },
      regionPenalty(cells, _isMember, answer, board) {
        const counts = cells.flatMap((cell) => board.clueAt(token, cell)?.count ?? []);
        const found = counts.length > 0 ? countTrue(factsOf(answer, cells)) : 0;
        return counts.reduce((sum, count) => sum + Math.abs(count - found), 0) / 2;
      },
      check(answer, board, report) {
        for (const placed of distinct(board))
          checkCount(placed, placed.clue.count, factsOf(answer, placed.cells), report);
      },
    },
  };
}
