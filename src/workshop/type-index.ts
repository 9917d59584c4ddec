// The built-in types, each behind a function that loads it. The build works this list out ahead of time, so that in
// dist/ a type's code is not read until then (see scripts/type-index.mjs).

import type { PuzzleType } from '../core/puzzle-type.ts';
import { type Listing, listingOf } from '../core/registry.ts';
import { BUILT_IN_TYPES } from './built-in.ts';

export interface IndexEntry {
  readonly listing: Omit<Listing, 'type'>;
  load(): Promise<PuzzleType>;
}

export const TYPE_INDEX: readonly IndexEntry[] = BUILT_IN_TYPES.map((type) => ({
  listing: listingOf(type),
  load: async () => type,
}));
