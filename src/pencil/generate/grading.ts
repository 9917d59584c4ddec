// How far a candidate can be solved, and how hard that is.

import type { Allowance } from '../../base/budget.ts';
import { listOf } from '../../base/lists.ts';
import { EMPTY } from '../../core/token.ts';
import type { Trail } from '../../sat/trail.ts';
import { DEAREST, gradeOfCost } from '../core/technique.ts';
import { Deducer } from '../explain/deducer.ts';
import { climb, costOfWhatIf, type Rung, WHAT_IF } from '../explain/grade.ts';
import { Path } from '../explain/path.ts';
import { Upright } from '../explain/upright.ts';
import type { Statements } from '../solve/statements.ts';
import { borrowing } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';

export interface Progress {
  /** A cell for each mark that reasoning of the ordered difficulty leaves open. */
  readonly open: readonly number[];
  /** The what-ifs that failed, which will mostly fail again after a small change. */
  readonly script: readonly number[];
}

export type Limits = Pick<PencilContext, 'reach' | 'dearest'>;

/** Any what-if within reach is taken, which is much quicker than looking for the easiest. */
export function trySolving(
  context: PencilContext,
  candidate: Candidate,
  script: readonly number[],
  { reach, dearest }: Limits = context,
): Progress {
  return borrowing(context.allow, (allow) => {
    const deducer = new Deducer(context.ruleSet, context.sheet.board(candidate), candidate.answer, allow, { dearest });
    deducer.exhaust(reach, script);
    context.effort += deducer.formula.solver.trail.effort;
    return { open: deducer.open().map((mark) => deducer.statements.cellOf(mark)), script: deducer.refuted };
  });
}

/** The costs at which a path is asked where it first needs so much. */
const RUNGS_OF_RESISTANCE = [4, 6, 7, 9, 10];

export interface Grading {
  /** How often easy reasoning stops at a point that needs the ordered difficulty. */
  readonly steps: number;
  /** The cell of the first step that is harder than that. */
  readonly tooHardAt: number | undefined;
  /** Grows as the lesser kinds of reasoning stop sooner, which shows a search the way while there is no such step. */
  readonly resistance: number;
  readonly script: readonly number[];
  readonly stalls: readonly Stall[];
  /** The marks that a solver writes in all. */
  readonly marks: number;
}

/** A point at which easy reasoning stops. */
export interface Stall {
  /** Where it gets going again. */
  readonly cell: number;
  /** The marks that have been written by then. */
  readonly marks: number;
  /** It takes the ordered difficulty, or the technique of the lesson. */
  readonly isWanted: boolean;
}

/** A path is followed no further than its first step that is too hard. */
const UNGRADED = { steps: 0, resistance: 0, stalls: [], marks: 0 };

export type Graded = readonly [Candidate, Grading];

function usesEasyLesson({ sheet, lesson }: PencilContext, candidate: Candidate, allow: Allowance): boolean {
  const path = new Path(sheet.withTexts(candidate), candidate.answer, allow);
  for (const _ of path.follow()) if (path.steps.some(({ technique }) => technique === lesson?.name)) return true;
  return false;
}

/** The places on the trail of the marks that a solver writes. What stands in a clue's cell from the start is none. */
function writtenMarks(statements: Statements, trail: Trail, { clues }: Candidate, first: number): number[] {
  return listOf(trail.size, (position) => position).filter((position) => {
    const statement = statements.statementOf(trail.literals[position]);
    if (statement === undefined || statements.isSlight(statement)) return false;
    const mark = statement >> 1;
    const isGiven =
      position < first && statements.sideOf(mark) === undefined && clues[statements.cellOf(mark)] !== EMPTY;
    return !isGiven;
  });
}

