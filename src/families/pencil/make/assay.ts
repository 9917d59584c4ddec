// How far a draft can be solved, and how hard that is.
import { Deducer, REACH } from '../deducer.ts';
import { climb, type Grade } from '../grade.ts';
import { Notes } from '../notes.ts';
import { borrowing } from '../trials.ts';
import type { Draft, Workpiece } from './workpiece.ts';

export interface Assay {
  /** A cell for each mark that reasoning of the ordered difficulty leaves open. */
  readonly open: readonly number[];
  /** The what-ifs that failed, which will mostly fail again after a small change. */
  readonly script: readonly number[];
  /** How many steps needed that difficulty, where they were counted. */
  readonly steps: number;
}

/** Any what-if within reach is taken, which is much quicker than looking for the easiest. */
export function assay(piece: Workpiece, draft: Draft, script: readonly number[], countsSteps = false): Assay {
  const { difficulty } = piece;
  return borrowing(piece.allow, (allow) => {
    const deducer = new Deducer(piece.ruleSet, piece.sheet.board(draft), draft.answer, allow);
    const below = countsSteps ? REACH[difficulty === 'hard' ? 'medium' : 'easy'] : REACH[difficulty];
    deducer.exhaust(below, script);
    let steps = 0;
    for (; countsSteps && deducer.refuteShortest(REACH[difficulty], REACH[difficulty]) !== undefined; steps++) {
      deducer.exhaust(below);
    }
    return { open: deducer.open().map((mark) => deducer.marks.cellOf(mark)), script: deducer.refuted, steps };
  });
}

export interface Grading {
  /** The steps beyond direct deduction that `check --explain` would show. */
  readonly steps: readonly { readonly grade: Grade; readonly cell: number }[];
  /** The cells, in the order in which their last marks are made. */
  readonly order: readonly number[];
}

export function grade(piece: Workpiece, draft: Draft): Grading {
  return borrowing(piece.allow, (allow) => {
    const deducer = new Deducer(piece.ruleSet, piece.sheet.board(draft), draft.answer, allow, new Notes(true));
    const { marks, model } = deducer;
    const climbed = [...climb(deducer, draft.answer)];
    const needless = deducer.needless();
    const when = piece.sheet.map(() => 0);
    for (let mark = 0; mark < marks.notesFrom; mark++) {
      const cell = marks.cellOf(mark);
      when[cell] = Math.max(when[cell], model.solver.trail.position[marks.literals[mark] >> 1]);
    }
    return {
      steps: climbed.flatMap(([own, statement]) =>
        needless.has(statement) ? [] : { grade: own, cell: marks.cellOf(statement >> 1) },
      ),
      order: piece.sheet.cells().sort((one, other) => when[one] - when[other]),
    };
  });
}
