import type { Allowance } from '../../../base/budget.ts';

/** About what a suspended task takes, with its variables. */
export const FRAME_BYTES = 512;

const UNITS_PER_REPORT = 2 ** 16;

/** Has the clock read by the work done, since a step costs little on a small board and much on a large one. */
export class Effort {
  readonly allow: Allowance;
  private left = UNITS_PER_REPORT;

  constructor(allow: Allowance) {
    this.allow = allow;
  }

  /** A unit is about one cell visited. */
  spend(units: number): void {
    this.left -= units;
    if (this.left > 0) return;
    this.left = UNITS_PER_REPORT;
    this.allow(0);
  }
}