export function grade(context: PencilContext, candidate: Candidate): Grading {
  const { sheet, difficulty, lesson, dearest, reach } = context;
  return borrowing(context.allow, (allow) => {
    // The grade has to be the one that `check --explain` will give, so the board is reasoned out the same way up.
    const upright = new Upright(sheet.withTexts(candidate), candidate.answer);
    // Which technique of a higher grade would be the next makes no difference.
    const highest = gradeOfCost(Math.max(dearest, costOfWhatIf(reach)));
    const options = { keepsReasons: true, dearest: DEAREST[highest === 'hard' ? 'extreme' : highest] };
    const deducer = new Deducer(context.ruleSet, upright.board, upright.solution, allow, options);
    const statements = upright.shownStatements(deducer.statements);
    const { trail } = deducer.formula.solver;
    const first = trail.size;
    const cellOf = ({ stall, statement }: Rung): number =>
      statements.cellOfLiteral(
        statement === undefined ? trail.literals[stall] : deducer.statements.literalOf(statement),
      ) ?? 0;
    const rungs: Rung[] = [];
    for (const rung of climb(deducer, upright.solution)) {
      if (rung.cost > (rung.technique === WHAT_IF ? costOfWhatIf(reach) : dearest)) {
        context.effort += trail.effort;
        return { ...UNGRADED, tooHardAt: cellOf(rung), script: deducer.refuted };
      }
      rungs.push(rung);
    }
    context.effort += trail.effort;
    const isMark = (literal: number): boolean =>
      !statements.isSlight(statements.statementOf(literal) ?? 2 * statements.notesFrom);
    // Several techniques in a row that only strike out possibilities are one stall to a solver.
    const stalls = rungs.filter(({ stall }, index) =>
      trail.literals.subarray(stall, rungs[index + 1]?.stall ?? trail.size).some(isMark),
    );
    const hardestBefore = (rung: Rung, index: number): number =>
      Math.max(...rungs.slice(rungs.indexOf(stalls[index - 1]) + 1, rungs.indexOf(rung) + 1).map(({ cost }) => cost));
    const steps = stalls.map((rung, index) => ({ stall: rung.stall, cost: hardestBefore(rung, index) }));
    const when = sheet.map(() => 0);
    for (let mark = 0; mark < statements.notesFrom; mark++) {
      const cell = statements.cellOf(mark);
      when[cell] = Math.max(when[cell], trail.position[statements.literals[mark] >> 1]);
    }
    const leftAt = (position: number): number => when.filter((time) => time >= position).length / sheet.size;
    let resistance = leftAt(first);
    for (const least of RUNGS_OF_RESISTANCE) {
      const dearer = steps.filter(({ cost }) => cost >= least);
      if (dearer.length > 0) resistance += leftAt(dearer[0].stall) + Math.min(dearer.length, 5) / 5;
    }
    const own = steps.filter(({ cost }) => gradeOfCost(cost) === difficulty).length;
    const isAtStall = lesson !== undefined && lesson.cost > DEAREST.easy;
    const isTaught = (): boolean =>
      isAtStall
        ? rungs.some(({ technique }) => technique.name === lesson.name)
        : usesEasyLesson(context, candidate, allow);
    const written = writtenMarks(statements, trail, candidate, first);
    return {
      steps: lesson && !isTaught() ? 0 : Math.max(own, Number(lesson !== undefined && difficulty === 'easy')),
      tooHardAt: undefined,
      stalls: rungs.map((rung) => ({
        cell: cellOf(rung),
        marks: written.findLastIndex((position) => position < rung.stall) + 1,
        isWanted: isAtStall ? rung.technique.name === lesson.name : rung.grade === difficulty,
      })),
      marks: written.length,
      resistance,
      script: deducer.refuted,
    };
  });
}

/** The cells, in the order in which the solving path settles them. */
export function solvingOrder({ sheet, allow }: PencilContext, candidate: Candidate): number[] {
  return borrowing(allow, (borrowed) => {
    const path = new Path(sheet.withTexts(candidate), candidate.answer, borrowed);
    for (const _ of path.follow()) borrowed(0);
    const last = sheet.map(() => -1);
    for (const [index, { cells }] of path.steps.entries())
      for (const [row, column] of cells) last[sheet.at(row, column) as number] = index;
    return sheet.cells().sort((one, other) => last[one] - last[other]);
  });
}
