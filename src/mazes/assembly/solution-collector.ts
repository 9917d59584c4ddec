import type { Allowance } from '../../base/budget.ts';
import type { Solution } from '../../core/solution.ts';
import type { Found } from '../shared/search.ts';
import type { Collector } from './engine/collector.ts';

interface Kept {
  readonly identity: string | undefined;
  readonly length: number;
  readonly bytes: number;
  index: number;
}

/** About the memory that plain data takes. */
function weigh(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 8;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return items.reduce((bytes: number, item) => bytes + weigh(item), 56);
}

/** Keeps as many different solutions as are wanted, with a shortest one first. */
export class SolutionCollector<Answer> implements Collector<Answer> {
  limit = Number.POSITIVE_INFINITY;
  private readonly found: Found;
  private readonly wanted: number;
  private readonly allow: Allowance;
  private readonly confirm: (answer: Answer, length: number) => Solution;
  /** In the order of the solutions. */
  private readonly kept: Kept[] = [];
  private readonly byIdentity = new Map<string | undefined, Kept>();

  /** `confirm` checks an answer, and spells it out as a solution. */
  constructor(found: Found, wanted: number, allow: Allowance, confirm: (answer: Answer, length: number) => Solution) {
    this.found = found;
    this.wanted = wanted;
    this.allow = allow;
    this.confirm = confirm;
  }

  offer(answer: Answer, length: number, identity?: string): void {
    const { found, kept, byIdentity } = this;
    const twin = byIdentity.get(identity);
    if (length >= this.limit || (twin && twin.length <= length)) return;
    const solution = this.confirm(answer, length);
    const bytes = weigh(solution) + (identity?.length ?? 0);
    // A shorter route takes the place of its twin, or in a full list that of the last solution.
    const index = twin?.index ?? Math.min(kept.length, this.wanted - 1);
    this.allow(bytes - (kept[index]?.bytes ?? 0));
    byIdentity.delete(kept[index]?.identity);
    kept[index] = { identity, length, bytes, index };
    if (identity !== undefined) byIdentity.set(identity, kept[index]);
    found.solutions[index] = solution;
    if (length < kept[0].length) this.putFirst(index);
    found.shortestSoFar = kept[0].length;
    if (kept.length >= this.wanted) this.limit = kept[0].length;
  }

  private putFirst(index: number): void {
    const { kept } = this;
    for (const list of [kept, this.found.solutions]) [list[0], list[index]] = [list[index], list[0]];
    kept[0].index = 0;
    kept[index].index = index;
  }
}
