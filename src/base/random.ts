import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Random numbers that depend on the seed alone, and are the same on every machine. */
export class Random {
  private readonly source: { next(): number };

  /** The seed is hashed, since the generator begins alike for neighbouring ones. */
  constructor(seed: number) {
    let hash = 0;
    const stir = (word: number): number => {
      hash = Math.imul((hash + 0x9e3779b9) ^ word, 0x21f0aaad);
      hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
      hash ^= hash >>> 15;
      return hash;
    };
    const words = [0, 1, 2, 3].map(() => stir(seed | 0) ^ stir((seed / 2 ** 32) | 0));
    this.source = xoroshiro128plusFromState(words.with(3, words[3] | 1));
  }

  /** A whole number from 0 to below `count`. */
  below(count: number): number {
    return ((this.source.next() >>> 0) * count * 2 ** -32) | 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** True so many times in a hundred. */
  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const copy = [...items];
    this.shuffle(copy);
    return copy;
  }

  shuffle(items: Int32Array | unknown[]): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
