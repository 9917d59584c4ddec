// Loads code when synchronous work first turns out to need it. Since `import()` is not synchronous, the work stops at
// that point, and begins again once the code is there.

class NotLoaded extends Error {
  readonly load: () => Promise<void>;

  constructor(load: () => Promise<void>) {
    super('a part of the program has not been loaded');
    this.load = load;
  }
}

/** Gives a function that returns what `load` does. It can be called only within `loadingOnDemand`. */
export function onDemand<Value>(load: () => Promise<Value>): () => Value {
  let loaded: Value | undefined;
  return () => {
    if (loaded) return loaded;
    throw new NotLoaded(async () => {
      loaded = await load();
    });
  };
}

/** Runs work that can be done over, and loads what it asks for. */
export async function loadingOnDemand<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.load();
    }
  }
}
