import { formatDuration, MINUTE } from '../durations.ts';

const LAST_MINUTES = 5;

/**
 * Counts down from what the server says, never from this device's date. It counts from when the server was asked, and not
 * from its answer, so that a slow line never shows more time than there is.
 */
export class Countdown {
  private readonly timer = document.querySelector<HTMLElement>('[data-left]');
  private ends = Infinity;

  constructor() {
    const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (this.timer) this.set(Number(this.timer.dataset.left), timing?.requestStart ?? 0);
  }

  /** In milliseconds. */
  get left(): number {
    return Math.max(0, this.ends - performance.now());
  }

  get isNearlyOut(): boolean {
    return this.left < LAST_MINUTES * MINUTE;
  }

  set(left: number, askedAt: number): void {
    this.ends = askedAt + left;
  }

  show(): void {
    if (!this.timer) return;
    this.timer.textContent = formatDuration(this.left);
    this.timer.classList.toggle('soon', this.isNearlyOut);
  }
}
