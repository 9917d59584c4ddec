// Reads a booklet's settings file, and the logo and the examples that it or the flags name.
import { dirname } from 'node:path';
import { InputError } from '../base/errors.ts';
import { readBytes } from '../host/files.ts';
import type { LoadedSettings } from '../publish/booklet/design.ts';
import { readLogo } from '../publish/booklet/logo.ts';
import { type BookletSettings, NO_EXAMPLES, readBookletSettings } from '../publish/booklet/settings.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { gatherSound } from './gather.ts';
import { located, type Reader } from './reading.ts';

/** An error gets the file's name, and the line if `hasLines`. */
async function readFrom<Value>(
  path: string,
  hasLines: boolean,
  read: (content: Uint8Array) => Value,
): Promise<Awaited<Value>> {
  let content: Uint8Array | undefined;
  try {
    content = await readBytes(path);
    return await read(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(located(path, error.message, content && hasLines ? error : undefined));
  }
}

export const bookletSettingsIn = (path: string): Promise<BookletSettings> =>
  readFrom(path, true, (content) => readBookletSettings(content, dirname(path)));

/** Undefined if an example is not sound, which has then been said. */
export async function loadSettings(
  settings: BookletSettings,
  reader: Reader,
  budget: Required<BudgetOptions>,
  isForced: boolean,
): Promise<LoadedSettings | undefined> {
  const logo = settings.logo === undefined ? undefined : await readFrom(settings.logo, false, readLogo);
  const paths = settings.example?.filter((path) => path !== NO_EXAMPLES) ?? [];
  const { pieces: examples, files } = await gatherSound(paths, reader, budget, isForced);
  return (
    examples && {
      settings,
      logo,
      examples,
      files: [...files, ...(settings.font ?? []), ...(settings.logo ? [settings.logo] : [])],
    }
  );
}
