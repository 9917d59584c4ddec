// A contest keeps the answer keys that it was first served with, whatever keys a later release would make.
import { basename } from 'node:path';
import { OutOfBudget } from '../base/budget.ts';
import { quote } from '../base/words.ts';
import type { Piece } from '../publish/collection.ts';
import { entryOf } from '../workshop/entries.ts';
import { changesBetween, type Digests, RULES_FOLDER } from './folder.ts';
import { keySourceOf, type Material, type Question, questionsOf } from './material.ts';
import type { Edition, Store } from './store.ts';
import { weaknessOf } from './weak-keys.ts';

const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

/** The stored question for the same puzzle, or for the same place in a file with the same text. */
function storedFor({ puzzle, file = '', stem = '' }: Piece, digests: Digests, stored: Edition): Question | undefined {
  const path = basename(file);
  const place = stem.slice(stemOf(path).length);
  const twins = Object.keys(stored.digests).filter((otherPath) => stored.digests[otherPath] === digests[path]);
  const names = twins.map((twin) => stemOf(twin) + place);
  const source = keySourceOf(puzzle);
  // Only in release 0.1.0, which stored no source, is a question sure to be named after its file.
  return stored.questions.find(({ name, keySource }) => (keySource ? keySource === source : names.includes(name)));
}

const modulesOf = (digests: Digests): Digests =>
  Object.fromEntries(Object.entries(digests).filter(([path]) => path.startsWith(`${RULES_FOLDER}/`)));

/** For each puzzle, the question that it was last served as, unless it has changed since. */
function servedQuestions(
  { pieces, types }: Material,
  digests: Digests,
  stored: Edition | undefined,
): (Question | undefined)[] {
  if (!stored) return [];
  const hasOtherModules = changesBetween(modulesOf(stored.digests), modulesOf(digests)).length > 0;
  return pieces.map((piece) =>
    hasOtherModules && types.includes(piece.puzzle.type) ? undefined : storedFor(piece, digests, stored),
  );
}

/** The material with those keys, for its booklets and pages. A practice puzzle must not teach another kind of key. */
function withKeptKeys(material: Material, served: readonly (Question | undefined)[]): Material {
  const pieces = material.pieces.map((piece, index): Piece => {
    const question = served[index];
    if (!question || question.key === entryOf(piece.puzzle, piece.result)?.key) return piece;
    return { ...piece, result: { ...piece.result, keptEntry: { says: question.says, key: question.key } } };
  });
  const practice = material.practice.map((piece): Piece => {
    const isUnlike = pieces.some(({ puzzle, result }) => puzzle.type === piece.puzzle.type && result.keptEntry);
    return isUnlike ? { ...piece, result: { ...piece.result, keptEntry: null } } : piece;
  });
  return { ...material, pieces, practice };
}

/** `init` has seen to its own puzzles, but not to those of an earlier release, or those put in the folder since. */
function warnOfWeakKey({ puzzle, result }: Piece, { name, key }: Question, warn: (message: string) => void): void {
  try {
    const weakness = weaknessOf(puzzle, result, {});
    if (weakness)
      warn(`the answer key ${quote(key)} of ${name} ${weakness}; "contest init" makes a new contest with sound keys`);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
}

/** The questions to serve, and the material with the same keys. */
export function keepKeys(
  given: Material,
  digests: Digests,
  { facts: { edition }, hasBegun }: Store,
  warn: (message: string) => void,
): { material: Material; questions: Question[] } {
  const served = servedQuestions(given, digests, edition);
  const material = withKeptKeys(given, served);
  const { pieces } = material;
  // Another shape could turn a penalty into a warning, or a right entry into neither.
  const shapes = served.map((question, index) =>
    hasBegun || pieces[index].result.keptEntry ? question?.shape : undefined,
  );
  const questions = questionsOf(pieces, shapes);
  for (const [index, question] of questions.entries()) {
    const { name, key } = question;
    const before = served[index] ?? edition?.questions.find((question) => question.name === name);
    if (before && before.key !== key)
      warn(`with its file as it is now, the answer key of ${name} is ${quote(key)} and no longer ${quote(before.key)}`);
    if (!served[index] || (!hasBegun && pieces[index].result.keptEntry)) warnOfWeakKey(pieces[index], question, warn);
  }
  return { material, questions };
}
