// What the rules share whose clues are lines through cells.
import { EMPTY, type GroupForm, lineToken, type Token } from '../../../core/token.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';

/** What a line has so far, in order. An empty cell has 0. */
type Numbers = readonly (number | undefined)[];

interface LineRule extends Omit<GroupForm, 'shape'> {
  readonly block: string;
  readonly means: string;
  /** So many cells from its start need a number. All do by default. */
  readonly numbered?: number;
  constrain(model: Model, cells: readonly number[]): void;
  /** What is certainly wrong, in words that follow the line's name. */
  problemOf(numbers: Numbers): string | undefined;
}

export function onLines(rule: LineRule): Pick<Rule, 'uses' | 'tokens' | 'constrain' | 'check' | 'checkBoard'> {
  const { block, means, numbered, constrain, problemOf, ...form } = rule;
  const faultOf = (numbers: Numbers): string | undefined =>
    numbers.slice(0, numbered).includes(0) ? 'has no number in a cell that needs one' : problemOf(numbers);
  const token: Token<true> = {
    ...lineToken(block, means, form),
    offers: (slot, { numbers }, board) =>
      faultOf(board.cellsOf(slot).map((cell) => numbers[cell])) ? [] : [token.looks],
    weaker: () => [EMPTY],
    isSwitchable: true,
  };
  return {
    uses: ['numbers'],
    tokens: [token],
    constrain: (model) => model.eachClue(token, ({ cells }) => constrain(model, cells)),
    check({ numbers }, board, report) {
      for (const { slot, cells } of board.clues(token)) {
        const fault = faultOf(cells.map((cell) => numbers[cell]));
        if (fault) report(cells, `${board.slots.name(slot)} ${fault}`);
      }
    },
    checkBoard(board, report) {
      for (const { slot, cells } of board.clues(token)) {
        const blocked = cells.slice(0, numbered).filter((cell) => board.isSolid(cell));
        if (blocked.length > 0) report(blocked, `${board.slots.name(slot)} needs a number where none can stand`);
      }
    },
  };
}
