// Who may do what, when. Clocks are worked out from stored moments, so they run on while the server is down.
import { MINUTE } from './durations.ts';
import type { Settings } from './settings.ts';
import type { Act, Solver, Store } from './store.ts';

/** `closed` means that nobody may start, while extra time is running or the results are held back. */
export type ContestPhase = 'before' | 'open' | 'closed' | 'over';
export type SolverPhase = 'waiting' | 'solving' | 'finished';

export class Clocks {
  private readonly settings: Settings;
  private readonly store: Store;

  constructor(settings: Settings, store: Store) {
    this.settings = settings;
    this.store = store;
  }

  /** The act that made the solutions public. The time alone never does, since a computer's clock can go back. */
  get ending(): Act | undefined {
    const last = this.store.acts.findLast(({ kind }) => kind === 'end' || kind === 'close' || kind === 'reopen');
    return last?.kind === 'reopen' ? undefined : last;
  }

  /** Whether the contest waits for the organiser to end it, though it has a closing time. */
  get isHeld(): boolean {
    return this.settings.closes !== undefined && this.store.facts.heldAt === this.settings.closes;
  }

  /** When the window has closed and all extra time has run out. */
  get dueAt(): number {
    const { closes = Infinity } = this.settings;
    const { acts, solvers } = this.store;
    if (closes === Infinity) return closes;
    const extended = new Set(acts.filter(({ kind }) => kind === 'extend').map(({ solver = 0 }) => solvers.get(solver)));
    const ends = [...extended].map((solver) =>
      solver?.started === undefined ? closes : this.clockOf(solver, closes).ends,
    );
    return Math.round(Math.max(closes, ...ends));
  }

  phase(now: number): ContestPhase {
    const { opens = -Infinity, closes = Infinity } = this.settings;
    if (this.ending) return 'over';
    if (now >= closes) return 'closed';
    return now < opens ? 'before' : 'open';
  }

  phaseOf(solver: Solver, now: number): SolverPhase {
    if (solver.started === undefined) return 'waiting';
    // An entry that came just before the end may be saved just after it.
    return now < (this.ending?.at ?? Infinity) && this.timeLeft(solver, now) > 0 ? 'solving' : 'finished';
  }

  /** At a moment in a solver's time, or if they were to start then. All their extra time counts, whenever it was granted. */
  timeLeft(solver: Solver, moment: number, grants = this.grantsOf(solver)): number {
    const { ends, uncounted } = this.clockOf(solver, moment, grants);
    return Math.max(0, Math.round(ends - moment - uncounted));
  }

  /** Their extra time, without what was taken back. */
  grantsOf(solver: Solver): Act[] {
    const solverActs = this.store.acts.filter((act) => act.solver === solver.id);
    const retracted = new Set(solverActs.filter(({ kind }) => kind === 'retract').map(({ act }) => act));
    return solverActs.filter(({ id, kind }) => kind === 'extend' && !retracted.has(id));
  }

  /** For each solver whose clock ran between two moments, for how long it did. */
  timeSpent(from: number, to: number): Map<Solver, number> {
    const spent = new Map<Solver, number>();
    for (const solver of this.store.solvers.values()) {
      if (solver.started === undefined || solver.started >= to) continue;
      const since = Math.max(from, solver.started);
      const earlierGrants = this.grantsOf(solver).filter(({ at }) => at < to);
      const time = Math.min(to - since, this.timeLeft(solver, since, earlierGrants));
      if (time > 0) spent.set(solver, time);
    }
    return spent;
  }

  /** What an outage has cost each solver who has not been given it back. */
  timeOwed(outage: Act): Map<Solver, number> {
    const lost = this.timeSpent(outage.at - Math.round((outage.minutes ?? 0) * MINUTE), outage.at);
    return new Map([...lost].filter(([solver]) => !this.grantsOf(solver).some(({ act }) => act === outage.id)));
  }

  /** When a clock ends, and how much of the time from `moment` until then the solver did not have at that moment. */
  private clockOf(solver: Solver, moment: number, grants = this.grantsOf(solver)): { ends: number; uncounted: number } {
    const { minutes, closes = Infinity } = this.settings;
    let ends = Math.min((solver.started ?? moment) + minutes * MINUTE, closes);
    let uncounted = 0;
    for (const grant of grants) {
      const granted = (grant.minutes ?? 0) * MINUTE;
      // A clock that had run out goes on from the grant, and the time in between was nobody's.
      const stopped = Math.max(0, grant.at - ends);
      if (grant.at > moment) uncounted += stopped;
      // Time that is given back is no gain in a tie for an entry that came before it was lost.
      const outage = grant.act === undefined ? undefined : this.store.acts.find(({ id }) => id === grant.act);
      if (outage && outage.at > moment) uncounted += granted;
      ends += stopped + granted;
    }
    return { ends, uncounted };
  }
}
