// The three booklets in a contest's folder, which are made again whenever what they show has changed.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { digestOf, writeFolder } from '../host/safe-folder.ts';
import { writeSafely } from '../host/safe-write.ts';
import type { Part } from '../publish/booklet/booklet.ts';
import { type Design, designOf } from '../publish/booklet/design.ts';
import { Round } from '../publish/booklet/round.ts';
import type { Collection } from '../publish/collection.ts';
import { FontStack } from '../publish/text/font-stack.ts';
import { entryOf } from '../workshop/entries.ts';
import { goalsOf, rulesOf } from '../workshop/presentation.ts';
import { BOOKLET_FILE, digestsOf, fontFilesIn, PRACTICE_FOLDER, puzzlesIn } from './folder.ts';
import type { Material } from './material.ts';
import { termsOf, windowInWords } from './terms.ts';

export const BOOKLETS: readonly Part[] = ['instructions', 'puzzles', 'solutions'];
/** Holds a digest of all that the booklets were made from. */
const STAMP_FILE = '.mazewright-booklets';

/** An example is printed solved, so where it is one of the contest's puzzles the practice puzzle stands in. */
function collectionOf({ settings, booklet, pieces, practice, types }: Material, warn: Collection['warn']): Collection {
  const title = booklet.settings.title ?? settings.title;
  return { title, pieces, types, warn, examples: practice.map(({ puzzle }) => puzzle) };
}

/** In any layout, solvers need the contest's terms and the way to make each key. */
function designFor({ settings, booklet }: Material, preface: readonly string[]): Design {
  const { paper = settings.paper, mono = true, cover = true, answerBoxes = true, notes = [] } = booklet.settings;
  const filledIn = { ...booklet.settings, paper, mono, cover, answerBoxes, notes: [...notes, ...preface] };
  return { ...designOf({ ...booklet, settings: filledIn }), hasAnswerKeys: true };
}

/** By their paths from the folder. */
const bookletFilesOf = ({ folder, booklet }: Material): string[] =>
  existsSync(join(folder, BOOKLET_FILE)) ? [BOOKLET_FILE, ...booklet.files.map((path) => relative(folder, path))] : [];

/** Returns whether it replaced earlier ones that differ, and so may have been printed. */
export async function refreshBooklets(material: Material, warn: Collection['warn']): Promise<boolean> {
  const { folder, settings } = material;
  const { title, paper, notes } = settings;
  const preface = [...notes, ...windowInWords(settings), ...termsOf(settings)];
  const fontFiles = fontFilesIn(folder);
  const others = [...puzzlesIn(folder, PRACTICE_FOLDER), ...fontFiles, ...bookletFilesOf(material)];
  const sources = [digestsOf(folder), digestsOf(folder, others)];
  const entries = material.pieces.map(({ puzzle, result }) => entryOf(puzzle, result));
  const rules = material.pieces.map(({ puzzle }) => goalsOf(puzzle).map(rulesOf));
  const stamp = digestOf(JSON.stringify([manifest.version, title, paper, preface, sources, entries, rules]));
  const stampPath = join(folder, STAMP_FILE);
  const areAllThere = [stampPath, ...BOOKLETS.map((part) => join(folder, `${part}.pdf`))].every(existsSync);
  if (areAllThere && readFileSync(stampPath, 'utf8') === stamp) return false;
  // The PDF writer is slow to load, and most starts of a server draw nothing.
  const { makeBooklet } = await import('../publish/booklet/booklet.ts');
  const round = new Round(collectionOf(material, warn), designFor(material, preface));
  const { font: named = [] } = material.booklet.settings;
  const fonts = await FontStack.open([...named, ...fontFiles.map((path) => join(folder, path))]);
  const files = new Map<string, Uint8Array>();
  for (const part of BOOKLETS) files.set(`${part}.pdf`, Buffer.concat(await makeBooklet(round, [part], fonts)));
  const hasChanged = areAllThere && [...files].some(([path, made]) => !readFileSync(join(folder, path)).equals(made));
  await writeFolder(folder, files, []);
  const lacking = fonts.lacking();
  // Booklets with empty boxes are made again each time, since a font may have been installed.
  await writeSafely(stampPath, [lacking ? '' : stamp], []);
  if (lacking) warn(lacking);
  return hasChanged;
}
