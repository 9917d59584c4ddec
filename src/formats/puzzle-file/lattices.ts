import { InputError } from '../../base/errors.ts';
import { formatSize, type Size } from '../../base/grid.ts';
import { readLattice } from '../../base/text/lattice-block.ts';
import { plainRows } from '../../base/text/plain-rows.ts';
import { isBlank, type Row } from '../../base/text/rows.ts';
import { plain } from '../../base/words.ts';
import type { LatticeKey } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { EMPTY, spell, type Token } from '../../core/token.ts';
import { limitOf } from '../size-limit.ts';
import { type Speller, spelled, speller } from '../spelling.ts';
import type { Section } from './sections.ts';

/** A lattice has two places for each row of the board, and one more or less. */
const oddPlace = ({ spans }: LatticeKey): number => (spans === 'nodes' ? -1 : 1);

const placesFor = (key: LatticeKey, { rows, columns }: Size): Size => ({
  rows: 2 * rows + oddPlace(key),
  columns: 2 * columns + oddPlace(key),
});

const boardFor = (key: LatticeKey, { rows, columns }: Size): Size => ({
  rows: (rows - oddPlace(key)) / 2,
  columns: (columns - oddPlace(key)) / 2,
});

export const boardOfLattice = (key: LatticeKey, block: readonly (readonly unknown[])[]): Size =>
  boardFor(key, { rows: block.length, columns: block[0].length });

/** The tokens of a lattice with their places. Without `size` it is as large as it is written, unless an empty rim leaves that open. */
export function scanLattice(
  section: Section,
  key: LatticeKey,
  type: PuzzleType,
  size: Size | undefined,
  mindsRim = true,
): Row[] {
  const tokensAt = (row: number, column: number): readonly Token[] =>
    [key.nodes, key.edges, key.faces ?? []][(row % 2) + (column % 2)];
  return readLattice(section.label, section.lines, {
    size: size && placesFor(key, size),
    boardOf: mindsRim ? (places) => boardFor(key, places) : undefined,
    limit: 2 * type.largest + oddPlace(key),
    tooMany: limitOf(type),
    tabbed: section.tabbed,
    fits: (text, row, column) => plain(text) === EMPTY || spell(tokensAt(row, column), text) !== undefined,
  });
}

/** The board of a lattice that has all its corners written, and so shows where it ends. */
export function outlinedBoard(section: Section, key: LatticeKey, type: PuzzleType): Size | undefined {
  try {
    const rows = scanLattice(section, key, type, undefined, false);
    const isOutlined = rows.every((spans, row) =>
      spans.every(({ text }, column) => row % 2 === 1 || column % 2 === 1 || spell(key.nodes, text) !== undefined),
    );
    return isOutlined && rows.length % 2 === 1 && rows[0].length % 2 === 1 ? boardOfLattice(key, rows) : undefined;
  } catch (error) {
    // It is reported when the block is read.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function readLatticeBlock(section: Section, key: LatticeKey, type: PuzzleType, size?: Size): string[][] {
  const { label, lines } = section;
  const point = key.spans === 'nodes' ? 'node' : 'corner';
  const spellers = [
    speller(key.nodes, `${label.text} at a ${point}`),
    speller(key.edges, `${label.text} between two ${point}s`),
    speller(key.faces ?? [], `${label.text} between four ${point}s`),
  ];
  const spellerAt = (row: number, column: number): Speller => spellers[(row % 2) + (column % 2)];
  const limit = 2 * type.largest + oddPlace(key);
  const isOdd = (rows: readonly (readonly unknown[])[]): boolean => rows.length % 2 === 1 && rows[0].length % 2 === 1;
  // Blank lines and indentation have a meaning in a picture.
  const filled = lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
  const isPlain = !size && filled.every(({ text }) => /^\S/.test(text));
  const quick = isPlain ? spelled(plainRows(filled, limit), spellerAt) : undefined;
  if (quick && isOdd(quick)) return quick;
  const found = scanLattice(section, key, type, size);
  if (found.length > limit) throw new InputError(limitOf(type), found[limit][0]);
  const block = found.map((spans, row) => spans.map((span, column) => spellerAt(row, column)(span.text, span)));
  if (!size) {
    if (block.length === 0) throw new InputError(`${label.text} has no rows`, label);
    if (isOdd(block) && Math.min(block.length, block[0].length) > oddPlace(key)) return block;
    throw new InputError(
      `${label.text} is ${block.length}x${block[0].length} places; each row and column should begin and end with a ${point}, with edges or . between`,
      found[found.length - 1][0],
    );
  }
  const { rows, columns } = placesFor(key, size);
  if (block.length === rows && block.every((row) => row.length === columns)) return block;
  throw new InputError(
    `${label.text} should be ${rows} rows of ${columns} places, a ${point} first and last, for this ${formatSize(size)} board`,
    found.find((row) => row.length !== columns)?.[0] ?? label,
  );
}
