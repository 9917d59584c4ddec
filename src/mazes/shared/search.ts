import type { Findings, Search } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import { Runner, type Task } from './search/task.ts';

/** What a search has found so far. */
export interface Found {
  readonly solutions: Solution[];
  /** Only what is proved. */
  readonly findings: Findings;
  shortestSoFar?: number;
  counted?: number;
}

/** The search that a task carries out. The task begins with the first step, when its budget is being watched. */
export function searchOf(task: (found: Found) => Task): Search {
  const found: Found = { solutions: [], findings: {} };
  const runner = new Runner(task(found));
  return {
    solutions: found.solutions,
    get shortestSoFar() {
      return found.shortestSoFar;
    },
    get counted() {
      return found.counted;
    },
    run: (steps) => runner.run(steps),
    findings: () => found.findings,
  };
}
