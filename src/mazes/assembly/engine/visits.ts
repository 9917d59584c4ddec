import type { Allowance } from '../../../base/budget.ts';

/** The queue of a breadth-first search, which takes each place once and is emptied at no cost. */
export class Visits {
  /** The places in order of arrival. */
  readonly queue: Int32Array;
  size = 0;
  /** For each place its index in the queue, which is stale unless the queue agrees. */
  private readonly indices: Int32Array;

  constructor(places: number, allow: Allowance) {
    allow(8 * places);
    this.queue = new Int32Array(places);
    this.indices = new Int32Array(places);
  }

  clear(): void {
    this.size = 0;
  }

  /** Where a place stands in the queue, or -1. */
  indexOf(place: number): number {
    const index = this.indices[place];
    return index < this.size && this.queue[index] === place ? index : -1;
  }

  /** Returns whether the place is new. */
  add(place: number): boolean {
    if (this.indexOf(place) >= 0) return false;
    this.indices[place] = this.size;
    this.queue[this.size++] = place;
    return true;
  }
}
