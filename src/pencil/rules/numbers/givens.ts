import { type Counted, EMPTY, numberToken, type Token } from '../../../core/token.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';

export const given: Token<Counted> = {
  ...numberToken('a given number', 1),
  given: ({ count }) => count,
  offers: (cell, { numbers }) => (numbers[cell] ? [String(numbers[cell])] : []),
  weaker: () => [EMPTY],
  isSwitchable: true,
};

export function checkGivens({ numbers }: Answer, board: Board, report: Report): void {
  for (const { cell, clue } of board.givens()) {
    if ((numbers[cell] ?? clue) !== clue) report([cell], `the given is ${clue}, not ${numbers[cell]}`);
  }
}
