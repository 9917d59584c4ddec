// Loads a built-in type when a text first turns out to need it. Reading is synchronous and `import()` is not, so the
// reading stops at that point, and begins again. That is cheap, since a type is looked up before its board is read.

import type { PuzzleType } from '../core/puzzle-type.ts';
import type { Listing } from '../core/registry.ts';
import { type IndexEntry, TYPE_INDEX } from './type-index.ts';

class NotLoaded extends Error {
  readonly load: () => Promise<void>;

  constructor(name: string, load: () => Promise<void>) {
    super(`${name} has not been loaded`);
    this.load = load;
  }
}

function lazyListing({ listing, load }: IndexEntry): Listing {
  let loaded: PuzzleType | undefined;
  return {
    ...listing,
    type() {
      if (loaded) return loaded;
      throw new NotLoaded(listing.name, async () => {
        loaded = await load();
      });
    },
  };
}

/** Their types can be asked for only within `loadingTypes`. */
export const LAZY_LISTINGS: readonly Listing[] = TYPE_INDEX.map(lazyListing);

/** Runs work that can be done over, and loads the types that it asks for. */
export async function loadingTypes<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.load();
    }
  }
}
