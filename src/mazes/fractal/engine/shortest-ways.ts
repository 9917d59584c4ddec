import type { Allowance } from '../../../base/budget.ts';
import { IntegerStack } from '../../../base/integer-stack.ts';
import { type Exact, sum } from '../../../base/length.ts';

const BYTES_PER_ITEM = 40;
const BYTES_PER_LARGE_LENGTH = 64;
const SETTLED = -1;
const NONE = -1;

/** The shortest ways through a copy from one port to another that touch no third. */
export interface Crossing {
  readonly from: number;
  readonly to: number;
  readonly length: Exact;
  readonly count: number;
  /** Its place among all crossings. */
  readonly index: number;
}

/** One step of a way between items. Without a crossing it is a wire; `rank` says which of the crossing's ways it takes. */
export interface Link {
  readonly before: number;
  readonly item: number;
  readonly crossing: Crossing | undefined;
  readonly rank: number;
}

/** Dijkstra's method over numbered items, with exact lengths. It counts the shortest ways up to `most`, and can list each. */
export class ShortestWays {
  readonly lengths: Exact[];
  /** 0 for an item that is not reached. */
  readonly counts: Float64Array;
  private readonly heap: Int32Array;
  private heapSize = 0;
  private readonly placeInHeap: Int32Array;
  /** For each item, its latest arrival. An arrival is the item before, the crossing, and the arrival before that. */
  private readonly latest: Int32Array;
  private readonly arrivals: IntegerStack;
  private readonly crossings: readonly Crossing[];
  private readonly most: number;
  private readonly allow: Allowance;

  constructor(size: number, crossings: readonly Crossing[], most: number, allow: Allowance) {
    allow(BYTES_PER_ITEM * size);
    this.crossings = crossings;
    this.most = most;
    this.allow = allow;
    this.lengths = new Array(size).fill(0);
    this.counts = new Float64Array(size);
    this.heap = new Int32Array(size);
    this.placeInHeap = new Int32Array(size);
    this.latest = new Int32Array(size);
    this.arrivals = new IntegerStack(allow);
  }

  isSettled(item: number): boolean {
    return this.placeInHeap[item] === SETTLED;
  }

  begin(item: number): void {
    this.counts[item] = 1;
    this.rise(item, this.heapSize++);
  }

  /** Goes on from a settled item, through a module or else along a wire. */
  extend(before: number, item: number, crossing?: Crossing): void {
    if (this.placeInHeap[item] === SETTLED) return;
    const { lengths, counts, arrivals, latest } = this;
    const length = sum(lengths[before], crossing ? crossing.length : 1);
    const isNew = counts[item] === 0;
    const isBetter = isNew || length < lengths[item];
    if (!isBetter && (length !== lengths[item] || counts[item] >= this.most)) return;
    const earlier = isBetter ? NONE : latest[item];
    if (isNew || !isBetter) {
      arrivals.reserve(3);
      latest[item] = arrivals.size;
      arrivals.size += 3;
    }
    arrivals.items[latest[item]] = before;
    arrivals.items[latest[item] + 1] = crossing ? crossing.index : NONE;
    arrivals.items[latest[item] + 2] = earlier;
    counts[item] = Math.min(this.most, (isBetter ? 0 : counts[item]) + counts[before] * (crossing?.count ?? 1));
    if (!isBetter) return;
    if (isNew && typeof length === 'bigint') this.allow(BYTES_PER_LARGE_LENGTH + (length.toString(16).length >> 1));
    lengths[item] = length;
    this.rise(item, isNew ? this.heapSize++ : this.placeInHeap[item]);
  }

  /** The nearest item that is still open, whose length and count are then final. */
  settleNext(): number | undefined {
    const { heap, lengths } = this;
    if (this.heapSize === 0) return undefined;
    const nearest = heap[0];
    const last = heap[--this.heapSize];
    let place = 0;
    for (let child = 1; child < this.heapSize; child = 2 * place + 1) {
      if (child + 1 < this.heapSize && lengths[heap[child + 1]] < lengths[heap[child]]) child++;
      this.put(heap[child], place);
      place = child;
    }
    this.rise(last, place);
    this.placeInHeap[nearest] = SETTLED;
    return nearest;
  }

  /** The way of this rank to an item, from where it begins. Ranks run from 0 to below the item's count. */
  trace(end: number, rank: number): Link[] {
    const { items } = this.arrivals;
    const links: Link[] = [];
    let left = rank;
    for (let item = end, arrival = this.latest[end]; this.lengths[item] !== 0; ) {
      const before = items[arrival];
      const crossing: Crossing | undefined = this.crossings[items[arrival + 1]];
      const ways = this.counts[before] * (crossing?.count ?? 1);
      if (left >= ways) {
        left -= ways;
        arrival = items[arrival + 2];
        continue;
      }
      links.push({ before, item, crossing, rank: Math.floor(left / this.counts[before]) });
      left %= this.counts[before];
      item = before;
      arrival = this.latest[item];
    }
    return links.reverse();
  }

  private rise(item: number, from: number): void {
    const { heap, lengths } = this;
    let place = from;
    for (; place > 0 && lengths[item] < lengths[heap[(place - 1) >> 1]]; place = (place - 1) >> 1) {
      this.put(heap[(place - 1) >> 1], place);
    }
    this.put(item, place);
  }

  private put(item: number, place: number): void {
    this.heap[place] = item;
    this.placeInHeap[item] = place;
  }
}
