// Keeps a solver's marks and time in the browser, and the same in every tab that has the puzzle open.
import { useEffect, useState } from 'preact/hooks';
import type { History } from './session.ts';
import { readProgress, watch, writeProgress } from './store.ts';

interface Followed {
  readonly history: History<unknown>;
  onHistory(): void;
  adopt(history: History<unknown>): void;
}

const clocks = new EventTarget();

/** The time is otherwise stored only with a mark, and when the player is left. */
export const storeTimes = (): unknown => clocks.dispatchEvent(new Event('store'));

/** Gives false while the progress cannot be stored. Without an id, none is. */
export function useStoredProgress(
  id: string | undefined,
  text: string,
  session: Followed,
  time: { seconds: number },
): boolean {
  const [isStored, setStored] = useState(true);
  session.onHistory = () =>
    setStored(
      id === undefined || writeProgress(id, { ...session.history, text, seconds: time.seconds, changed: Date.now() }),
    );

  useEffect(() => {
    if (id === undefined) return undefined;
    // The marks are stored already, and another tab may have newer ones.
    const storeTime = (): void => {
      const latest = readProgress(id) ?? { ...session.history, text, seconds: 0 };
      if (time.seconds >= latest.seconds + 1) writeProgress(id, { ...latest, seconds: time.seconds });
    };
    const unwatch = watch('play', id, () => {
      const latest = readProgress(id);
      if (latest?.text !== text) return;
      time.seconds = latest.seconds;
      if (JSON.stringify(latest.present) !== JSON.stringify(session.history.present)) session.adopt(latest);
    });
    // A phone may end a hidden page without any further event.
    const controller = new AbortController();
    addEventListener('pagehide', storeTime, controller);
    clocks.addEventListener('store', storeTime, controller);
    document.addEventListener('visibilitychange', storeTime, controller);
    return () => {
      controller.abort();
      unwatch();
      storeTime();
    };
  }, []);

  return isStored;
}
