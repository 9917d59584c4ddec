// The checked contents of a contest's folder.
import { InputError } from '../base/errors.ts';
import { quote } from '../base/words.ts';
import { type Definition, isType, type Puzzle } from '../core/puzzle-type.ts';
import { fullNameOf } from '../core/variants.ts';
import { variantOf } from '../core/wording.ts';
import { digestOf } from '../host/safe-folder.ts';
import type { LoadedSettings } from '../publish/booklet/design.ts';
import { type Piece, sectionsOf } from '../publish/collection.ts';
import { parseAll } from '../workshop/documents.ts';
import { entryOf } from '../workshop/entries.ts';
import { isSameBoard } from '../workshop/same-board.ts';
import { readEntry } from './keys.ts';
import { withKeys } from './making.ts';
import type { Settings } from './settings.ts';
import { type Shape, shapeOf } from './shapes.ts';

export const USUAL_POINTS = '10';

export interface Material {
  readonly folder: string;
  readonly settings: Settings;
  /** As `inOrder` gives them. */
  readonly pieces: readonly Piece[];
  readonly practice: readonly Piece[];
  /** A setter's own types. */
  readonly types: readonly Definition[];
  readonly booklet: LoadedSettings;
}

/** All that grading needs of a puzzle, as plain data for the database. */
export interface Question {
  /** Of its file when it was first served. Entries are kept under this, whatever its file and number are later. */
  readonly name: string;
  readonly number: number;
  readonly title: string;
  readonly points: number;
  readonly says: string;
  readonly shape: Shape;
  /** As it is printed. */
  readonly key: string;
  readonly normalKey: string;
  /** A digest of what the key is made from. Release 0.1.0 stored none. */
  readonly keySource?: string;
}

/** In the order of the booklets, and each with points. */
export const inOrder = (pieces: readonly Piece[]): Piece[] =>
  [...sectionsOf(pieces).values()]
    .flat()
    .map((piece) =>
      piece.puzzle.keys.points ? piece : { ...piece, puzzle: withKeys(piece.puzzle, { points: USUAL_POINTS }) },
    );

export const hasPuzzleInModules = ({ types, pieces }: Material): boolean =>
  types
    .filter(isType)
    .flatMap(({ example }) => (example ? parseAll(example, { types }) : []))
    .some((found) => !(found instanceof InputError) && pieces.some(({ puzzle }) => isSameBoard(puzzle, found)));

const FOR_THE_SETTER = ['intended', 'locked', 'also'];

/** Of all that a key is made from, so that a new title or other points change no key. */
export function keySourceOf(puzzle: Puzzle): string {
  const { type, keys, blocks } = puzzle;
  const ruleKeys = Object.entries(keys).filter(([name]) => name in type.keys && !FOR_THE_SETTER.includes(name));
  return digestOf(
    JSON.stringify([
      fullNameOf(type),
      ruleKeys.sort(),
      Object.entries(blocks).sort(),
      ...(type.writeRaw?.(puzzle) ?? []),
    ]),
  );
}

/** `shapes` stand in for those that the keys would get now. */
export function questionsOf(pieces: readonly Piece[], shapes: readonly (Shape | undefined)[] = []): Question[] {
  return pieces.map(({ puzzle, result, stem: name = puzzle.type.name }, index) => {
    const entry = entryOf(puzzle, result);
    if (!entry)
      throw new InputError(`no answer key can be made of the solution of ${name}; take it out of the contest`);
    const { says, key } = entry;
    const shape = shapes[index] ?? shapeOf(entry.shape);
    const normalKey = readEntry(key, shape).normal;
    if (normalKey === undefined)
      throw new InputError(`the answer key of ${name} is ${quote(key)}, but its type says that it is ${shape.looks}`);
    if (pieces.slice(0, index).some(({ stem }) => stem === name))
      throw new InputError(`two puzzles go by the name ${name}; rename one of their files`);
    const { title = puzzle.type.variant ? variantOf(puzzle) : puzzle.type.title, points } = puzzle.keys;
    return {
      name,
      number: index + 1,
      title,
      points: Number(points),
      says,
      shape,
      key,
      normalKey,
      keySource: keySourceOf(puzzle),
    };
  });
}
