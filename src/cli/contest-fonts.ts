// A contest keeps the fonts of `--font` in its folder, since its booklets are made again after every change.
import { mkdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import { FONT_FILE, FONTS_FOLDER } from '../contest/folder.ts';
import { writeSafely } from '../host/safe-write.ts';
import { FontStack } from '../publish/text/font-stack.ts';

export interface FontFlags {
  readonly font?: readonly string[];
}

/** Checks the fonts at once, and gives the function that copies them into a contest's folder. */
export async function fontCopier({ font: paths = [] }: FontFlags): Promise<(folder: string) => Promise<void>> {
  await FontStack.open(paths);
  const stray = paths.find((path) => !FONT_FILE.test(path));
  if (stray) throw new InputError(`the font ${printable(stray)}: its name should end in .ttf, .otf or .ttc`);
  return async (folder) => {
    for (const path of paths) {
      await mkdir(join(folder, FONTS_FOLDER), { recursive: true });
      await writeSafely(join(folder, FONTS_FOLDER, basename(path)), [await readFile(path)], []);
    }
  };
}
