import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { OutOfBudget } from '../base/budget.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { LARGEST_FILE, tooLarge } from '../base/text/decode.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  ENAMETOOLONG: 'there is no such file or folder',
  EACCES: 'permission to read it is denied',
  EISDIR: 'this is a folder, where a file is needed',
};

export function unreadable(error: unknown): Error {
  if (error instanceof InputError || error instanceof OutOfBudget) return error;
  return new InputError(
    REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? `it cannot be read: ${messageOf(error)}`,
  );
}

function requireRoom(bytes: number, most: number): void {
  if (bytes > LARGEST_FILE) throw tooLarge();
  if (bytes > most) throw new OutOfBudget('memory');
}

/** Reads in pieces, since a pipe does not say how long it is. */
function readDescriptor(descriptor: number, most: number): Uint8Array {
  const { size } = fstatSync(descriptor);
  const pieces: Uint8Array[] = [];
  for (let total = 0; ; ) {
    requireRoom(Math.max(size, total), most);
    const piece = Buffer.allocUnsafe(size > 0 ? Math.max(1, size - total) : 2 ** 16);
    const length = readSync(descriptor, piece);
    if (length === 0) return Buffer.concat(pieces);
    pieces.push(piece.subarray(0, length));
    total += length;
  }
}

async function readStandardInput(most: number): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let total = 0;
  for await (const piece of process.stdin) {
    total += piece.length;
    requireRoom(total, most);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** The content of a file, or of standard input for `-`. More than `most` bytes are beyond the memory budget. */
export async function readBytes(path: string, most = LARGEST_FILE): Promise<Uint8Array> {
  try {
    if (path === '-') return await readStandardInput(most);
    const descriptor = openSync(path, 'r');
    try {
      return readDescriptor(descriptor, most);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw unreadable(error);
  }
}

/** What a pattern such as `drafts/*.puzzle` matches, in name order. Windows shells leave that to the program. */
export async function pathsMatching(input: string): Promise<string[]> {
  if (input === '-' || existsSync(input)) return [input];
  const { glob, isDynamicPattern } = await import('tinyglobby');
  const pattern = input.replaceAll(sep, '/');
  if (!isDynamicPattern(pattern)) return [input];
  const paths = await glob(pattern, { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(input) });
  if (paths.length === 0) throw new InputError('there is no such file or folder, and none matches it as a pattern');
  return paths.sort();
}

/** A folder's puzzle files in name order, or else the path itself. */
export function filesAt(path: string): string[] {
  try {
    if (path === '-' || !statSync(path).isDirectory()) return [path];
    // macOS leaves a "._" twin of each file on disks and in archives of other systems.
    const names = readdirSync(path).filter((name) => /\.puzzle$/i.test(name) && !name.startsWith('._'));
    if (names.length === 0) throw new InputError('this folder has no .puzzle files');
    return names.sort().map((name) => join(path, name));
  } catch (error) {
    throw unreadable(error);
  }
}
