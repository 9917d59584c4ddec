import { randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import { access, constants, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { InputError, messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'permission to write it is denied',
  EISDIR: 'this is a folder, where a file is needed',
  ENOSPC: 'the disk is full',
};

const statOrNothing = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

async function writeAll(
  path: string,
  flags: string,
  pieces: Pieces,
  mode?: number,
  stops = (): boolean => false,
): Promise<void> {
  const file = await open(path, flags, mode);
  try {
    for await (const piece of pieces) {
      if (stops()) return;
      await file.writeFile(piece);
    }
  } finally {
    await file.close();
  }
}

/** Writes beside the file and then renames, so that a failure or an interrupt leaves what was there. */
async function replace(path: string, pieces: Pieces, mode: number | undefined): Promise<void> {
  const partial = join(dirname(path), `.${basename(path).slice(0, 50)}.${randomBytes(4).toString('hex')}.partial`);
  let signal: NodeJS.Signals | undefined;
  const note = (received: NodeJS.Signals): void => {
    signal = received;
  };
  for (const name of SIGNALS) process.on(name, note);
  try {
    await writeAll(partial, 'wx', pieces, mode, () => signal !== undefined);
    if (!signal) await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
    for (const name of SIGNALS) process.off(name, note);
    if (signal) process.kill(process.pid, signal);
  }
}

/** Makes the first piece at once. That may take long, and a signal cannot be heeded meanwhile once it has a listener. */
async function begun(pieces: Pieces): Promise<Pieces> {
  const rest = (async function* () {
    yield* pieces;
  })();
  const first = await rest.next();
  return (async function* () {
    if (!first.done) yield first.value;
    yield* rest;
  })();
}

function unwritable(path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (typeof code !== 'string') return error;
  return new InputError(`${printable(path)}: ${REASONS[code] ?? `it cannot be written: ${messageOf(error)}`}`);
}

/** Refuses before the work what would be refused after it. Gives the file that is there now, if any. */
export async function requireWritable(path: string, inputs: readonly string[]): Promise<Stats | undefined> {
  const existing = await statOrNothing(path);
  for (const input of existing?.isFile() ? await Promise.all(inputs.map(statOrNothing)) : []) {
    if (input && input.ino === existing?.ino && input.dev === existing.dev)
      throw new InputError(`${printable(path)}: this is an input, and is not written over`);
  }
  if (existing?.isDirectory()) throw unwritable(path, { code: 'EISDIR' });
  try {
    if (!existing || existing.isFile())
      await access(`${dirname(existing ? await realpath(path) : path)}${sep}`, constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
  return existing;
}

/** Writes a file whole or not at all, and never over one of the inputs. */
export async function writeSafely(path: string, pieces: Pieces, inputs: readonly string[]): Promise<void> {
  const existing = await requireWritable(path, inputs);
  try {
    // A pipe or a device cannot be replaced.
    if (existing && !existing.isFile()) await writeAll(path, 'w', pieces);
    else await replace(existing ? await realpath(path) : path, await begun(pieces), existing?.mode);
  } catch (error) {
    throw unwritable(path, error);
  }
}
