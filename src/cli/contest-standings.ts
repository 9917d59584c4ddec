import { InputError } from '../base/errors.ts';
import { listed, plural, quote } from '../base/words.ts';
import { type Contest, contestOf } from '../contest/contest.ts';
import { changesBetween, digestsOf } from '../contest/folder.ts';
import { standingsOf } from '../contest/standings.ts';
import { TABLES } from '../contest/tables.ts';
import { requireContest, storeIn, tell } from './contest-store.ts';
import { print } from './output.ts';

/** A server that was stopped has not recorded the end. The standings are final all the same, unless it cut a clock short. */
function isFinal({ store, clocks }: Contest, now: number): boolean {
  if (clocks.ending) return true;
  if (clocks.isHeld || now < clocks.dueAt) return false;
  const cut = clocks.timeSpent(store.facts.seen ?? now, now).size;
  if (cut > 0)
    tell(`warning: the server stopped while ${plural(cut, 'clock')} ran; "contest serve" lets you give the time back`);
  return cut === 0;
}

/** The database has the keys and settings that the server last used, so nothing is solved again. */
export async function runStandings(folder: string, { format }: { format: string }): Promise<void> {
  const [, write] = Object.entries(TABLES).find(([name]) => name === format.toLowerCase()) ?? [];
  if (!write) throw new InputError(`there is no format ${quote(format)}; use ${listed(Object.keys(TABLES), 'or')}`);
  requireContest(folder);
  const store = storeIn(folder);
  const edition = store?.facts.edition;
  if (!store || !edition) throw new InputError('this contest has not been served yet, so it has no standings');
  const changes = changesBetween(edition.digests, digestsOf(folder));
  if (changes.length > 0) tell(`warning: ${listed(changes)}; these standings go by the puzzles as they were served`);
  const contest = contestOf(edition, store);
  const now = Date.now();
  await print(write({ ...standingsOf(contest, now), final: isFinal(contest, now) }));
}
