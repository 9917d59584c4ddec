import type { Allowance } from '../../../base/budget.ts';
import type { StateGraph } from './state-graph.ts';

/** The links of state `s` are those from `first[s]` up to `first[s + 1]`. */
export interface Links {
  readonly size: number;
  readonly first: Int32Array;
  readonly targets: Int32Array;
}

export const forwardLinks = ({ size, firstLink, links }: StateGraph): Links => ({
  size,
  first: firstLink,
  targets: links.items,
});

export function reversed({ size, first, targets }: Links, allow: Allowance): Links {
  const count = first[size];
  allow(4 * (size + count));
  const ends = new Int32Array(size + 1);
  const sources = new Int32Array(count);
  for (let link = 0; link < count; link++) ends[targets[link]]++;
  for (let state = 0; state < size; state++) ends[state + 1] += ends[state];
  for (let state = 0; state < size; state++) {
    for (let link = first[state]; link < first[state + 1]; link++) sources[--ends[targets[link]]] = state;
  }
  return { size, first: ends, targets: sources };
}

/** For each state, the fewest links that lead to it from a marked one, or -1. */
export function distancesFrom(marked: Uint8Array, { size, first, targets }: Links, allow: Allowance): Int32Array {
  allow(8 * size);
  const distances = new Int32Array(size).fill(-1);
  const queue = new Int32Array(size);
  let end = 0;
  for (let state = 0; state < size; state++) {
    if (marked[state] === 0) continue;
    distances[state] = 0;
    queue[end++] = state;
  }
  for (let index = 0; index < end; index++) {
    const state = queue[index];
    for (let link = first[state]; link < first[state + 1]; link++) {
      const next = targets[link];
      if (distances[next] >= 0) continue;
      distances[next] = distances[state] + 1;
      queue[end++] = next;
    }
  }
  return distances;
}
