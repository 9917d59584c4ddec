// The cells of Tents.
import { quote } from '../../../base/words.ts';
import type { CountedCell } from './file-margins.ts';
import { type Body, cellsOf } from './genre.ts';
import { CannotCarry } from './link-reader.ts';

const TREE = 'T';
/** A character below this is a tree and so many blanks. One from here on is only blanks, from 1. */
const FIRST_BLANK = 18;

function writeTrees(tokens: readonly string[]): string {
  const foreign = tokens.find((token) => token !== TREE && token !== '.');
  if (foreign) throw new CannotCarry(`the clue ${quote(foreign)}`);
  const stretches = tokens.join('').match(/[T.]\.{0,17}/g) ?? [];
  return stretches.map((text) => (text.length - 1 + (text[0] === TREE ? 0 : FIRST_BLANK)).toString(36)).join('');
}

export const TREES: Body = {
  carries: ['grid'],
  read(reader, grid) {
    const tokens = grid.map(() => '.');
    let cell = 0;
    while (cell < grid.size && !reader.isDone) {
      const value = reader.number(1, 36);
      if (value < FIRST_BLANK) tokens[cell] = reader.clue(TREE, reader.index - 1);
      cell += 1 + (value % FIRST_BLANK);
    }
    reader.padding += writeTrees(tokens.slice(cell));
    return { grid: grid.toRows(tokens) };
  },
  write: (blocks, grid) => writeTrees(cellsOf(blocks, 'grid', grid)),
};

const WORDS = new Map<string, [token: string, isFilled: boolean]>([
  ['1', [TREE, false]],
  ['A', ['.', true]],
  ['-', ['.', false]],
]);

export const TENT_CELL: CountedCell = {
  read: (word) => WORDS.get(word),
  write(token, isFilled) {
    if (token === TREE) return '1';
    return isFilled ? 'A' : '.';
  },
};
