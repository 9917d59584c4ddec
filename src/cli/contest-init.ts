import { randomInt } from 'node:crypto';
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, messageOf } from '../base/errors.ts';
import { plural, printable } from '../base/words.ts';
import { refreshBooklets } from '../contest/booklets.ts';
import { numbered, RULES_FOLDER, SETTINGS_FILE } from '../contest/folder.ts';
import { type Commission, practiceOf } from '../contest/making.ts';
import { inOrder, questionsOf, USUAL_POINTS } from '../contest/material.ts';
import { settingsText } from '../contest/settings.ts';
import { zooCommissions } from '../contest/zoo.ts';
import { slugOfType } from '../core/variants.ts';
import { runOnThreads } from '../host/pool.ts';
import type { Files } from '../host/safe-folder.ts';
import { writeSafely } from '../host/safe-write.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { format, parse } from '../workshop/documents.ts';
import { isSameBoard } from '../workshop/same-board.ts';
import { loadMaterial } from './contest-folder.ts';
import { type FontFlags, fontCopier } from './contest-fonts.ts';
import { withStrongKeys } from './contest-keys.ts';
import { tell } from './contest-store.ts';
import type { MakingSettings, Outcome } from './contest-worker.ts';
import { gatherSound } from './gather.ts';
import { openReader } from './open-reader.ts';
import { print, raiseStatus, STATUS } from './output.ts';
import { located, type Reader, type ReadingFlags } from './reading.ts';

const LEAST_SAFE_SEED = 1e9;

export interface InitFlags extends ReadingFlags, FontFlags, Required<BudgetOptions> {
  readonly zoo?: boolean;
  readonly seed?: number;
  readonly jobs?: number;
}

/** Says how far it is in lines, since the wait may be minutes and a log should show it too. */
async function* makeAll(commissions: readonly Commission[], flags: InitFlags): AsyncGenerator<Outcome> {
  const { seed = randomInt(2 ** 48 - 1), rules = [], timeout, memory, jobs = availableParallelism() } = flags;
  const settings: MakingSettings = { seed, rules, timeout, memory };
  let count = 0;
  for await (const outcome of runOnThreads<Commission, Outcome>(commissions, {
    worker: new URL('contest-worker.js', import.meta.url),
    settings,
    threads: jobs,
    onProgress: () => {},
    onFailure: ({ path }, error) => ({ path, status: STATUS.badInput, text: messageOf(error) }),
  })) {
    count++;
    if (outcome.status === STATUS.sound) process.stderr.write(`${count}/${commissions.length} ${outcome.path}\n`);
    yield outcome;
  }
}

async function zooFiles(reader: Reader, flags: InitFlags): Promise<Files | undefined> {
  if (flags.seed !== undefined && flags.seed < LEAST_SAFE_SEED)
    tell('warning: whoever guesses this seed can make the same puzzles; for a real contest leave out --seed');
  const files: Files = new Map();
  for await (const { path, status, text, drawing } of makeAll(zooCommissions(reader.registry), flags)) {
    raiseStatus(status);
    if (status !== STATUS.sound) return void tell(`${path}: ${text}`, drawing);
    files.set(path, text);
  }
  return files;
}

async function ownFiles(inputs: readonly string[], reader: Reader, flags: InitFlags): Promise<Files | undefined> {
  const { pieces: sound } = await gatherSound(inputs, reader, flags, false);
  const given = sound && withStrongKeys(sound, flags);
  if (!given) return undefined;
  const pointless = given.filter(({ puzzle }) => !puzzle.keys.points).length;
  if (pointless > 0) tell(`warning: no "points:" in ${plural(pointless, 'puzzle')}; each such gets ${USUAL_POINTS}`);
  const files: Files = new Map();
  const pieces = inOrder(given).map((piece, index) => {
    const { puzzle, stem = slugOfType(puzzle.type) } = piece;
    const path = numbered(stem.replace(/^\d+-(?=.)/, ''), index, given.length);
    const text = format(puzzle);
    const [twin] = [...files].find(([, fileText]) => fileText === text) ?? [];
    if (twin) tell(`warning: ${path} is the same as ${twin}`);
    files.set(path, text);
    return { ...piece, stem: path };
  });
  // What the server would refuse is refused before anything is written.
  questionsOf(pieces);
  const types = [...new Set(pieces.map(({ puzzle }) => puzzle.type))];
  for await (const { path, status, text } of makeAll(types.map(practiceOf), flags)) {
    const made = status === STATUS.sound && parse(text, { types: reader.registry.own });
    if (made && !pieces.some(({ puzzle }) => isSameBoard(puzzle, made))) files.set(path, text);
    else tell(`warning: ${path} is left out${made ? '' : ` (${text})`}; you can put one of your own there`);
  }
  return files;
}

/** Asked before the wait for the puzzles. An empty name is what a script gives for a variable that is not set. */
function requireUnused(folder: string): void {
  if (folder === '') throw new InputError('the name of the folder is empty');
  const refusal = (words: string): InputError => new InputError(located(folder, words, undefined));
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const isFolder = statSync(nearest).isDirectory();
  if (nearest === resolve(folder) && !(isFolder && readdirSync(nearest).every((name) => name.startsWith('.'))))
    throw refusal('a contest needs a new or empty folder');
  if (!isFolder) throw refusal('a file stands where its folder should be');
  try {
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw refusal(`it cannot be written: ${messageOf(error)}`);
  }
}

export async function runInit(folder: string, inputs: readonly string[], flags: InitFlags): Promise<void> {
  const { zoo = false, rules = [] } = flags;
  if (zoo === inputs.length > 0) throw new InputError('after the folder, give either your own puzzles or --zoo');
  requireUnused(folder);
  const copyFonts = await fontCopier(flags);
  const reader = await openReader(flags);
  const files = await (zoo ? zooFiles(reader, flags) : ownFiles(inputs, reader, flags));
  if (!files) return tell('nothing is written');
  for (const [index, path] of [...new Set(rules)].entries())
    files.set(`${RULES_FOLDER}/${index + 1}-${basename(path).replace(/\.\w+$/, '')}.mjs`, readFileSync(path));
  const { timeZone = '' } = Intl.DateTimeFormat().resolvedOptions();
  const title = zoo ? 'Puzzle Zoo' : printable(basename(resolve(folder)));
  files.set(SETTINGS_FILE, settingsText(title, /\/(?!Unknown)/.test(timeZone) ? timeZone : 'UTC'));
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeSafely(join(folder, path), [content], []);
  }
  await copyFonts(folder);
  const material = await loadMaterial(folder, flags);
  if (!material) return;
  await refreshBooklets(material, (message) => tell(`warning: ${message}`));
  const made = `${plural(material.pieces.length, 'puzzle')}, ${material.practice.length} for practice, and three booklets`;
  await print(
    `${folder} has ${made}.\nLook over ${join(folder, SETTINGS_FILE)}, and then run: mazewright contest serve ${folder}\n`,
  );
}
