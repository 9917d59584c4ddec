// The three booklets in a contest's folder, which are made again whenever what they show has changed.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { digestOf, writeFolder } from '../host/safe-folder.ts';
import { writeSafely } from '../host/safe-write.ts';
import { MONO } from '../picture/vector/theme.ts';
import { makeBooklet, type Part } from '../publish/booklet/booklet.ts';
import type { Collection } from '../publish/collection.ts';
import { FontStack } from '../publish/text/font-stack.ts';
import { digestsOf, fontFilesIn, PRACTICE_FOLDER, puzzlesIn } from './folder.ts';
import type { Material } from './material.ts';
import { termsOf, windowInWords } from './terms.ts';

export const BOOKLETS: readonly Part[] = ['instructions', 'puzzles', 'solutions'];
/** Holds a digest of all that the booklets were made from. */
const STAMP_FILE = '.mazewright-booklets';

/** An example is printed solved, so where it is one of the contest's puzzles the practice puzzle stands in. */
function collectionOf({ settings, pieces, practice, types }: Material, warn: Collection['warn']): Collection {
  return { title: settings.title, pieces, types, warn, examples: practice.map(({ puzzle }) => puzzle) };
}

export async function refreshBooklets(material: Material, warn: Collection['warn']): Promise<void> {
  const { folder, settings } = material;
  const { title, paper, notes } = settings;
  const preface = [...notes, ...windowInWords(settings), ...termsOf(settings)];
  const fontFiles = fontFilesIn(folder);
  const sources = [digestsOf(folder), digestsOf(folder, [...puzzlesIn(folder, PRACTICE_FOLDER), ...fontFiles])];
  const stamp = digestOf(JSON.stringify([manifest.version, title, paper, preface, sources]));
  const stampPath = join(folder, STAMP_FILE);
  const areAllThere = [stampPath, ...BOOKLETS.map((part) => join(folder, `${part}.pdf`))].every(existsSync);
  if (areAllThere && readFileSync(stampPath, 'utf8') === stamp) return;
  const collection = collectionOf(material, warn);
  const fonts = await FontStack.open(fontFiles.map((path) => join(folder, path)));
  const files = new Map<string, Uint8Array>();
  for (const part of BOOKLETS) {
    const options = { paper, perPage: 1, theme: MONO, parts: [part], preface };
    files.set(`${part}.pdf`, Buffer.concat(await makeBooklet(collection, options, fonts)));
  }
  await writeFolder(folder, files, []);
  const lacking = fonts.lacking();
  // Booklets with empty boxes are made again each time, since a font may have been installed.
  await writeSafely(stampPath, [lacking ? '' : stamp], []);
  if (lacking) warn(lacking);
}
