// What lies where in a contest's folder.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../host/safe-folder.ts';

export const SETTINGS_FILE = 'contest.txt';
export const BOOKLET_FILE = 'booklet.txt';
export const DATABASE_FILE = 'contest.db';
export const PRACTICE_FOLDER = 'practice';
export const RULES_FOLDER = 'rules';
export const FONTS_FOLDER = 'fonts';
export const FONT_FILE = /\.([to]t[fc]|woff2?)$/i;

/** By their paths in the folder. */
export type Digests = Readonly<Record<string, string>>;

/** A puzzle file's name, which sorts into its place. */
export const numbered = (stem: string, index: number, count: number): string =>
  `${String(index + 1).padStart(Math.max(2, String(count).length), '0')}-${stem}.puzzle`;

function pathsIn(folder: string, part: string, pattern: RegExp): string[] {
  const names = existsSync(join(folder, part)) ? readdirSync(join(folder, part)) : [];
  return names
    .filter((name) => pattern.test(name) && !name.startsWith('._'))
    .sort()
    .map((name) => (part ? `${part}/${name}` : name));
}

export const puzzlesIn = (folder: string, part = ''): string[] => pathsIn(folder, part, /\.puzzle$/i);
export const modulesIn = (folder: string): string[] => pathsIn(folder, RULES_FOLDER, /\.mjs$/i);
export const fontFilesIn = (folder: string): string[] => pathsIn(folder, FONTS_FOLDER, FONT_FILE);

/** Of the files that decide what is asked and what is right. A copy with other line ends is the same file. */
export function digestsOf(folder: string, paths = [...puzzlesIn(folder), ...modulesIn(folder)]): Digests {
  const textOf = (path: string): string => readFileSync(join(folder, path), 'latin1').replace(/\r\n?/g, '\n');
  return Object.fromEntries(paths.map((path) => [path, digestOf(textOf(path))]));
}

/** From the old path to the new, for each file that has only another name. */
function movesBetween(before: Digests, after: Digests): Map<string, string> {
  const arrivals = new Set(Object.keys(after).filter((path) => before[path] !== after[path]));
  const moves = new Map<string, string>();
  for (const [path, digest] of Object.entries(before)) {
    const target = after[path] === digest ? undefined : [...arrivals].find((arrival) => after[arrival] === digest);
    if (target === undefined) continue;
    moves.set(path, target);
    arrivals.delete(target);
  }
  return moves;
}

export const renamesBetween = (before: Digests, after: Digests): string[] =>
  [...movesBetween(before, after)].map(([from, to]) => `${from} is now ${to}`);

/** Other than renames. */
export function changesBetween(before: Digests, after: Digests): string[] {
  const moves = movesBetween(before, after);
  const old = { ...before };
  const fresh = { ...after };
  for (const [from, to] of moves) {
    delete old[from];
    delete fresh[to];
  }
  return [...new Set([...Object.keys(old), ...Object.keys(fresh)])]
    .filter((path) => old[path] !== fresh[path])
    .map((path) => {
      if (!old[path]) return `${path} was added`;
      return `${path} was ${fresh[path] ? 'edited' : 'removed'}`;
    });
}
