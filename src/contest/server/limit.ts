import { plural } from '../../base/words.ts';
import { Refusal } from './exchange.ts';

const MOST_REMEMBERED = 50_000;

/** Lets each asker do something so many times at once, and after that once in so many seconds. */
export class Limit {
  private readonly burst: number;
  private readonly interval: number;
  /** When each asker's allowance is whole again. The one who asked longest ago comes first. */
  private readonly wholeAt = new Map<string | number, number>();

  constructor(burst: number, seconds: number) {
    this.burst = burst;
    this.interval = 1000 * seconds;
  }

  spend(asker: string | number): void {
    // Setting the system's clock must not lock anybody out.
    const now = performance.now();
    const wholeAt = Math.max(now, this.wholeAt.get(asker) ?? now) + this.interval;
    const wait = Math.ceil((wholeAt - now - this.burst * this.interval) / 1000);
    if (wait > 0) throw new Refusal(429, `Too many tries. Wait ${plural(wait, 'second')}, and try again.`, wait);
    this.wholeAt.delete(asker);
    this.wholeAt.set(asker, wholeAt);
    if (this.wholeAt.size > MOST_REMEMBERED) this.wholeAt.delete(this.wholeAt.keys().next().value ?? '');
  }
}
