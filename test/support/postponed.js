import { vi } from 'vitest';
import { Solver } from '../../src/sat/solver.ts';

/**
 * No small board has the conflicts that postponed reasoning waits for. Until the mocks are restored, `before` is called at
 * each run, with a function that adds all of that reasoning at once.
 */
export function beforeEachRun(before = (strengthen) => strengthen()) {
  const { run } = Solver.prototype;
  const tasks = [];
  const strengthen = () => {
    for (const task of tasks.splice(0)) task();
  };
  vi.spyOn(Solver.prototype, 'afterConflicts').mockImplementation((_conflicts, task) => tasks.push(task));
  vi.spyOn(Solver.prototype, 'run').mockImplementation(function (steps) {
    before(strengthen, this);
    return run.call(this, steps);
  });
}
