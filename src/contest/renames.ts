// Knows a contest's puzzles again when their files have other names, so that each keeps its entries and its number.
import type { Piece } from '../publish/collection.ts';
import type { Digests } from './folder.ts';
import { inOrder, type Question } from './material.ts';
import type { KnownPuzzle, Store } from './store.ts';

export interface Recognised {
  readonly pieces: readonly Piece[];
  readonly questions: readonly Question[];
  /** With those that have been removed, whose entries count again if they come back. */
  readonly known: readonly KnownPuzzle[];
}

/** What two puzzles must share to be the same one, from the surest sign to the weakest. */
const SIGNS: readonly (readonly (keyof KnownPuzzle)[])[] = [
  ['stem', 'content'],
  ['content'],
  ['stem', 'board'],
  ['board'],
  ['stem'],
  ['key'],
];

/** Of a question that is still named after its file. The puzzles of one file have its stem and then -1, -2 and so on. */
function describe({ name, key, keySource: board }: Question, digests: Digests): KnownPuzzle {
  const digestAt = (stem: string): string | undefined =>
    Object.entries(digests).find(([path]) => path.replace(/\.puzzle$/i, '') === stem)?.[1];
  const [, fileStem = name, place] = /^(.*)-(\d+)$/.exec(name) ?? [];
  return { name, stem: name, content: digestAt(name) ?? `${digestAt(fileStem)} ${place}`, board, key };
}

function knownIn({ facts: { known, edition } }: Store): readonly KnownPuzzle[] {
  return known ?? edition?.questions.map((question) => describe(question, edition.digests)) ?? [];
}

/** For each present puzzle, the name under which its entries are kept. */
function namesOf(present: readonly KnownPuzzle[], earlier: readonly KnownPuzzle[]): string[] {
  const names = new Map<KnownPuzzle, string>();
  const unclaimed = new Set(earlier);
  for (const sign of SIGNS)
    for (const puzzle of present.filter((candidate) => !names.has(candidate))) {
      const same = [...unclaimed].find((other) => sign.every((field) => other[field] === puzzle[field]));
      if (!same) continue;
      names.set(puzzle, same.name);
      unclaimed.delete(same);
    }
  // A newcomer may have the stem that another puzzle began with. No stem has a slash.
  const newName = ({ stem }: KnownPuzzle): string =>
    earlier.some(({ name }) => name === stem) ? `${stem}/${earlier.length}` : stem;
  return present.map((puzzle) => names.get(puzzle) ?? newName(puzzle));
}

/** `questions` are those of `pieces`, as the folder has them. */
export function recognise(
  pieces: readonly Piece[],
  questions: readonly Question[],
  digests: Digests,
  store: Store,
): Recognised {
  const earlier = knownIn(store);
  const present = questions.map((question) => describe(question, digests));
  const names = namesOf(present, earlier);
  // Solvers may have printed the booklet, and enter their keys by its numbers.
  const served = store.hasBegun ? (store.facts.edition?.questions ?? []) : [];
  const indexOf = ({ stem }: Piece): number => pieces.findIndex((piece) => piece.stem === stem);
  const numberOf = (piece: Piece): number =>
    served.find(({ name }) => name === names[indexOf(piece)])?.number ?? served.length + 1;
  const ordered = inOrder(pieces.toSorted((one, other) => numberOf(one) - numberOf(other)));
  return {
    pieces: ordered,
    questions: ordered.map((piece, place) => {
      const index = indexOf(piece);
      return { ...questions[index], name: names[index], number: place + 1 };
    }),
    known: [
      ...present.map((puzzle, index) => ({ ...puzzle, name: names[index] })),
      ...earlier.filter(({ name }) => !names.includes(name)),
    ],
  };
}
