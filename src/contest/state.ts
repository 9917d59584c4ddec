// What one solver may know. Their pages and their JSON are both made from this.
import type { ContestPhase, SolverPhase } from './clocks.ts';
import type { Contest } from './contest.ts';
import type { Question } from './material.ts';
import type { Solver } from './store.ts';

export interface Receipt {
  readonly puzzle: number;
  readonly key: string;
  readonly status: 'empty' | 'saved' | 'misshapen' | 'right' | 'wrong' | 'void';
  readonly message: string;
}

export interface State {
  readonly contest: ContestPhase;
  readonly solver?: SolverPhase;
  /** While they are solving. */
  readonly secondsLeft?: number;
  /** Once they have started. */
  readonly entries?: readonly Receipt[];
}

export function receiptOf(
  { settings, clocks, grader }: Contest,
  solver: Solver,
  question: Question,
  now: number,
): Receipt {
  const { entry, isSolved, points, wrongTries } = grader.score(solver, question);
  const receipt = (status: Receipt['status'], message: string): Receipt => ({
    puzzle: question.number,
    key: entry?.key ?? '',
    status,
    message,
  });
  if (grader.isVoid(question)) return receipt('void', 'This puzzle is void, and counts for nobody.');
  if (!entry?.key) return receipt('empty', '');
  const isOver = clocks.phase(now) === 'over';
  const isMarked = isOver || settings.grading === 'instant';
  if (isMarked && isSolved) return receipt('right', `Right, for ${points} of ${question.points} points.`);
  const fault = !isOver && grader.faultOf(entry, question);
  if (fault)
    return receipt('misshapen', `Saved, but check it: ${fault}, and this key should be ${question.shape.looks}.`);
  if (!isMarked) return receipt('saved', 'Saved.');
  const worth = grader.worth(question, wrongTries);
  return receipt('wrong', isOver || worth === question.points ? 'Wrong.' : `Wrong. The puzzle is now worth ${worth}.`);
}

export function stateOf(contest: Contest, solver: Solver | undefined, now: number): State {
  const { clocks, questions } = contest;
  const phase = solver && clocks.phaseOf(solver, now);
  const state = { contest: clocks.phase(now), solver: phase };
  if (!solver || phase === 'waiting') return state;
  return {
    ...state,
    secondsLeft: phase === 'solving' ? clocks.timeLeft(solver, now) / 1000 : undefined,
    entries: questions.map((question) => receiptOf(contest, solver, question, now)),
  };
}
