// Writes a set of files into a folder that may hold others. A record of what was written tells which are ours.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import { isInput, refusal, requireReplaceable, requireWritable } from './overwrite.ts';
import { writeSafely } from './safe-write.ts';

const RECORD = '.mazewright-files';
/** A digest, and a path that cannot lead out of the folder. */
const RECORD_LINE = /^([0-9a-f]{64}) ((?:[a-z]+\/)?[a-z0-9][a-z0-9.-]*)\r?$/gm;

/** By their paths in the folder. */
export type Files = Map<string, string | Uint8Array>;

export const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** Undefined if there is no such file. */
export async function contentAt(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    if (code === 'ENOTDIR') throw new InputError(`${printable(dirname(path))}: a file stands where a folder is needed`);
    throw new InputError(`${printable(path)}: ${messageOf(error)}`);
  }
}

/** For each path, the digests that count as ours. There are two after a run that failed halfway. */
export type Written = Map<string, Set<string>>;

export async function writtenIn(folder: string): Promise<Written> {
  const record = String((await contentAt(join(folder, RECORD))) ?? '');
  const written: Written = new Map();
  for (const [, digest, path] of record.matchAll(RECORD_LINE))
    written.set(path, (written.get(path) ?? new Set<string>()).add(digest));
  return written;
}

const recordOf = (...parts: readonly Written[]): string => {
  const lines = parts.flatMap((part) =>
    [...part].flatMap(([path, digests]) => [...digests].map((digest) => `${digest} ${path}\n`)),
  );
  return [...new Set(lines)].join('');
};

export const isAsWritten = (written: Written, path: string, content: Uint8Array): boolean =>
  written.get(path)?.has(digestOf(content)) === true;

export function changedByOthers(path: string, force: boolean | undefined): InputError {
  return refusal(path, 'was written or changed by someone else', force);
}

export interface FolderOptions {
  /** The user's `--force`. Undefined in a command that has no such flag. */
  readonly force?: boolean;
  /** Paths of earlier runs that stay as they are. */
  readonly kept?: ReadonlySet<string>;
  warn?(message: string): void;
}

/**
 * Replaces or removes only files that an earlier run wrote and that nobody has changed since. Whatever is refused is
 * refused before anything is written.
 */
export async function writeFolder(
  folder: string,
  files: Files,
  inputs: readonly string[],
  { force, kept, warn }: FolderOptions = {},
): Promise<void> {
  const earlier = await writtenIn(folder);
  const fresh: Written = new Map([...files].map(([path, content]) => [path, new Set([digestOf(content)])]));
  const changed: string[] = [];
  for (const path of files.keys()) {
    const full = join(folder, path);
    const present = await contentAt(full);
    if (present && isAsWritten(fresh, path, present)) continue;
    changed.push(path);
    if (existsSync(dirname(full))) await requireWritable(full, inputs, { force });
    if (!present || isAsWritten(earlier, path, present)) continue;
    if (!force) throw changedByOthers(full, force);
    warn?.(`${printable(full)} was written or changed by someone else, and is replaced`);
  }
  const removed: string[] = [];
  for (const [path, digests] of earlier) {
    if (files.has(path)) continue;
    if (kept?.has(path)) {
      fresh.set(path, digests);
      continue;
    }
    const full = join(folder, path);
    const present = await contentAt(full);
    if (!present || isInput(full, inputs)) continue;
    if (isAsWritten(earlier, path, present)) removed.push(full);
    else warn?.(`${printable(full)} is no longer needed, but was changed by someone else, and so is not removed`);
  }
  for (const path of removed) await requireReplaceable(path, { force });
  const write = async (path: string, content: string | Uint8Array): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true }).catch((error) => {
      throw new InputError(`${printable(folder)}: it cannot be written: ${messageOf(error)}`);
    });
    await writeSafely(join(folder, path), [content], inputs, { force });
  };
  // Until the end both versions count as ours, so that a run that fails halfway does not block the next.
  await write(RECORD, recordOf(earlier, fresh));
  for (const path of changed) await write(path, files.get(path) ?? '');
  for (const path of removed) await rm(path);
  await write(RECORD, recordOf(fresh));
}
