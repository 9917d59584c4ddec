// A mark in the folder that the solutions are out. It outlasts the database, which an older backup may replace.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Contest } from '../contest.ts';

const MARK_FILE = '.mazewright-published';

export const leaveMark = (folder: string, { store }: Contest): void =>
  writeFileSync(join(folder, MARK_FILE), store.facts.identity ?? '');

export const removeMark = (folder: string): void => rmSync(join(folder, MARK_FILE), { force: true });

/** Ends a contest whose database is from before its end. */
export function endIfMarked(folder: string, { store, clocks }: Contest, tell: (message: string) => void): void {
  const path = join(folder, MARK_FILE);
  if (clocks.ending || !existsSync(path) || readFileSync(path, 'utf8') !== store.facts.identity) return;
  const words = 'Ended the contest again, since this database is from before its solutions were published';
  store.setFacts({}, [{ at: Date.now(), kind: 'close', words }]);
  tell(words);
}
