import { formatDuration, MINUTE } from '../durations.ts';
import type { State } from '../state.ts';
import { showReceipts } from './forms.ts';

const ASK_EVERY_MS = 20_000;
const LAST_MINUTES = 5;

/** Counts down from what the server says, never from this device's date, and asks again now and then. */
export function followClock(): void {
  const timer = document.querySelector<HTMLElement>('[data-left]');
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  let ends = timer ? (timing?.responseStart ?? 0) + Number(timer.dataset.left) : Infinity;
  let askedAt = performance.now();

  async function ask(): Promise<void> {
    askedAt = performance.now();
    const asked = askedAt;
    const state: State | undefined = await fetch('/state')
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (!state) return;
    if (`${state.contest} ${state.solver ?? ''}` !== document.body.dataset.phase) return location.reload();
    if (state.secondsLeft !== undefined) ends = asked + 1000 * state.secondsLeft;
    showReceipts(state.entries ?? [], asked);
  }

  setInterval(() => {
    const now = performance.now();
    const left = Math.max(0, ends - now);
    if (timer) timer.textContent = formatDuration(left);
    timer?.classList.toggle('soon', left < LAST_MINUTES * MINUTE);
    if (now - askedAt > (left > 0 ? ASK_EVERY_MS : 1000)) void ask();
  }, 250);
  // This device's clock may have stood still while it slept.
  document.addEventListener('visibilitychange', () => document.hidden || ask());
}
