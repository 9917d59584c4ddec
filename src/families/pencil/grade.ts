import type { Answer } from '../../rules/answer.ts';
import type { Difficulty } from '../making.ts';
import { type Deducer, REACH } from './deducer.ts';

export type Grade = Difficulty | 'extreme';
export const GRADES: readonly Grade[] = ['easy', 'medium', 'hard', 'extreme'];

export const gradeOf = (length: number): Difficulty =>
  length <= REACH.easy ? 'easy' : length <= REACH.medium ? 'medium' : 'hard';

/**
 * Solves a unique puzzle, always by the easiest deduction there is. Before each stretch of direct deductions but the
 * first, it yields the grade of the step that opened it, and that step's statement.
 */
export function* climb(deducer: Deducer, solution: Answer): Generator<[Grade, number]> {
  const { marks } = deducer;
  for (;;) {
    deducer.exhaust(REACH.easy);
    const open = deducer.open();
    if (open.length === 0 || !deducer.isConsistent) return;
    const length = deducer.refuteShortest(REACH.easy + 1);
    if (length !== undefined) {
      yield [gradeOf(length), deducer.refuted[deducer.refuted.length - 1] ^ 1];
      continue;
    }
    const mark = open.find((own) => marks.factIn(solution, own)) ?? open[0];
    const statement = 2 * mark + Number(!marks.factIn(solution, mark));
    yield ['extreme', statement];
    deducer.affirm(statement);
  }
}
