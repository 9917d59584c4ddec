import type { Random } from '../../../base/random.ts';

export const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random.below(items.length)];

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const copy = [...items];
  random.shuffle(copy);
  return copy;
}
