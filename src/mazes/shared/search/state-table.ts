import { type Allowance, enlarged, grown, OutOfBudget } from '../../../base/budget.ts';

const FIRST_CAPACITY = 64;
/** Beyond this, an index no longer fits the small integers that the engine works in. */
const MOST_WORDS = 2 ** 30;
const PAGE_BITS = 8;
const PAGE = 2 ** PAGE_BITS;
/** Pages are given up for hashing if they take more slots than this for each state. */
const MOST_SLOTS_PER_STATE = 16;
const FREE_SLOTS = 2 ** 20;

/**
 * Numbers the states that it is shown, from 0 in order of arrival. A state is a fixed count of 32-bit words. States of
 * one word that lie close together each have a slot of their own, in pages that are made as needed. Others are hashed.
 */
export class StateTable {
  /** The state that `add` and `find` look up. */
  readonly key: Int32Array;
  /** The words of all states. Replaced as the table grows. */
  words = new Int32Array(0);
  size = 0;
  readonly width: number;
  private readonly allow: Allowance;
  /** One more than the number of a state, or 0 where there is none. */
  private slots = new Int32Array(0);
  /** Where each page begins among the slots. The first slots stay empty, and stand for every page that is not made. */
  private pages = new Int32Array(0);
  private pagesEnd = PAGE;
  /** How many pages the states could lie in. Infinite if they are to be hashed for good. */
  private pageCount: number;
  private capacity = 0;
  /** The states before this one cannot be looked up. */
  private firstIndexed = 0;

  /** If a state is one word, all are below `range`. */
  constructor(width: number, range: number, allow: Allowance) {
    this.width = width;
    this.pageCount = width === 1 ? Math.ceil(range / PAGE) : Number.POSITIVE_INFINITY;
    this.allow = allow;
    this.key = new Int32Array(width);
    this.reserve(1);
  }

  /** The number of the state in `key`, which is the old `size` if it is new. */
  add(): number {
    this.reserve(1);
    return this.addAt(this.key, 0);
  }

  /** Adds so many states that stand one after another, and writes their numbers over the first words. */
  addAll(keys: Int32Array, count: number): void {
    this.reserve(count);
    let index = 0;
    while (index < count && this.pages.length > 0) {
      const { pages, slots, words } = this;
      let { size } = this;
      for (; index < count; index++) {
        const key = keys[index];
        const page = pages[key >> PAGE_BITS];
        if (page === 0) break;
        const slot = page + (key & (PAGE - 1));
        // Whether a state is new cannot be predicted, so there is no branch on it.
        const known = slots[slot];
        const isNew = (known - 1) >>> 31;
        words[size] = key;
        size = (size + isNew) | 0;
        const number = known | (size & -isNew);
        slots[slot] = number;
        keys[index] = number - 1;
      }
      this.size = size;
      if (index < count) this.makePage(keys[index]);
    }
    for (; index < count; index++) keys[index] = this.addAt(keys, index * this.width);
  }

  /** The number of the state in `key`, or -1. */
  find(): number {
    return this.slots[this.slotOf(this.key, 0)] - 1;
  }

  /** Keeps the states so far, but takes any of them for a new one when it comes again. */
  forget(): void {
    this.slots.fill(0);
    this.firstIndexed = this.size;
  }

  private addAt(source: Int32Array, offset: number): number {
    if (this.pages.length > 0) this.makePage(source[offset]);
    const { slots, words, size, width } = this;
    const slot = this.slotOf(source, offset);
    if (slots[slot] !== 0) return slots[slot] - 1;
    for (let word = 0; word < width; word++) words[size * width + word] = source[offset + word];
    slots[slot] = ++this.size;
    return size;
  }

  /** The slot that has this state, or else an empty one. */
  private slotOf(source: Int32Array, offset: number): number {
    const { width, words, slots, pages } = this;
    if (pages.length > 0) return pages[source[offset] >> PAGE_BITS] + (source[offset] & (PAGE - 1));
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ source[offset + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = Math.imul(hash, 0x85ebca6b) >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot;
      const first = (slots[slot] - 1) * width;
      let word = 0;
      while (word < width && words[first + word] === source[offset + word]) word++;
      if (word === width) return slot;
    }
  }

  private makePage(key: number): void {
    if (this.pages[key >> PAGE_BITS] !== 0) return;
    if (this.pagesEnd > FREE_SLOTS + MOST_SLOTS_PER_STATE * this.size) {
      this.pageCount = Number.POSITIVE_INFINITY;
      this.index();
      return;
    }
    if (this.pagesEnd === this.slots.length) {
      this.slots = enlarged(this.slots, Math.min(grown(this.pagesEnd), (this.pageCount + 1) * PAGE), this.allow);
    }
    this.pages[key >> PAGE_BITS] = this.pagesEnd;
    this.pagesEnd += PAGE;
  }

  private reserve(count: number): void {
    if (this.size + count <= this.capacity) return;
    let capacity = Math.max(FIRST_CAPACITY, this.pages.length > 0 ? grown(this.capacity) : 2 * this.capacity);
    while (capacity < this.size + count) capacity *= 2;
    if (capacity * Math.max(2, this.width) > MOST_WORDS) throw new OutOfBudget('memory');
    this.words = enlarged(this.words, capacity * this.width, this.allow);
    this.capacity = capacity;
    if (this.pages.length === 0) this.index();
  }

  /** Gives every state a new slot. A list of pages is worth its room once there are enough states. */
  private index(): void {
    const isPaged = this.pageCount <= 64 * this.capacity;
    const [pageCount, slotCount] = isPaged ? [this.pageCount, PAGE] : [0, 2 * this.capacity];
    this.allow(4 * (pageCount + slotCount));
    this.pages = new Int32Array(pageCount);
    this.slots = new Int32Array(slotCount);
    for (let state = this.firstIndexed; state < this.size; state++) {
      if (this.pages.length > 0) this.makePage(this.words[state]);
      const slot = this.slotOf(this.words, state * this.width);
      this.slots[slot] = state + 1;
      if ((state & 0xfffff) === 0xfffff) this.allow(0);
    }
  }
}
