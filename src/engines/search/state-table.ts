import { type Allowance, enlarged, OutOfBudget } from '../../base/budget.ts';

const FIRST_CAPACITY = 64;
/** A slot for every possible state beats hashing once it takes at most this many times the room. */
const DIRECT_ROOM = 16;
/** Beyond this, an index no longer fits the small integers that the engine works in. */
const MOST_WORDS = 2 ** 30;

/** Numbers the states that it is shown, from 0 in order of arrival. A state is a fixed count of 32-bit words. */
export class StateTable {
  /** The state that `add` and `find` look up. */
  readonly key: Int32Array;
  /** The words of all states. Replaced as the table grows. */
  words: Int32Array;
  size = 0;
  readonly width: number;
  /** If a state is one word, the number that all are below. */
  private readonly range: number;
  private readonly allow: Allowance;
  /** One more than the number of a state, or 0 where there is none. */
  private slots = new Int32Array(0);
  private isDirect = false;
  private capacity = 0;
  /** The states before this one cannot be looked up. */
  private firstIndexed = 0;

  constructor(width: number, range: number, allow: Allowance) {
    this.width = width;
    this.range = width === 1 ? range : Number.POSITIVE_INFINITY;
    this.allow = allow;
    this.key = new Int32Array(width);
    this.words = new Int32Array(0);
    this.grow();
  }

  /** The number of the state in `key`, which is the old `size` if it is new. */
  add(): number {
    if (this.size === this.capacity) this.grow();
    const { key, slots, width } = this;
    const slot = this.isDirect ? key[0] : this.slotOf(key, 0);
    if (slots[slot] !== 0) return slots[slot] - 1;
    const { words, size } = this;
    for (let word = 0; word < width; word++) words[size * width + word] = key[word];
    slots[slot] = ++this.size;
    return size;
  }

  /** The number of the state in `key`, or -1. */
  find(): number {
    return this.slots[this.isDirect ? this.key[0] : this.slotOf(this.key, 0)] - 1;
  }

  /** Keeps the states so far, but takes any of them for a new one when it comes again. */
  forget(): void {
    if (this.isDirect)
      for (let state = this.firstIndexed; state < this.size; state++) this.slots[this.words[state]] = 0;
    else this.slots.fill(0);
    this.firstIndexed = this.size;
  }

  clear(): void {
    this.forget();
    this.size = this.firstIndexed = 0;
  }

  /** The slot that has this state, or else the empty one that it would take. */
  private slotOf(source: Int32Array, offset: number): number {
    const { width, words, slots } = this;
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

  private grow(): void {
    const { width, range } = this;
    const capacity = Math.max(FIRST_CAPACITY, 2 * this.capacity);
    if (capacity * Math.max(2, width) > MOST_WORDS) throw new OutOfBudget('memory');
    this.words = enlarged(this.words, capacity * width, this.allow);
    this.capacity = capacity;
    if (this.isDirect) return;
    const isDirect = range <= Math.min(DIRECT_ROOM * 2 * capacity, 2 ** 25) || range <= 2 * capacity;
    const length = isDirect ? range : 2 * capacity;
    this.allow(4 * length);
    this.isDirect = isDirect;
    this.slots = new Int32Array(length);
    for (let state = this.firstIndexed; state < this.size; state++) {
      this.slots[isDirect ? this.words[state] : this.slotOf(this.words, state * width)] = state + 1;
      if ((state & 0xfffff) === 0xfffff) this.allow(0);
    }
  }
}
