import type { NewEntry, Store } from '../store.ts';

const LONGEST_PAUSE_MS = 20;

interface Submission {
  /** Gives the entry, or nothing if there is none to save, or throws a refusal. */
  decide(): NewEntry | undefined;
  resolve(): void;
  reject(error: unknown): void;
}

/** Entries that arrive together share one wait for the disk, so that a slow disk is no limit on how many come. */
export class Intake {
  private readonly store: Store;
  private readonly waiting: Submission[] = [];
  private pause = 0;

  constructor(store: Store) {
    this.store = store;
  }

  /** Settles once the entry is on disk. `decide` sees all entries that came before. */
  submit(decide: Submission['decide']): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ decide, resolve, reject }) === 1) setTimeout(() => this.save(), this.pause);
    });
  }

  private save(): void {
    const batch = this.waiting.splice(0);
    const began = performance.now();
    const refusals = new Map<Submission, unknown>();
    function* decided(): Generator<NewEntry> {
      for (const submission of batch) {
        try {
          const entry = submission.decide();
          if (entry) yield entry;
        } catch (error) {
          refusals.set(submission, error);
        }
      }
    }
    try {
      this.store.addEntries(decided());
    } catch (error) {
      for (const submission of batch) refusals.set(submission, error);
    }
    for (const submission of batch)
      if (refusals.has(submission)) submission.reject(refusals.get(submission));
      else submission.resolve();
    // The server can do nothing else during a write, so it leaves as long again for the requests that are waiting.
    this.pause = Math.min(LONGEST_PAUSE_MS, performance.now() - began);
  }
}
