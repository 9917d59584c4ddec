// Writes a set of files into a folder that may hold others. A record of what was written tells which are ours.
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError, messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import { writeSafely } from './safe-write.ts';

const RECORD = '.mazewright-files';
/** A digest, and a path that cannot lead out of the folder. */
const RECORD_LINE = /^([0-9a-f]{64}) ((?:[a-z]+\/)?[a-z0-9][a-z0-9.-]*)\r?$/gm;

/** By their paths in the folder. */
export type Files = Map<string, string | Uint8Array>;

export const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

async function contentOf(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw new InputError(
      `${printable(path)}: ${code === 'ENOTDIR' ? 'a file stands where its folder should be' : messageOf(error)}`,
    );
  }
}

/** Replaces or removes only files that an earlier run wrote and that nobody has changed since. */
export async function writeFolder(folder: string, files: Files, inputs: readonly string[]): Promise<void> {
  const earlier = [...String((await contentOf(join(folder, RECORD))) ?? '').matchAll(RECORD_LINE)];
  const known = new Set(earlier.map(([, digest, path]) => `${digest} ${path}`));
  const lineOf = async (path: string): Promise<string | undefined> => {
    const content = await contentOf(join(folder, path));
    return content && `${digestOf(content)} ${path}`;
  };
  const fresh = new Map([...files].map(([path, content]) => [path, `${digestOf(content)} ${path}`]));
  const changed: string[] = [];
  for (const [path, line] of fresh) {
    const present = await lineOf(path);
    if (present && present !== line && !known.has(present))
      throw new InputError(
        `${printable(join(folder, path))}: this file was written or changed by someone else, and is not written over; move it away first`,
      );
    if (present !== line) changed.push(path);
  }
  const write = async (path: string, content: string | Uint8Array): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true }).catch((error) => {
      throw new InputError(`${printable(folder)}: it cannot be written: ${messageOf(error)}`);
    });
    await writeSafely(join(folder, path), [content], inputs);
  };
  // Until the end both versions count as ours, so that a run that fails halfway does not block the next.
  await write(RECORD, `${[...new Set([...known, ...fresh.values()])].join('\n')}\n`);
  for (const path of changed) await write(path, files.get(path) ?? '');
  for (const [, , path] of earlier) {
    const isInput = inputs.some((input) => resolve(input) === resolve(folder, path));
    if (!files.has(path) && !isInput && known.has((await lineOf(path)) ?? '')) await rm(join(folder, path));
  }
  await write(RECORD, `${[...fresh.values()].join('\n')}\n`);
}
