// Which files a command may replace.
import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { access, constants, open, realpath } from 'node:fs/promises';
import { dirname, sep } from 'node:path';
import { InputError, messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'permission to write it is denied',
  EISDIR: 'this is a folder, where a file is needed',
  ENOSPC: 'the disk is full',
};
const WRITE_BITS = 0o222n;
const BYTES_COMPARED_AT_ONCE = 2 ** 20;

/**
 * Whether the file at `path` is an earlier version of the new one, which lies at `draft`. Before the work there is no
 * draft, and the question is whether it may turn out to be.
 */
export type Recogniser = (path: string, draft?: string) => Promise<boolean>;

export interface Overwrite {
  /** The user's `--force`. Undefined in a command that has no such flag. */
  readonly force?: boolean;
  /** An input that `--force` may replace, since the output is its next version. */
  readonly original?: string;
  /** Left out by a caller that knows the file to be its own. */
  readonly isEarlier?: Recogniser;
  /** What a file is that `isEarlier` rejects, such as "holds something else". */
  readonly objection?: string;
}

/** With big integers, since the inodes of NTFS and of network disks do not fit in a double. */
function statOf(file: string | number): BigIntStats | undefined {
  try {
    return typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Under any name or link, or as the file behind standard input. */
export function isInput(path: string, inputs: readonly string[]): boolean {
  const file = statOf(path);
  if (!file) return false;
  return inputs.some((name) => {
    const input = statOf(name === '-' ? 0 : name);
    return input?.ino === file.ino && input.dev === file.dev;
  });
}

export async function bytesOf(path: string, length: number, position = 0): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(length), position });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

async function areEqual(one: string, other: string): Promise<boolean> {
  for (let position = 0; ; position += BYTES_COMPARED_AT_ONCE) {
    const [first, second] = await Promise.all(
      [one, other].map((path) => bytesOf(path, BYTES_COMPARED_AT_ONCE, position)),
    );
    if (!first.equals(second)) return false;
    if (first.length === 0) return true;
  }
}

export function unwritable(path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (typeof code !== 'string') return error;
  return new InputError(`${printable(path)}: ${REASONS[code] ?? `it cannot be written: ${messageOf(error)}`}`);
}

export function refusal(path: string, objection: string, force: boolean | undefined): InputError {
  const advice = force === undefined ? '' : ' without --force';
  return new InputError(`${printable(path)}: this file ${objection}, and is not written over${advice}`);
}

/** The system lets root write anything, and lets anyone rename over a file, so the mode is what counts. */
async function isReadOnly(path: string, { mode }: BigIntStats): Promise<boolean> {
  if ((mode & WRITE_BITS) === 0n) return true;
  return access(path, constants.W_OK).then(
    () => false,
    () => true,
  );
}

/** Throws if something would be lost by replacing the file with the draft. */
export async function requireReplaceable(path: string, overwrite: Overwrite, draft?: string): Promise<void> {
  const { force, isEarlier, objection = 'holds something else' } = overwrite;
  const existing = statOf(path);
  if (force || !existing?.isFile()) return;
  if (await isReadOnly(path, existing)) throw refusal(path, 'is read-only', force);
  if (!isEarlier || existing.size === 0n) return;
  if (draft !== undefined && (await areEqual(path, draft))) return;
  if (!(await isEarlier(path, draft))) throw refusal(path, objection, force);
}

/** Refuses before the work what would be refused after it. Gives the file that is there now, if any. */
export async function requireWritable(
  path: string,
  inputs: readonly string[],
  overwrite: Overwrite = {},
): Promise<BigIntStats | undefined> {
  const { force, original } = overwrite;
  const existing = statOf(path);
  if (existing?.isDirectory()) throw unwritable(path, { code: 'EISDIR' });
  if (existing && !existing.isFile()) return existing;
  if (isInput(path, inputs)) throw refusal(path, 'is an input', undefined);
  if (original !== undefined && !force && isInput(path, [original])) throw refusal(path, 'is an input', force);
  try {
    await access(`${dirname(existing ? await realpath(path) : path)}${sep}`, constants.W_OK);
    await requireReplaceable(path, overwrite);
  } catch (error) {
    throw unwritable(path, error);
  }
  return existing;
}
