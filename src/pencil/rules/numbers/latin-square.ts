import { negated, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { nameLine } from '../../core/places.ts';
import { variant } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { digits } from '../../layers/numbers/digits.ts';
import { isNumbered } from '../../layers/numbers/number-literals.ts';
import { checkDifferent, checkRange } from './different.ts';
import { checkGivens, checkLargeGivens, checkUnknownGivens, given, requireUnknownGivens } from './givens.ts';

const hasParks = ({ keys }: Board): boolean => keys.parks === true;
const largestOf = (board: Board): number => Math.max(board.rows, board.columns) - Number(hasParks(board));
const DIGITS = digits(largestOf, { mayBeEmpty: hasParks });

/** Where other clues can do the work, givens would only make the puzzle dull. */
const digit = { ...given, isLastResort: true };

export const latinSquare = ruleKind('latin-square', {}, () => ({
  says(board) {
    const where = board && hasParks(board) ? 'every cell but the parks' : 'every cell';
    return `Write a number from 1 to ${board ? largestOf(board) : 'the size of the board'} in ${where}, so that no row or column has a number twice.`;
  },
  uses: ['numbers'],
  owns: DIGITS,
  tokens: [digit],
  constrain(model) {
    requireUnknownGivens(model, digit);
    model.eachLine((line) => model.numbers.different(line));
  },
  check(answer, board, report) {
    checkGivens(answer, board, report);
    if (hasParks(board)) checkUnknownGivens(answer, board, digit, report);
    const open = board.cells((cell) => !board.isSolid(cell));
    checkRange(answer, open, [hasParks(board) ? 0 : 1, largestOf(board)], report);
    for (const line of board.lines()) checkDifferent(answer, line, report);
  },
  checkBoard: (board, report) =>
    checkLargeGivens(
      board,
      report,
      () => largestOf(board),
      (most) => `the numbers go up to ${most}`,
    ),
}));

/** Its key also tells the Latin square to leave room. */
export const parks = ruleKind('parks', {}, () =>
  variant('parks', {
    says: 'Each row and each column has exactly one park, a cell that stays empty.',
    uses: ['numbers'],
    matters: () => true,
    constrain(model) {
      const { numbers } = model;
      model.eachLine((line) => {
        const empty = line.map((cell) => numbers.isEmpty(cell));
        model.exactly(1, empty);
        if (!numbers.areDifferent(line) || numbers.choices.length !== line.length - 1) return;
        // The other cells are just enough for all the numbers.
        for (const { literals } of numbers.choices) model.clause(line.map((cell) => literals[cell]));
      });
    },
    check({ numbers }, board, report) {
      for (const line of board.lines()) {
        const { least, most } = tally(line.map((cell) => negated(isNumbered(numbers[cell]))));
        if (least > 1 || most < 1)
          report(line, `${nameLine(board, line)} has ${least > 1 ? `${least} parks` : 'no park'}`);
      }
    },
  }),
);
