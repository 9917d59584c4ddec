import type { Allowance } from '../../../base/budget.ts';

/** Each pair that a cell recalls multiplies its states by four, so a large board gets fewer or none. */
const MOST_PAIRS_RECALLED = 4;
const MOST_STATES = 2 ** 19;

/**
 * The pairs whose choice a walk keeps in mind at each cell. Elsewhere it forgets them, so that walks which differ only
 * in choices far behind them are one. A memory has two bits for each pair of its cell: 0, or the choice plus 1.
 */
export class RememberedPairs {
  /** How many different memories a walk can have at a cell. */
  readonly memories: number;
  private readonly most: number;
  private readonly pairs: (number[] | undefined)[] = [];
  private readonly allow: Allowance;

  constructor(states: number, allow: Allowance, most = MOST_PAIRS_RECALLED) {
    this.most = most;
    while (this.most > 0 && states * 4 ** this.most > MOST_STATES) this.most--;
    this.memories = 4 ** this.most;
    this.allow = allow;
  }

  /** Has a pair recalled on all these cells, or on none if one is full. Returns whether that changes anything. */
  add(pair: number, cells: readonly number[]): boolean {
    const { pairs } = this;
    const lacking = new Set(cells.filter((cell) => !pairs[cell]?.includes(pair)));
    for (const cell of lacking) if ((pairs[cell]?.length ?? 0) === this.most) return false;
    this.allow(64 * lacking.size);
    for (const cell of lacking) pairs[cell] = [...(pairs[cell] ?? []), pair];
    return lacking.size > 0;
  }

  /** The memory after a step to a cell that makes a demand (-1 for none), or -1 if that goes against the memory. */
  carry(memory: number, from: number, to: number, demand: number): number {
    const choice = (demand & 1) + 1;
    if (demand >= 0 && this.recall(memory, from, demand >> 1) + choice === 3) return -1;
    const pairs = this.pairs[to];
    let carried = 0;
    for (let index = 0; pairs && index < pairs.length; index++)
      carried |= (pairs[index] === demand >> 1 ? choice : this.recall(memory, from, pairs[index])) << (2 * index);
    return carried;
  }

  private recall(memory: number, cell: number, pair: number): number {
    const index = memory === 0 ? -1 : (this.pairs[cell]?.indexOf(pair) ?? -1);
    return index < 0 ? 0 : (memory >> (2 * index)) & 3;
  }
}
