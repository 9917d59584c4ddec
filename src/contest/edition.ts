// Puts a contest's folder together with what its database remembers: the keys, names and numbers of its puzzles.
import { digestsOf } from './folder.ts';
import { keepKeys } from './kept-keys.ts';
import type { Material } from './material.ts';
import { recognise } from './renames.ts';
import type { Edition, KnownPuzzle, Store } from './store.ts';

export function editionOf(
  given: Material,
  store: Store,
  warn: (message: string) => void,
): { edition: Edition; material: Material; known: readonly KnownPuzzle[] } {
  const digests = digestsOf(given.folder);
  const { material, questions: asInFolder } = keepKeys(given, digests, store, warn);
  const { pieces, questions, known } = recognise(material.pieces, asInFolder, digests, store);
  return { edition: { settings: given.settings, questions, digests }, material: { ...material, pieces }, known };
}
