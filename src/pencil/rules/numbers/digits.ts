// Numbers from a range, with nothing said of where they go.
import { RuleError } from '../../../base/errors.ts';
import { flagParameter, numberParameter, type Signature } from '../../../core/rule-kind.ts';
import { type Counted, numberToken, type Token } from '../../../core/token.ts';
import type { Board } from '../../core/board.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { digits as digitLayer } from '../../layers/numbers/digits.ts';
import { checkGivens, checkLargeGivens, checkUnknownGivens, given, requireUnknownGivens } from './givens.ts';

const LARGEST = 999;

export interface RangeOptions {
  /** The smallest number, if that is not 1. */
  readonly least?: number;
  /** Cells may stay empty. */
  readonly empty?: boolean;
}

/** A setter's module may let the largest number depend on the board. */
export function digitRange(most: number | ((board: Board) => number), options: RangeOptions = {}): Rule {
  const { least = 1, empty = false } = options;
  const isFixed = typeof most === 'number';
  const inRange = (largest: number): number => {
    if (Number.isInteger(largest) && largest >= least && largest <= LARGEST) return largest;
    throw new RuleError(`the largest of the digits should be from ${least} to ${LARGEST}, not ${largest}`);
  };
  const mostOn = (board: Board): number => inRange(isFixed ? most : most(board));
  if (least === 0 && empty) throw new RuleError('digits from 0 leave no cell empty, since an answer has 0 for that');
  const digit: Token<Counted> = {
    ...given,
    ...numberToken(given.means, least, isFixed ? inRange(most) : undefined),
    offers: (cell, { numbers }) => ((numbers[cell] ?? -1) >= least ? [String(numbers[cell])] : []),
    isLastResort: true,
  };
  return {
    says(board) {
      const largest = board ? mostOn(board) : isFixed && most;
      const range = largest === false ? `${least} up` : `${least} to ${largest}`;
      return empty ? `Write numbers from ${range} in some cells.` : `Write a number from ${range} in every cell.`;
    },
    uses: ['numbers'],
    owns: digitLayer(mostOn, { least, mayBeEmpty: empty || undefined }),
    tokens: [digit],
    constrain: (model) => requireUnknownGivens(model, digit),
    checkBoard: (board, report) =>
      checkLargeGivens(
        board,
        report,
        () => mostOn(board),
        (largest) => `the numbers go up to ${largest}`,
      ),
    check(answer, board, report) {
      checkGivens(answer, board, report);
      if (empty) checkUnknownGivens(answer, board, digit, report);
      const largest = mostOn(board);
      for (const cell of board.cells((place) => !board.isSolid(place))) {
        const number = answer.numbers[cell] ?? least;
        if ((number >= least && number <= largest) || (empty && number === 0)) continue;
        report([cell], `${number} is not from ${least} to ${largest}`);
      }
    },
  };
}

const DIGITS: Signature = {
  takes: [numberParameter('most', 'the largest number', 1, 6)],
  options: [
    numberParameter('least', 'the smallest number, if that is not 1', 0, 1),
    flagParameter('empty', 'cells may stay empty'),
  ],
};

export const digits = ruleKind('digits', DIGITS, (most: number, options?: RangeOptions) => digitRange(most, options));
