import { InputError, type Position } from '../../../base/errors.ts';
import { plain, plural, quote } from '../../../base/words.ts';
import { readWays, writeWays } from '../arrows.ts';
import { type WrittenAnswer, wordsOf } from '../written-answer.ts';
import { type BlockMaze, FINISH, WALL } from './board.ts';
import type { BlockAnswer } from './check.ts';
import { fitBlocks } from './fit.ts';

function readToken(written: string, position?: Position): string {
  const text = plain(written);
  const token = [WALL, FINISH].find((symbol) => symbol === text.toUpperCase()) ?? writeWays(readWays(text) ?? 0);
  if (token) return token;
  throw new InputError(
    `${quote(text)} cannot stand in the grid; write ${WALL}, ${FINISH} or arrows from ^ > v <`,
    position,
  );
}

/** The tokens of the finished grid, if the answer has one. */
function readGrid({ rows, columns, size }: BlockMaze, written: WrittenAnswer): string[] | undefined {
  const looks = `${plural(rows, 'row')}, each a list of ${plural(columns, 'token')}`;
  const lists = written.list('grid', looks);
  if (lists) {
    const isRow = (row: unknown): row is string[] =>
      Array.isArray(row) && row.length === columns && row.every((token) => typeof token === 'string');
    if (lists.length !== rows || !lists.every(isRow)) throw new InputError(`"grid" should be a list of ${looks}`);
    return lists.flat().map((token) => readToken(token));
  }
  const lines = written.paragraph('grid');
  if (!lines) return undefined;
  const tokens = wordsOf(lines).flatMap((word) => (word.text === '/' ? [] : readToken(word.text, word)));
  if (tokens.length === size) return tokens;
  throw new InputError(`the grid has ${plural(tokens.length, 'token')}, and should have ${size}`, lines[0]);
}

export function readBlockAnswer(maze: BlockMaze, written: WrittenAnswer): BlockAnswer {
  const tokens = readGrid(maze, written);
  if (tokens && !written.fields && !written.paragraph('route'))
    throw new InputError(`the grid needs a route beside it, on a line such as "route: r1c1 r1c2"`);
  const route = written.route();
  return tokens ? { tokens, route } : fitBlocks(maze, route);
}
