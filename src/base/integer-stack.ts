import { type Allowance, enlarged, OutOfBudget, UNLIMITED } from './budget.ts';

/** A growing list of 32-bit integers that is emptied and refilled without garbage. */
export class IntegerStack {
  /** Replaced when the stack grows, so not to be held across a push. */
  items: Int32Array;
  size = 0;
  private readonly allow: Allowance;
  private readonly most: number;

  /** Beyond `most` items it is out of memory, whatever the allowance. */
  constructor(allow: Allowance = UNLIMITED, most = (1 << 30) - 1) {
    this.items = new Int32Array(16);
    this.allow = allow;
    this.most = most;
  }

  push(item: number): void {
    if (this.size === this.items.length) this.reserve(1);
    this.items[this.size++] = item;
  }

  pop(): number {
    return this.items[--this.size];
  }

  /** Makes room for this many more items. */
  reserve(count: number): void {
    if (this.size + count <= this.items.length) return;
    if (this.size + count > this.most) throw new OutOfBudget('memory');
    const length = Math.max(this.size + count, 2 * this.items.length, 256);
    this.items = enlarged(this.items, Math.min(length, this.most), this.allow);
  }
}
