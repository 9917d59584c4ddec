import { Clocks } from './clocks.ts';
import { Grader } from './grader.ts';
import type { Edition, Store } from './store.ts';

/** A contest as it stands. */
export interface Contest extends Edition {
  readonly store: Store;
  readonly clocks: Clocks;
  readonly grader: Grader;
}

export const contestOf = (edition: Edition, store: Store): Contest => ({
  ...edition,
  store,
  clocks: new Clocks(edition.settings, store),
  grader: new Grader(edition.settings, store),
});
