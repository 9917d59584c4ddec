import { InputError } from '../base/errors.ts';
import { exact, type Length } from '../base/length.ts';
import { decodeText } from '../base/text/decode.ts';
import { refuseManyLines } from '../base/text/lines.ts';
import type { Mistake, Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { readPzprAnswer } from '../formats/puzzlink/pzprv3-answer.ts';
import type { Picture } from '../picture/picture.ts';
import { solve, solvingOf } from './abilities/solving.ts';
import { Budget, type BudgetOptions } from './budget.ts';
import { registryOf } from './built-in.ts';
import { ownTypesOf } from './edited.ts';
import { tryToVerify } from './intended.ts';
import { withoutBlanks } from './verdict.ts';

export interface VerifyResult {
  type: string;
  correct: boolean;
  mistakes: readonly Mistake[];
  /** The answer key of a correct answer, if the puzzle has one. */
  key?: string;
  /** The length of a correct answer to a maze. */
  length?: Length;
  /** Whether no solution is shorter. Absent if the budget ran out before that was known. */
  shortest?: boolean;
  shortestLength?: Length;
}

/** A solution as data, or the content of an answer file. */
export type AnswerInput = Solution | string | Uint8Array;

/** @internal The answer in a form that the puzzle's type reads. */
export function answerText(answer: AnswerInput, puzzle: Puzzle): string {
  const text = typeof answer === 'string' || answer instanceof Uint8Array ? decodeText(answer) : JSON.stringify(answer);
  refuseManyLines(text, 'an answer');
  return readPzprAnswer(text, puzzle, registryOf(ownTypesOf(puzzle))) ?? text;
}

function compareWithShortest(puzzle: Puzzle, length: Length, budget: Budget): Partial<VerifyResult> {
  const [search, exhausted] = budget.spend((allow) => solve(puzzle, 1, allow));
  const shortestLength = search.findings(!exhausted).length;
  if (shortestLength !== undefined) return { length, shortest: exact(length) <= exact(shortestLength), shortestLength };
  return { length, shortest: (search.shortestSoFar ?? exact(length)) < exact(length) ? false : undefined };
}

/** @internal Judges an answer, and can draw it with its mistakes marked. */
export function judge(
  puzzle: Puzzle,
  answer: AnswerInput,
  options: BudgetOptions,
): { result: VerifyResult; picture?(): Picture } {
  const budget = new Budget(options);
  const judged = budget.within((allow) =>
    tryToVerify(solvingOf(puzzle.type), puzzle, answerText(answer, puzzle), allow),
  );
  if (!judged) throw new InputError('this answer cannot be followed, since a move has too many ways to go');
  const { mistakes, picture, key, length } = judged;
  const correct = mistakes.length === 0;
  const lengths = correct && length !== undefined ? compareWithShortest(puzzle, length, budget) : {};
  return { result: withoutBlanks({ type: puzzle.type.name, correct, mistakes, key, ...lengths }), picture };
}

/**
 * Judges an answer by the rules' direct checks. Throws an `InputError` if it is no answer to this puzzle at all.
 * The budget is for following a maze's route, which ends in `OutOfBudget` if it runs out, and for seeking a shorter one.
 */
export function verify(puzzle: Puzzle, answer: AnswerInput, options: BudgetOptions = {}): VerifyResult {
  return judge(puzzle, answer, options).result;
}
