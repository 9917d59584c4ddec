// Brings a contest from its folder on to a port.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PLAYER_FILES, readAsset } from '../../host/assets.ts';
import { serverFor } from '../../host/http.ts';
import { isLocalName, listen } from '../../host/listen.ts';
import { readPublicModule } from '../../host/public-module.ts';
import { digestOf } from '../../host/safe-folder.ts';
import { BOOKLETS, refreshBooklets } from '../booklets.ts';
import { contestOf } from '../contest.ts';
import { openDatabase, settle, takeLock } from '../database.ts';
import { editionOf } from '../edition.ts';
import { DATABASE_FILE, modulesIn } from '../folder.ts';
import { hasPuzzleInModules, type Material } from '../material.ts';
import { Store } from '../store.ts';
import { createApp } from './app.ts';
import { randomToken } from './passwords.ts';
import { endIfMarked, removeMark } from './published.ts';
import { decideOnRestart, type Organiser } from './restart.ts';
import { Timekeeper } from './timekeeper.ts';

const LOCK_FILE = '.mazewright-lock';
const PAGE_FILES = ['contest.js', 'contest.css'];

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly organiser: Organiser;
  readonly newSecret?: boolean;
  tell(message: string): void;
}

export interface Serving {
  readonly address: string;
  /** Only when it is new. */
  readonly secret: string | undefined;
  readonly results: 'public' | 'held' | 'to come';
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
  const { folder } = given;
  const { host, port, organiser, tell } = options;
  const lock = takeLock(join(folder, LOCK_FILE));
  const database = openDatabase(join(folder, DATABASE_FILE), 'write');
  const store = new Store(database);
  const warn = (message: string): void => tell(`warning: ${message}`);
  const { edition, material, known } = editionOf(given, store, warn);
  const contest = contestOf(edition, store);
  endIfMarked(folder, contest, tell);
  const { facts, acts } = await decideOnRestart(contest, organiser, Date.now());
  const timekeeper = new Timekeeper(folder, contest, tell);
  if (await refreshBooklets(material, warn))
    warn('the booklets have been made again, so replace any copies that you have printed');
  const { identity = randomToken(4) } = store.facts;
  const app = createApp({
    ...material,
    ...contest,
    ...{ identity, tell },
    now: () => timekeeper.now(),
    modules: await Promise.all(modulesIn(folder).map((path) => readPublicModule(join(folder, path)))),
    areModulesSecret: hasPuzzleInModules(material),
    files: await filesOf(folder),
    isLocal: isLocalName(host) || host === '::1',
  });
  const server = serverFor(app);
  const address = await listen(server, [port], host);
  // Only now, so that a start that fails does not use up the one showing of the secret.
  const secret = options.newSecret || !store.facts.secret ? randomToken(12).replace(/.{4}(?!$)/g, '$&-') : undefined;
  if (secret && store.facts.secret) acts.push({ at: Date.now(), kind: 'secret', words: 'Made a new secret' });
  try {
    if (secret || acts.length > 0 || JSON.stringify(edition) !== JSON.stringify(store.facts.edition))
      store.setFacts({ ...facts, edition, known, identity, ...(secret && { secret: digestOf(secret) }) }, acts);
    if (!contest.clocks.ending) removeMark(folder);
  } catch (error) {
    server.close();
    throw error;
  }
  for (const { words } of acts) tell(words);
  timekeeper.start();
  const stop = (): void => {
    timekeeper.stop();
    server.close().closeAllConnections();
    settle(database);
    lock.close();
  };
  const { ending, isHeld } = contest.clocks;
  const unpublished = isHeld ? 'held' : 'to come';
  return { address, secret, results: ending ? 'public' : unpublished, stop };
}
