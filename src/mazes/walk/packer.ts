import type { Allowance } from '../../base/budget.ts';
import { LARGEST_RADIX } from '../shared/board/fields.ts';
import { StateTable } from '../shared/search/state-table.ts';

/** Packs a row of digits, each with a radix of its own, into as few words as hold them, and numbers the rows. */
export class Packer {
  /** The row that `pack` takes and `unpack` fills. */
  readonly digits: Int32Array;
  readonly table: StateTable;
  readonly radices: Int32Array;
  /** For each word, the first digit that is not in it. */
  private readonly ends: Int32Array;

  constructor(radices: ArrayLike<number>, allow: Allowance) {
    this.radices = Int32Array.from(radices);
    this.digits = new Int32Array(radices.length);
    const ends: number[] = [];
    let range = 1;
    this.radices.forEach((radix, digit) => {
      if (range * radix > LARGEST_RADIX) {
        ends.push(digit);
        range = 1;
      }
      range *= radix;
    });
    this.ends = Int32Array.from([...ends, radices.length]);
    this.table = new StateTable(this.ends.length, range, allow);
  }

  /** The first digit is the least significant, so that the states of neighbouring cells lie together. */
  packInto(keys: Int32Array, offset: number): void {
    const { digits, radices, ends } = this;
    for (let word = 0, first = 0; word < ends.length; first = ends[word++]) {
      let value = 0;
      for (let digit = ends[word] - 1; digit >= first; digit--)
        value = Math.imul(value, radices[digit]) + digits[digit];
      keys[offset + word] = value;
    }
  }

  /** Makes the digits the table's key. */
  pack(): StateTable {
    this.packInto(this.table.key, 0);
    return this.table;
  }

  /** Whether the digits are those of this state. */
  holds(state: number): boolean {
    const { key, words, width } = this.pack();
    for (let word = 0; word < width; word++) if (key[word] !== words[state * width + word]) return false;
    return true;
  }

  unpack(state: number): void {
    const { digits, radices, ends } = this;
    for (let word = 0, digit = 0; word < ends.length; word++) {
      let value = this.table.words[state * ends.length + word];
      for (const last = ends[word] - 1; digit < last; digit++) {
        const rest = (value / radices[digit]) | 0;
        digits[digit] = value - rest * radices[digit];
        value = rest;
      }
      digits[digit++] = value;
    }
  }
}
