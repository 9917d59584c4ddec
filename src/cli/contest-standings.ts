import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { listed, quote } from '../base/words.ts';
import { contestOf } from '../contest/contest.ts';
import { openDatabase } from '../contest/database.ts';
import { changesBetween, DATABASE_FILE, digestsOf } from '../contest/folder.ts';
import { standingsOf } from '../contest/standings.ts';
import { Store } from '../contest/store.ts';
import { TABLES } from '../contest/tables.ts';
import { requireContest, tell } from './contest-folder.ts';
import { print } from './output.ts';

/** The database has the keys and settings that the server last used, so nothing is solved again. */
export async function runStandings(folder: string, { format }: { format: string }): Promise<void> {
  const [, write] = Object.entries(TABLES).find(([name]) => name === format.toLowerCase()) ?? [];
  if (!write) throw new InputError(`there is no format ${quote(format)}; use ${listed(Object.keys(TABLES), 'or')}`);
  requireContest(folder);
  const path = join(folder, DATABASE_FILE);
  const store = existsSync(path) ? new Store(openDatabase(path, 'read')) : undefined;
  const edition = store?.facts.edition;
  if (!store || !edition) throw new InputError('this contest has not been served yet, so it has no standings');
  const changes = changesBetween(edition.digests, digestsOf(folder));
  if (changes.length > 0) tell(`warning: ${listed(changes)}; these standings go by the puzzles as they were served`);
  await print(write(standingsOf(contestOf(edition, store), Date.now())));
}
