// How far a candidate can be solved, and how hard that is.
import { Deducer, REACH } from '../explain/deducer.ts';
import { climb } from '../explain/grade.ts';
import { borrowing } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';

export interface Progress {
  /** A cell for each mark that reasoning of the ordered difficulty leaves open. */
  readonly open: readonly number[];
  /** The what-ifs that failed, which will mostly fail again after a small change. */
  readonly script: readonly number[];
}

/** Any what-if within reach is taken, which is much quicker than looking for the easiest. */
export function trySolving(
  context: PencilContext,
  candidate: Candidate,
  script: readonly number[],
  reach: number = REACH[context.difficulty],
): Progress {
  return borrowing(context.allow, (allow) => {
    const deducer = new Deducer(context.ruleSet, context.sheet.board(candidate), candidate.answer, allow);
    deducer.exhaust(reach, script);
    return { open: deducer.open().map((mark) => deducer.statements.cellOf(mark)), script: deducer.refuted };
  });
}

export interface Grading {
  /** How many of the steps that `check --explain` would show are of the ordered difficulty. */
  readonly steps: number;
  /** The cell of the first step that is harder than that. */
  readonly tooHardAt: number | undefined;
  /** Grows as the lesser kinds of reasoning stop sooner, which shows a search the way while there is no such step. */
  readonly resistance: number;
  /** The cells, in the order in which their last marks are made. */
  readonly order: readonly number[];
  readonly script: readonly number[];
}

export type Graded = readonly [Candidate, Grading];

export function grade(context: PencilContext, candidate: Candidate): Grading {
  const { sheet, difficulty } = context;
  return borrowing(context.allow, (allow) => {
    const deducer = new Deducer(context.ruleSet, sheet.board(candidate), candidate.answer, allow, {
      keepsReasons: true,
    });
    const { statements } = deducer;
    const { trail } = deducer.formula.solver;
    const first = trail.size;
    const climbed = [...climb(deducer, candidate.answer)];
    const needless = deducer.needless();
    const steps = climbed.filter(({ statement }) => !needless.has(statement));
    const tooHard = steps.find(({ length }) => length > REACH[difficulty]);
    const when = sheet.map(() => 0);
    for (let mark = 0; mark < statements.notesFrom; mark++) {
      const cell = statements.cellOf(mark);
      when[cell] = Math.max(when[cell], trail.position[statements.literals[mark] >> 1]);
    }
    const leftAt = (position: number): number => when.filter((time) => time >= position).length / sheet.size;
    let resistance = leftAt(first);
    for (let reach: number = REACH.easy; reach <= REACH.medium; reach++) {
      const longer = steps.filter(({ length }) => length > reach);
      if (longer.length === 0) break;
      resistance +=
        leftAt(trail.position[statements.literalOf(longer[0].statement) >> 1]) + Math.min(longer.length, 5) / 5;
    }
    return {
      steps: steps.filter((step) => step.grade === difficulty).length,
      tooHardAt: tooHard && statements.cellOf(tooHard.statement >> 1),
      resistance,
      order: sheet.cells().sort((one, other) => when[one] - when[other]),
      script: deducer.refuted,
    };
  });
}
