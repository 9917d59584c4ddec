import type { Difficulty } from '../../core/making.ts';
import type { Answer } from '../core/answer.ts';
import { type Deducer, REACH } from './deducer.ts';

export type Grade = Difficulty | 'extreme';
export const GRADES: readonly Grade[] = ['easy', 'medium', 'hard', 'extreme'];

export const gradeOf = (length: number): Difficulty => {
  if (length <= REACH.easy) return 'easy';
  return length <= REACH.medium ? 'medium' : 'hard';
};

/** A step beyond direct deduction: what it concludes, and how many marks its what-if leads to. */
export interface Rung {
  readonly grade: Grade;
  readonly length: number;
  readonly statement: number;
}

/** Solves a unique puzzle by the easiest deduction each time. A step that needs a search is yielded before it is made. */
export function* climb(deducer: Deducer, solution: Answer): Generator<Rung> {
  const { statements } = deducer;
  // The whole board is looked over before the first short what-if and before each long one, since those set the grade.
  for (let reach: number = REACH.easy; ; ) {
    deducer.sweep(REACH.easy);
    let length = deducer.refuteShortest(reach);
    if (length === undefined && deducer.sweep(REACH.easy, true)) continue;
    length ??= deducer.refuteShortest(REACH.hard);
    if (length !== undefined) {
      if (length > REACH.easy) reach = REACH.medium;
      yield { grade: gradeOf(length), length, statement: deducer.refuted[deducer.refuted.length - 1] ^ 1 };
      continue;
    }
    const open = deducer.open();
    if (open.length === 0 || !deducer.isConsistent) return;
    reach = REACH.medium;
    const mark = open.find((statement) => statements.factIn(solution, statement)) ?? open[0];
    const statement = 2 * mark + Number(!statements.factIn(solution, mark));
    yield { grade: 'extreme', length: Number.POSITIVE_INFINITY, statement };
    deducer.affirm(statement);
  }
}
