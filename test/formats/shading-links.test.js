// The spellings that only Tapa's and Hitori's links have.
import { expect, test } from 'vitest';
import { format, parse } from '../../src/index.ts';

const linkOf = (tail) => `https://puzz.link/p?${tail}`;

test.each([
  ['tapa/4/1/08.9', '0 8 ? 1111'],
  ['tapa/4/1/a9bncsg', '13 113 ???? .'],
  ['tapa/2/1/acd4', '2? 11??'],
  ['hitori/5/1/1z-10@.', '1 35 36 ? .'],
])('%s is the row %s', (tail, row) => {
  const puzzle = parse(linkOf(tail));
  expect(puzzle.blocks.grid).toEqual([row.split(' ')]);
  for (const to of ['puzzlink', 'pzprv3']) expect(parse(format(puzzle, { to })).blocks).toEqual(puzzle.blocks);
});

test('the runs of a Tapa clue may come in any order', () => {
  expect(parse('type: tapa\ngrid:\n31 . ?1\n').blocks.grid).toEqual([['13', '.', '1?']]);
});

test.each([
  ['tapa/1/1/fz', /"fz" is the code of no Tapa clue/],
  ['hitori/2/2/121', /ends early, before its board does/],
  ['hitori/2/1/1-1', /ends early, in the middle of a clue/],
  ['creek/d/1/1/j', /the flag "d" is unknown/],
])('%s is refused', (tail, message) => {
  expect(() => parse(linkOf(tail))).toThrow(message);
});

test('a Tapa clue that puzz.link has no code for is not written', () => {
  expect(() => format(parse('type: tapa\ngrid:\n16 . .\n'), { to: 'puzzlink' })).toThrow(/would lose the clue "16"/);
});
