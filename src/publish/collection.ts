// What a booklet or a site is made of.
import { InputError } from '../base/errors.ts';
import type { Definition, Puzzle } from '../core/puzzle-type.ts';
import { exampleText } from '../host/examples.ts';
import { parseAll } from '../workshop/documents.ts';
import { exampleFor } from '../workshop/example.ts';
import type { CheckResult } from '../workshop/verdict.ts';

export interface Solved {
  readonly puzzle: Puzzle;
  readonly result: CheckResult;
}

export interface Piece extends Solved {
  /** The name of its file without the extension, if it has one, and its number if that holds several. */
  readonly stem?: string;
  /** The path of that file. */
  readonly file?: string;
  /** Whether the file holds other puzzles too. */
  readonly hasSiblings?: boolean;
}

export interface Collection {
  readonly title: string;
  readonly pieces: readonly Piece[];
  /** A setter's own types. */
  readonly types: readonly Definition[];
  /** These stand in where a type's own example does not fit. */
  readonly examples?: readonly Puzzle[];
  warn(message: string): void;
}

/** For a collection that is given no title, from those of its puzzles. */
export const defaultTitle = (titles: readonly (string | undefined)[]): string =>
  (titles.length === 1 && titles[0]) || 'Puzzles';

export function groupBy<Item, Name>(items: readonly Item[], nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const groups = new Map<Name, Item[]>();
  for (const item of items) if (!groups.get(nameOf(item))?.push(item)) groups.set(nameOf(item), [item]);
  return groups;
}

/** The solved example that goes with a puzzle's rules, or with those of one of its goals. */
export function exampleOf(puzzle: Puzzle, { types, pieces, examples = [], warn }: Collection): Solved | undefined {
  const text = exampleText(puzzle.type);
  const puzzles = text ? parseAll(text, { types }).flatMap((read) => (read instanceof InputError ? [] : read)) : [];
  const secrets = pieces.map((piece) => piece.puzzle);
  const example = exampleFor(puzzle, { candidates: [...puzzles, ...examples], secrets, types, warn });
  // It must not teach another kind of answer key than the puzzles ask for.
  const isUnlike = pieces.some((piece) => piece.puzzle.type === puzzle.type && piece.result.keptEntry);
  return example && isUnlike ? { ...example, result: { ...example.result, keptEntry: null } } : example;
}

/** Puzzles keep their order within each section, and the sections that of their first puzzles. */
export const sectionsOf = (pieces: readonly Piece[]): Map<string | undefined, Piece[]> =>
  groupBy(pieces, ({ puzzle }): string | undefined => puzzle.keys.section);
