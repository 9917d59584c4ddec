import { randomBytes } from 'node:crypto';
import { open, realpath, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { type Overwrite, requireReplaceable, requireWritable, unwritable } from './overwrite.ts';

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
async function replace(
  path: string,
  pieces: Pieces,
  mode: number | undefined,
  approve: (draft: string) => Promise<void>,
): Promise<void> {
  const partial = join(dirname(path), `.${basename(path).slice(0, 50)}.${randomBytes(4).toString('hex')}.partial`);
  let signal: NodeJS.Signals | undefined;
  const note = (received: NodeJS.Signals): void => {
    signal = received;
  };
  for (const name of SIGNALS) process.on(name, note);
  try {
    await writeAll(partial, 'wx', pieces, mode, () => signal !== undefined);
    if (!signal) await approve(partial);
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

/** Writes a file whole or not at all, and never over one of the inputs. */
export async function writeSafely(
  path: string,
  pieces: Pieces,
  inputs: readonly string[],
  overwrite: Overwrite = {},
): Promise<void> {
  const existing = await requireWritable(path, inputs, overwrite);
  try {
    // A pipe or a device cannot be replaced.
    if (existing && !existing.isFile()) return await writeAll(path, 'w', pieces);
    const target = existing ? await realpath(path) : path;
    const approve = (draft: string): Promise<void> => requireReplaceable(path, overwrite, draft);
    await replace(target, await begun(pieces), existing && Number(existing.mode), approve);
  } catch (error) {
    throw unwritable(path, error);
  }
}
