// What every contest command needs. It loads no puzzle types, so that the standings come at once.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import { openDatabase } from '../contest/database.ts';
import { DATABASE_FILE, SETTINGS_FILE } from '../contest/folder.ts';
import { Store } from '../contest/store.ts';
import { located } from './reading.ts';

export const tell = (message: string, drawing: readonly string[] = []): void =>
  void process.stderr.write(`mazewright: ${[message, ...drawing].map(printable).join('\n')}\n`);

export function requireContest(folder: string): void {
  if (!existsSync(join(folder, SETTINGS_FILE)))
    throw new InputError(
      located(folder, `there is no ${SETTINGS_FILE} here; "contest init" makes a contest`, undefined),
    );
}

/** For reading only. Undefined if the contest has never been served. */
export function storeIn(folder: string): Store | undefined {
  const path = join(folder, DATABASE_FILE);
  return existsSync(path) ? new Store(openDatabase(path, 'read')) : undefined;
}
