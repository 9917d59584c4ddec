// Loads a built-in type when a text first turns out to need it. Beginning the reading again is cheap, since a type is
// looked up before its board is read.

import { onDemand } from '../base/on-demand.ts';
import type { Listing } from '../core/registry.ts';
import { TYPE_INDEX } from './type-index.ts';

/** Their types can be asked for only within `loadingOnDemand`. */
export const LAZY_LISTINGS: readonly Listing[] = TYPE_INDEX.map(({ listing, load }) => ({
  ...listing,
  type: onDemand(load),
}));
