// A history of states, and the screen of the present one. Playing and editing both go through it.
import { useEffect, useMemo, useReducer } from 'preact/hooks';
import { afterNewStep, afterUndo, type Restart } from './restarts.ts';
import { sentenceOf } from './worker-client.ts';

const MOST_STEPS = 2000;

export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
  readonly restarts?: readonly Restart[];
}

type Apply<State, Action, Screen> = (state: State, action?: Action) => Promise<{ state: State; screen: Screen }>;

interface Job<Action, Screen> {
  /** A stroke that is not over is shown and not kept. */
  readonly isPreview?: boolean;
  /** It belongs to the step before it, unless the action before it changed nothing. */
  readonly isJoined?: boolean;
  /** It follows by itself, and is never a step. */
  readonly isAutomatic?: boolean;
  readonly action?: Action;
  /** Gives the action when its turn has come, from the screen that the jobs before it have left. */
  readonly decide?: (screen: Screen) => Action | undefined;
  readonly first?: () => void;
}

export class Session<State, Action, Screen> {
  history: History<State>;
  screen: Screen | undefined;
  /** The state that the screen is of. */
  shown: State | undefined;
  failure: string | undefined;
  /** How long the work has taken since it was last started again. A timer adds to it. */
  readonly time = { seconds: 0 };
  onChange = (): void => {};
  /** Is told of each new history, even of one that comes from the worker after its page has been left. */
  onHistory = (): void => {};
  private readonly apply: Apply<State, Action, Screen>;
  private readonly jobs: Job<Action, Screen>[] = [];
  private isBusy = false;
  private wasInVain = false;

  constructor(history: History<State> & { readonly seconds?: number }, apply: Apply<State, Action, Screen>) {
    this.time.seconds = history.seconds ?? 0;
    this.history = history;
    this.apply = apply;
  }

  get isIdle(): boolean {
    return !this.isBusy;
  }

  act(action: Action, options: Pick<Job<Action, Screen>, 'isPreview' | 'isJoined' | 'isAutomatic'> = {}): void {
    this.queue({ action, ...options });
  }

  /** For a key, whose meaning depends on where the keys before it have led. */
  actInTurn(decide: (screen: Screen) => Action | undefined): void {
    this.queue({ decide });
  }

  /** The state once all that is under way has been done, such as a stroke that has only just ended. */
  settled(): Promise<State> {
    if (this.isIdle) return Promise.resolve(this.history.present);
    return new Promise((resolve) => this.queue({ first: () => resolve(this.history.present) }));
  }

  refresh(): void {
    this.queue({});
  }

  /** Takes effect at once, so that a text field can follow it. */
  replace(state: State, isJoined = false): void {
    this.record(state, { isJoined });
    this.onChange();
    this.refresh();
  }

  /** A step like any other, which also sets the time back. */
  restart(start: State): void {
    this.queue({
      first: () => {
        const { past, present, restarts = [] } = this.history;
        const restart = { step: 0, seconds: this.time.seconds };
        this.history = {
          past: [...past, present],
          present: start,
          future: [],
          restarts: [...afterNewStep(restarts), restart],
        };
        this.time.seconds = 0;
        this.onHistory();
      },
    });
  }

  /** Takes over what another tab has made of the same work. */
  adopt(history: History<State>): void {
    this.history = history;
    this.onChange();
    this.refresh();
  }

  /** Goes back, or for a negative count forward. */
  undo(steps = 1): void {
    this.queue({
      first: () => {
        const { past, present, future, restarts } = this.history;
        const all = [...past, present, ...future];
        const index = Math.max(0, Math.min(all.length - 1, past.length - steps));
        const moved = restarts && afterUndo(restarts, past.length - index, this.time.seconds);
        this.history = {
          past: all.slice(0, index),
          present: all[index],
          future: all.slice(index + 1),
          restarts: moved?.restarts,
        };
        if (moved) this.time.seconds = moved.seconds;
        this.onHistory();
      },
    });
  }

  private record(state: State, { isJoined, isAutomatic }: Job<Action, Screen>): void {
    const { past, present, future, restarts } = this.history;
    const joins = isAutomatic || (isJoined && !this.wasInVain);
    const isSame = JSON.stringify(state) === JSON.stringify(present);
    this.wasInVain = isSame && !joins;
    if (isSame) return;
    this.history = joins
      ? { past, present: state, future, restarts }
      : {
          past: [...past.slice(-MOST_STEPS), present],
          present: state,
          future: [],
          restarts: restarts && afterNewStep(restarts),
        };
    this.onHistory();
  }

  private queue(job: Job<Action, Screen>): void {
    const last = this.jobs.at(-1);
    if (last && (last.isPreview || (!last.action && !last.decide && !last.first))) this.jobs.pop();
    this.jobs.push(job);
    if (!this.isBusy) void this.run();
  }

  private async run(): Promise<void> {
    this.isBusy = true;
    this.onChange();
    for (let job = this.jobs.shift(); job; job = this.jobs.shift()) {
      job.first?.();
      const before = this.history.present;
      try {
        const action = job.action ?? (this.screen && job.decide?.(this.screen));
        const { state, screen } = await this.apply(before, action);
        if (action && !job.isPreview && this.history.present === before) this.record(state, job);
        this.screen = screen;
        this.shown = state;
        this.failure = undefined;
      } catch (error) {
        this.failure = sentenceOf(error);
      }
      this.isBusy = this.jobs.length > 0;
      this.onChange();
    }
  }
}

/** A session that lasts as long as its component, which is drawn again whenever it changes. One out of sight takes no keys. */
export function useSession<State, Action, Screen>(
  history: History<State>,
  apply: Apply<State, Action, Screen>,
  isInSight = true,
): Session<State, Action, Screen> {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const session = useMemo(() => new Session(history, apply), []);
  useEffect(() => {
    session.onChange = () => redraw(undefined);
    session.refresh();
  }, [session]);
  useEffect(() => {
    if (!isInSight) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping(event)) return;
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      session.undo(key === 'y' || event.shiftKey ? -1 : 1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [session, isInSight]);
  return session;
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox])');
