import { plural } from '../../../base/words.ts';
import { type Counted, EMPTY, numberToken, type Token } from '../../../core/token.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';

export const given: Token<Counted> = {
  ...numberToken('a given number', 1),
  given: ({ count }) => count,
  offers: (cell, { numbers }) => (numbers[cell] ? [String(numbers[cell])] : []),
  weaker: () => [EMPTY],
  isSwitchable: true,
};

export function checkGivens(
  { numbers }: Answer,
  board: Board,
  report: Report,
  spell: (number: number) => string = String,
): void {
  for (const { cell, clue } of board.givens()) {
    const number = numbers[cell] ?? clue;
    if (number !== clue) report([cell], `the given is ${spell(clue)}, not ${number ? spell(number) : 'an empty cell'}`);
  }
}

/** Where cells may stay empty, a `?` still says that its own does not. */
export function requireUnknownGivens(model: Model, token: Token<Counted>): void {
  if (!model.numbers.empty) return;
  model.eachClue(token, ({ cell, clue }) => {
    if (clue.count === undefined) model.clause([not(model.numbers.isEmpty(cell))]);
  });
}

export function checkUnknownGivens({ numbers }: Answer, board: Board, token: Token<Counted>, report: Report): void {
  for (const { cell, clue } of board.clues(token)) {
    if (clue.count === undefined && numbers[cell] === 0) report([cell], 'a cell with a question mark is not empty');
  }
}

/** Reports the givens that are more than their cells may hold. `why` completes "but". */
export function checkLargeGivens(
  board: Board,
  report: Report,
  mostAt: (cell: number) => number,
  why: (most: number) => string,
): void {
  for (const { cell, clue } of board.givens()) {
    if (clue > mostAt(cell)) report([cell], `the given is ${clue}, but ${why(mostAt(cell))}`);
  }
}

export function checkGivensFitRegions(board: Board, report: Report): void {
  const sizeAt = (cell: number): number => board.regionAt(cell).length;
  checkLargeGivens(board, report, sizeAt, (size) => `its region has ${plural(size, 'cell')}`);
}
