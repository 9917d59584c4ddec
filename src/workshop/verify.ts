import { decodeText } from '../base/text/decode.ts';
import type { Mistake, Puzzle, Solution } from '../families/puzzle-type.ts';
import { cellPlace, highlighted, type Picture } from '../picture/picture.ts';

export interface VerifyResult {
  type: string;
  correct: boolean;
  mistakes: readonly Mistake[];
  /** The answer key of a correct answer, if the puzzle has one. */
  key?: string;
}

/** A solution as data, or the content of an answer file. */
export type AnswerInput = Solution | string | Uint8Array;

/** @internal Judges an answer, and draws it with its mistakes marked. */
export function judge(puzzle: Puzzle, answer: AnswerInput): { result: VerifyResult; picture: Picture } {
  const text = typeof answer === 'string' || answer instanceof Uint8Array ? decodeText(answer) : JSON.stringify(answer);
  const { mistakes, picture, findings } = puzzle.type.verify(puzzle, text);
  return {
    result: { type: puzzle.type.name, correct: mistakes.length === 0, mistakes, ...findings },
    picture: highlighted(
      picture,
      mistakes.flatMap(({ cells }) => cells.map(cellPlace)),
    ),
  };
}

/** Judges an answer by the rules' direct checks. Throws an `InputError` if it is no answer to this puzzle at all. */
export function verify(puzzle: Puzzle, answer: AnswerInput): VerifyResult {
  return judge(puzzle, answer).result;
}
