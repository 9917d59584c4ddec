// Searches that are run to their end, for work that makes many of them.
import type { Allowance } from '../../base/budget.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { cellsAt } from '../core/places.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { RivalSearch } from './rival-search.ts';
import { PencilSearch } from './search.ts';
import { Survey } from './survey.ts';

export const STEPS_PER_CLOCK = 256;
/** About what drafts and answers take on the heap, with the models of earlier trials that are not yet collected. */
export const TRIAL_BYTES_PER_CELL = 2560;

/** Gives back all the memory that some work took, once it is over. */
export function borrowing<Result>(allow: Allowance, work: (allow: Allowance) => Result): Result {
  let taken = 0;
  allow(0);
  const result = work((bytes) => {
    taken += bytes;
    allow(bytes);
  });
  allow(-taken);
  return result;
}

function finished(search: PencilSearch, steps: number, allow: Allowance): Answer[] | undefined {
  for (let left = steps; left > 0; left -= STEPS_PER_CLOCK) {
    if (search.run(STEPS_PER_CLOCK) === 'done') return search.answers;
    allow(0);
  }
  return undefined;
}

/** Up to `wanted` solutions. With a limit on the steps, undefined if those were too few to tell. */
export function answersOf(ruleSet: RuleSet, board: Board, wanted: number, allow: Allowance): Answer[];
export function answersOf(
  ruleSet: RuleSet,
  board: Board,
  wanted: number,
  allow: Allowance,
  steps: number,
): Answer[] | undefined;
export function answersOf(
  ruleSet: RuleSet,
  board: Board,
  wanted: number,
  allow: Allowance,
  steps = Number.POSITIVE_INFINITY,
): Answer[] | undefined {
  return borrowing(allow, (borrowed) =>
    finished(new PencilSearch(ruleSet, undefined, board, wanted, borrowed), steps, borrowed),
  );
}

/** Whether a puzzle has no other solution than this one. */
export const isOnlyAnswer = (ruleSet: RuleSet, board: Board, answer: Answer, allow: Allowance): boolean =>
  borrowing(
    allow,
    (borrowed) =>
      finished(new RivalSearch(ruleSet, board, answer, borrowed), Number.POSITIVE_INFINITY, borrowed)?.length === 1,
  );

/** Up to `wanted` solutions, each of which differs somewhere new. There is only one if the puzzle has only one. */
export function variedAnswers(ruleSet: RuleSet, board: Board, wanted: number, allow: Allowance): Answer[] {
  return (
    borrowing(allow, (borrowed) =>
      finished(new Survey(ruleSet, undefined, board, wanted, borrowed), Number.POSITIVE_INFINITY, borrowed),
    ) ?? []
  );
}

/** Whether the rules' direct checks accept a finished answer. Layers that follow from others are worked out anew. */
export function obeys(ruleSet: RuleSet, board: Board, answer: Answer): boolean {
  const completed = ruleSet.moved(answer, board);
  let isRight = true;
  // Rules with clues come first, since a change of clues is what breaks an answer.
  for (const hasClues of [true, false]) {
    ruleSet.each((rule) => {
      if (!isRight || (rule.tokens !== undefined) !== hasClues) return;
      rule.check(completed, board, () => {
        isRight = false;
      });
    });
  }
  return isRight;
}

/** The cells in which two answers differ. A line counts for the cells at its ends, or on its two sides. */
export function differing({ shown }: RuleSet, board: Board, one: Answer, other: Answer): number[] {
  const differs = new Uint8Array(board.size);
  for (const layer of shown) {
    const count = layer.places.count(board);
    for (let index = 0; index < count; index++) {
      if (layer.valueIn(one, index) === layer.valueIn(other, index)) continue;
      for (const cell of cellsAt(layer.places.at(index, board), board)) differs[cell] = 1;
    }
  }
  return board.cells((cell) => differs[cell] === 1);
}
