// Brings a contest from its folder on to a port.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { PLAYER_FILES, readAsset, readModules } from '../../host/assets.ts';
import { isLocalName, listen } from '../../host/listen.ts';
import { digestOf } from '../../host/safe-folder.ts';
import { BOOKLETS, refreshBooklets } from '../booklets.ts';
import { actsToAdopt, contestOf } from '../contest.ts';
import { openDatabase, settle, takeLock } from '../database.ts';
import { DATABASE_FILE, digestsOf, modulesIn } from '../folder.ts';
import { keepKeys } from '../kept-keys.ts';
import { hasPuzzleInModules, type Material } from '../material.ts';
import { type Act, Store } from '../store.ts';
import { createApp } from './app.ts';
import { randomToken } from './passwords.ts';

const LOCK_FILE = '.mazewright-lock';
const PAGE_FILES = ['contest.js', 'contest.css'];
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000, keepAliveTimeout: 65_000 };

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly acceptChanges?: boolean;
  readonly newSecret?: boolean;
  tell(message: string): void;
}

export interface Serving {
  readonly address: string;
  /** Only when it is new. */
  readonly secret: string | undefined;
  stop(): void;
}

async function filesOf(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of PLAYER_FILES) files.set(name, await readAsset(name));
  for (const name of PAGE_FILES) files.set(name, await readFile(new URL(`contest/${name}`, import.meta.url)));
  for (const part of BOOKLETS) files.set(`${part}.pdf`, await readFile(join(folder, `${part}.pdf`)));
  return files;
}

export async function serve(given: Material, options: ServeOptions): Promise<Serving> {
  const { folder, settings } = given;
  const { host, port, tell } = options;
  const lock = takeLock(join(folder, LOCK_FILE));
  const database = openDatabase(join(folder, DATABASE_FILE), 'write');
  const store = new Store(database);
  const digests = digestsOf(folder);
  const { material, questions } = keepKeys(given, digests, store, (message) => tell(`warning: ${message}`));
  const edition = { settings, questions, digests };
  const acts: Act[] = actsToAdopt(edition, store, options.acceptChanges === true, Date.now());
  await refreshBooklets(material, (message) => tell(`warning: ${message}`));
  const { identity = randomToken(4) } = store.facts;
  const app = createApp({
    ...material,
    ...contestOf(edition, store),
    ...{ identity, tell },
    modules: await readModules(modulesIn(folder).map((path) => join(folder, path))),
    areModulesSecret: hasPuzzleInModules(material),
    files: await filesOf(folder),
    isLocal: isLocalName(host) || host === '::1',
  });
  const server = createServer(TIMEOUTS, getRequestListener(app.fetch));
  const address = await listen(server, [port], host);
  // Only now, so that a start that fails does not use up the one showing of the secret.
  const secret = options.newSecret || !store.facts.secret ? randomToken(12).replace(/.{4}(?!$)/g, '$&-') : undefined;
  if (secret && store.facts.secret) acts.push({ at: Date.now(), kind: 'secret', words: 'Made a new secret' });
  try {
    if (secret || JSON.stringify(edition) !== JSON.stringify(store.facts.edition))
      store.setFacts({ edition, identity, ...(secret && { secret: digestOf(secret) }) }, acts);
  } catch (error) {
    server.close();
    throw error;
  }
  for (const { words } of acts) tell(words);
  const stop = (): void => {
    server.close().closeAllConnections();
    settle(database);
    lock.close();
  };
  return { address, secret, stop };
}
