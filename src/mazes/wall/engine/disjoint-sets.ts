import type { Allowance } from '../../../base/budget.ts';

/** Which cells are joined so far. */
export class DisjointSets {
  /** Minus the size of a set at its leader, and else the cell above. */
  private readonly above: Int32Array;

  constructor(size: number, allow: Allowance) {
    allow(4 * size);
    this.above = new Int32Array(size).fill(-1);
  }

  leaderOf(cell: number): number {
    const { above } = this;
    let leader = cell;
    for (; above[leader] >= 0; leader = above[leader])
      if (above[above[leader]] >= 0) above[leader] = above[above[leader]];
    return leader;
  }

  sizeOf(cell: number): number {
    return -this.above[this.leaderOf(cell)];
  }

  /** False if they were joined already. */
  join(first: number, second: number): boolean {
    const { above } = this;
    const one = this.leaderOf(first);
    const other = this.leaderOf(second);
    if (one === other) return false;
    const larger = above[one] < above[other] ? one : other;
    const smaller = one + other - larger;
    above[larger] += above[smaller];
    above[smaller] = larger;
    return true;
  }
}
