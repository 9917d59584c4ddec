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
}

const openCells = (deducer: Deducer): number[] => deducer.open().map((mark) => deducer.marks.cellOf(mark));

/** Any what-if within reach is taken, which is much quicker than looking for the easiest. */
export function assay(piece: Workpiece, draft: Draft, script: readonly number[]): Assay {
  return borrowing(piece.allow, (allow) => {
    const deducer = new Deducer(piece.ruleSet, piece.sheet.board(draft), draft.answer, allow);
    deducer.exhaust(REACH[piece.difficulty], script);
    return { open: openCells(deducer), script: deducer.refuted };
  });
}

export interface Effort extends Assay {
  /** How many steps need the ordered difficulty. */
  readonly steps: number;
  /** The same with fractions for steps that nearly do, which show a search the way. */
  readonly score: number;
}

/** What-ifs this much too short for a difficulty count for a part of a step. */
const NEARLY = 2;

export function effortOf(piece: Workpiece, draft: Draft, script: readonly number[]): Effort {
  const { difficulty } = piece;
  return borrowing(piece.allow, (allow) => {
    const deducer = new Deducer(piece.ruleSet, piece.sheet.board(draft), draft.answer, allow);
    const below = REACH[difficulty === 'hard' ? 'medium' : 'easy'];
    const slight = Math.max(REACH.easy, below - NEARLY);
    let [steps, score] = [0, 0];
    for (deducer.exhaust(slight, script); ; deducer.sweep(slight)) {
      let length = deducer.refuteShortest(below);
      if (length === undefined && deducer.sweep(slight, true)) continue;
      length ??= deducer.refuteShortest(REACH[difficulty]);
      if (length === undefined) break;
      steps += Number(length > below);
      score += length > below ? 1 : Math.max(0, length - slight) / (4 * NEARLY);
    }
    return { open: openCells(deducer), script: deducer.refuted, steps, score };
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
