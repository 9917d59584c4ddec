import { InputError } from '../base/errors.ts';
import { listed } from '../base/words.ts';
import { Clocks } from './clocks.ts';
import { changesBetween } from './folder.ts';
import { Grader } from './grader.ts';
import { formatMoment } from './moments.ts';
import type { Settings } from './settings.ts';
import type { Act, Edition, Store } from './store.ts';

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

function changedSettings(before: Settings, after: Settings): string[] {
  const momentOf = (moment?: number): string => (moment === undefined ? 'none' : formatMoment(moment));
  const [old, fresh] = [before, after].map(({ minutes, grading, penalty, opens, closes }) =>
    Object.entries({ minutes, grading, penalty, opens: momentOf(opens), closes: momentOf(closes) }),
  );
  return fresh.flatMap(([key, value], index) =>
    value === old[index][1] ? [] : `"${key}" from ${old[index][1]} to ${value}`,
  );
}

/** A slip in "closes" must neither publish the solutions nor let in those who have read them. */
function requireSameEnding({ settings }: Edition, store: Store, hasConsent: boolean, at: number): void {
  const stored = store.facts.edition?.settings;
  const [wasOver, isOver] = [stored, settings].map((own) => own && new Clocks(own, store).phase(at) === 'over');
  if (hasConsent) return;
  if (isOver && !wasOver)
    throw new InputError(
      '"closes" has passed, so the puzzles and solutions would be public at once; move it, or give --accept-changes',
    );
  if (wasOver && !isOver)
    throw new InputError(
      'these settings open a contest that was over, and whose solutions solvers may have seen; undo that, or give --accept-changes',
    );
}

/** The acts by which this edition would replace the stored one. Once anyone has started, other puzzles need consent. */
export function actsToAdopt(edition: Edition, store: Store, hasConsent: boolean, at: number): Act[] {
  requireSameEnding(edition, store, hasConsent, at);
  const stored = store.facts.edition;
  if (!stored || !store.hasBegun) return [];
  const files = changesBetween(stored.digests, edition.digests);
  if (files.length > 0 && !hasConsent)
    throw new InputError(
      `since the first solver started, ${listed(files)}; undo that, or give --accept-changes to grade every entry by the files as they are now`,
    );
  const settings = changedSettings(stored.settings, edition.settings);
  return [
    ...(files.length > 0 ? [`Accepted that ${listed(files)}`] : []),
    ...(settings.length > 0 ? [`Changed ${listed(settings)}`] : []),
  ].map((words) => ({ at, kind: 'change', words }));
}
