import type { Contest } from './contest.ts';
import { rounded } from './grader.ts';

export interface Placing {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  /** At their last correct entry, or 0 without one. */
  readonly secondsLeft: number;
  /** The points won for each puzzle, or null where it is unsolved or void. */
  readonly scores: readonly (number | null)[];
}

export interface PuzzleFigures {
  readonly number: number;
  readonly title: string;
  readonly points: number;
  readonly void: boolean;
  readonly solved: number;
  /** The share of those who started who solved it. */
  readonly solveRate: number;
}

/** This is also the JSON. */
export interface Standings {
  readonly title: string;
  /** Whether the contest is over. */
  readonly final: boolean;
  readonly solvers: readonly Placing[];
  readonly puzzles: readonly PuzzleFigures[];
}

const ahead = (one: Omit<Placing, 'rank'>, other: Omit<Placing, 'rank'>): number =>
  other.points - one.points || other.secondsLeft - one.secondsLeft;

export function standingsOf({ settings, questions, store, clocks, grader }: Contest, now: number): Standings {
  const voids = questions.map((question) => grader.isVoid(question));
  const solved = questions.map(() => 0);
  const starters = [...store.solvers.values()].filter(({ started }) => started !== undefined);
  const rows = starters.map((solver) => {
    const moments: number[] = [];
    const scores = questions.map((question, index) => {
      const { isSolved, solvedAt, points } = grader.score(solver, question);
      if (isSolved) solved[index]++;
      if (solvedAt === undefined || voids[index]) return null;
      moments.push(solvedAt);
      return points;
    });
    return {
      name: solver.name,
      points: rounded(scores.reduce((sum: number, points) => sum + (points ?? 0), 0)),
      secondsLeft: moments.length > 0 ? clocks.timeLeft(solver, Math.max(...moments)) / 1000 : 0,
      scores,
    };
  });
  let rank = 0;
  return {
    title: settings.title,
    final: clocks.phase(now) === 'over',
    solvers: rows.sort(ahead).map((row, index) => {
      if (index === 0 || ahead(rows[index - 1], row) !== 0) rank = index + 1;
      return { rank, ...row };
    }),
    puzzles: questions.map(({ number, title, points }, index) => ({
      ...{ number, title, points },
      void: voids[index],
      solved: solved[index],
      solveRate: rounded(solved[index] / Math.max(1, starters.length)),
    })),
  };
}
