// Loads a built-in type when a text first turns out to need it. Beginning the reading again is cheap, since a type is
// looked up before its board is read.

import { onDemand } from '../base/on-demand.ts';
import type { Definition } from '../core/puzzle-type.ts';
import { type Composers, type Listing, Registry } from '../core/registry.ts';
import { TYPE_INDEX } from './type-index.ts';

const LAZY_LISTINGS: readonly Listing[] = TYPE_INDEX.map(({ listing, load }) => ({
  ...listing,
  type: onDemand(load),
}));

const LAZY_COMPOSERS: Composers = {
  pencil: onDemand(async () => (await import('../pencil/variants/composing.ts')).composing),
  walk: onDemand(async () => (await import('../mazes/walk/abilities/composing.ts')).composing),
};

/** Its types can be asked for only within `loadingOnDemand`. */
export const lazyRegistryOf = (own: readonly Definition[] = []): Registry =>
  new Registry(LAZY_LISTINGS, LAZY_COMPOSERS, own);
