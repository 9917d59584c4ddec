// Who may do what, when. Clocks are worked out from stored moments, so they run on while the server is down.
import { MINUTE } from './durations.ts';
import type { Settings } from './settings.ts';
import type { Solver, Store } from './store.ts';

/** `closed` means that nobody may start, while someone still has extra time. */
export type ContestPhase = 'before' | 'open' | 'closed' | 'over';
export type SolverPhase = 'waiting' | 'solving' | 'finished';

export class Clocks {
  private readonly settings: Settings;
  private readonly store: Store;

  constructor(settings: Settings, store: Store) {
    [this.settings, this.store] = [settings, store];
  }

  phase(now: number): ContestPhase {
    const { opens = -Infinity, closes = Infinity } = this.settings;
    const { acts, solvers } = this.store;
    if (this.isEnded) return 'over';
    if (now < closes) return now < opens ? 'before' : 'open';
    const extended = acts.flatMap(({ kind, solver = 0 }) => (kind === 'extend' && solvers.get(solver)) || []);
    return extended.some((solver) => this.phaseOf(solver, now) === 'solving') ? 'closed' : 'over';
  }

  phaseOf(solver: Solver, now: number): SolverPhase {
    if (solver.started === undefined) return 'waiting';
    return !this.isEnded && this.timeLeft(solver, now) > 0 ? 'solving' : 'finished';
  }

  /** At a moment in a solver's time, or if they were to start then. All their extra time counts, whenever it was granted. */
  timeLeft(solver: Solver, moment: number): number {
    const { minutes, closes = Infinity } = this.settings;
    let ends = Math.min((solver.started ?? moment) + minutes * MINUTE, closes);
    let stoppedLater = 0;
    for (const act of this.store.acts) {
      if (act.kind !== 'extend' || act.solver !== solver.id) continue;
      // A clock that had run out goes on from the grant, and the time in between was nobody's.
      const stopped = Math.max(0, act.at - ends);
      if (act.at > moment) stoppedLater += stopped;
      ends += stopped + (act.minutes ?? 0) * MINUTE;
    }
    return Math.max(0, Math.round(ends - moment - stoppedLater));
  }

  private get isEnded(): boolean {
    return this.store.acts.some(({ kind }) => kind === 'end');
  }
}
