// The number of shaded cells in a region as literals, which the rules of one model share.

import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { PerModel } from '../../core/per-model.ts';

/** Both lists go by the number, from 0. They only name the count, and constrain nothing. */
export interface CountLiterals {
  readonly atLeast: readonly Literal[];
  readonly exactly: readonly Literal[];
}

/** By the board's own list of a region's cells. */
const made = new PerModel<Map<readonly number[], CountLiterals>>();

/** The literals, if a rule has needed them already. */
export const knownCountOf = (model: Model, cells: readonly number[]): CountLiterals | undefined =>
  made.get(model)?.get(cells);

export function shadedCountOf(model: Model, cells: readonly number[]): CountLiterals {
  const known = knownCountOf(model, cells);
  if (known) return known;
  const literals = cells.map((cell) => model.shaded[cell]);
  const atLeast = [model.always];
  for (let count = 1; count <= cells.length; count++) {
    const reaches = model.fresh();
    model.atLeast(count, literals, reaches);
    model.atMost(count - 1, literals, not(reaches));
    model.clause([not(reaches), atLeast[count - 1]]);
    atLeast.push(reaches);
  }
  const exactly = atLeast.map((reaches, count) => model.all([reaches, not(atLeast[count + 1] ?? model.never)]));
  const counts = { atLeast, exactly };
  made.set(model, (made.get(model) ?? new Map()).set(cells, counts));
  return counts;
}
