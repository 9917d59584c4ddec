import type { Edit } from '../../../core/making.ts';
import { type JigsawMaze, nameOf } from './check.ts';

const LETTERS = [...'ALR'];

/** The other pieces that are one cell away: with a letter changed, and then with one taken out or put in. */
function neighboursOf(piece: string): string[] {
  const letters = [...piece];
  const words = [
    ...letters.flatMap((_, index) => LETTERS.map((letter) => letters.with(index, letter))),
    ...(letters.length > 1 ? letters.map((_, index) => letters.toSpliced(index, 1)) : []),
    ...[...letters, ''].flatMap((_, index) => LETTERS.map((letter) => letters.toSpliced(index, 0, letter))),
  ].map((word) => word.join(''));
  const byName = new Map(words.map((word) => [nameOf(word), word]));
  byName.delete(nameOf(piece));
  return [...byName.values()];
}

export const pieceEdits = ({ keys: { pieces } }: JigsawMaze): Edit[] =>
  pieces.map((piece, column) => ({
    block: 'pieces',
    row: 0,
    column,
    values: neighboursOf(piece),
    name: `piece ${column + 1}`,
  }));
