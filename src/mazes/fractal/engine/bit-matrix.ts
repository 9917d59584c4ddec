import { type Allowance, UNLIMITED } from '../../../base/budget.ts';

/** Rows of bits. */
export class BitMatrix {
  readonly words: Int32Array;
  /** The words in a row. */
  readonly width: number;

  constructor(rows: number, columns: number, allow: Allowance = UNLIMITED) {
    this.width = (columns + 31) >> 5;
    allow(4 * rows * this.width);
    this.words = new Int32Array(rows * this.width);
  }

  has(row: number, column: number): boolean {
    return ((this.words[row * this.width + (column >> 5)] >> column) & 1) === 1;
  }

  set(row: number, column: number, isSet = true): void {
    const word = row * this.width + (column >> 5);
    this.words[word] = isSet ? this.words[word] | (1 << column) : this.words[word] & ~(1 << column);
  }

  /** Sets the bits of another row, as far as this one goes. It is told of each that is new. */
  include(row: number, other: BitMatrix, otherRow: number, added?: (column: number) => void): void {
    const { words, width } = this;
    for (let word = 0; word < width; word++) {
      let fresh = other.words[otherRow * other.width + word] & ~words[row * width + word];
      words[row * width + word] |= fresh;
      for (; added && fresh !== 0; fresh &= fresh - 1) added(32 * word + 31 - Math.clz32(fresh & -fresh));
    }
  }

  columns(row: number): number[] {
    const found: number[] = [];
    for (let word = 0; word < this.width; word++) {
      for (let bits = this.words[row * this.width + word]; bits !== 0; bits &= bits - 1) {
        found.push(32 * word + 31 - Math.clz32(bits & -bits));
      }
    }
    return found;
  }
}
