import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { digits } from '../../layers/numbers/digits.ts';
import { checkGivens, given } from './givens.ts';

const largestOf = ({ rows, columns }: Board): number => Math.max(rows, columns);
const DIGITS = digits(largestOf);

/** Where other clues can do the work, givens would only make the puzzle dull. */
const digit = { ...given, isLastResort: true };

/** Reports each number that these cells hold more than once. */
export function checkDifferent({ numbers }: Answer, cells: readonly number[], report: Report): void {
  const firstWith = new Map<number, number>();
  for (const cell of cells) {
    const number = numbers[cell];
    if (!number) continue;
    const earlier = firstWith.get(number);
    if (earlier === undefined) firstWith.set(number, cell);
    else report([earlier, cell], `both are ${number}`);
  }
}

export const latinSquare = ruleKind('latin-square', {}, () => ({
  says: (board) =>
    `Write a number from 1 to ${board ? largestOf(board) : 'the size of the board'} in every cell, so that no row or column has a number twice.`,
  uses: ['numbers'],
  owns: DIGITS,
  tokens: [digit],
  constrain(model, board) {
    model.eachLine((line) =>
      model.distinct(line.filter((cell) => !board.isSolid(cell)).map((cell) => model.numbers.choice(cell))),
    );
  },
  check(answer, board, report) {
    checkGivens(answer, board, report);
    const largest = largestOf(board);
    answer.numbers.forEach((number = 1, cell) => {
      if (!board.isSolid(cell) && (number < 1 || number > largest))
        report([cell], `${number} is not from 1 to ${largest}`);
    });
    for (const line of board.lines()) checkDifferent(answer, line, report);
  },
}));
