import { expect, test } from 'vitest';
import { format, parse } from '../../src/index.ts';

const link = (rest) => `https://puzz.link/p?${rest}`;

test.each([
  ['simpleloop/3/2/g0', '# . . . . .'],
  ['balance/3/2/01g89-11', 'w b . w4 b4 b8'],
  ['firefly/3/2/42a1.0.b', '2> . ?^ o . .'],
  ['geradeweg/f/3/2/2.j', '2 ? . . . .'],
])('%s has its clues, and is written again as it was', (rest, clues) => {
  const puzzle = parse(link(rest));
  expect(puzzle.blocks.grid.flat().join(' ')).toBe(clues);
  expect(format(puzzle, { to: 'puzzlink' }).trim()).toBe(link(rest));
});

test('a 0 in a Geradeweg link is a question mark, as puzz.link takes it', () => {
  expect(parse(link('geradeweg/2/2/0i')).blocks.grid[0][0]).toBe('?');
});

test('a firefly with a number and no dot is refused', () => {
  expect(() => parse(link('firefly/2/2/03c'))).toThrow(/number 3 has no dot/);
});

test('fireflies keep their dots and numbers through Penpa+', () => {
  const puzzle = parse('type: firefly\ngrid:\n?> 12< o\n0^ ?v 3v\n');
  expect(parse(format(puzzle, { to: 'penpa' })).blocks.grid).toEqual(puzzle.blocks.grid);
});
