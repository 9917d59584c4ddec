import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
    String(Math.floor(part)).padStart(2, '0'),
  );
  return parts.join(':').replace(/^(00:)?0?/, '');
}

/** Counts the time for which a puzzle is in sight and unsolved. */
export function Timer({ time, isRunning }: { time: { seconds: number }; isRunning: boolean }): JSX.Element {
  const [, setShown] = useState(0);
  useEffect(() => {
    let last = performance.now();
    const tick = (): void => {
      const now = performance.now();
      // A long gap means that the machine slept.
      if (!document.hidden) time.seconds += Math.min(2, (now - last) / 1000);
      last = now;
      setShown(Math.floor(time.seconds));
    };
    const timer = isRunning ? setInterval(tick, 250) : undefined;
    return () => clearInterval(timer);
  }, [time, isRunning]);
  return (
    <span class="timer" role="timer" aria-label="Time">
      {clock(time.seconds)}
    </span>
  );
}
