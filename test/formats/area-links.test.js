// The spellings of the genres that divide a board into areas.
import { expect, test } from 'vitest';
import { format, parse } from '../../src/index.ts';
import { file } from '../support/examples.js';

const BOARDS = [
  ['double-choco', 'grid: / g g2 . / ? g? 17', 'dbchoco/3/2/p0g2g..-11'],
  ['spiral-galaxies', 'dots: / +.+.+ / .o... / +.*.+ / ..... / +.+.+', 'tentaisho/2/2/6f'],
  ['spiral-galaxies', 'grid: / # . / dots: / +.+.+ / ...o. / +.+.+', 'tentaisho/2/1/heg'],
  ['five-cells', 'grid: / # 3 . / . ? 0', 'fivecells/3/2/73b.0'],
  ['sashigane', 'grid: / o 16 ?? . / ^ v < >', 'sashigane/4/2/.-10@kghij'],
];

test.each(BOARDS)('%s: %s is the link %s', (type, board, link) => {
  const puzzle = parse(file(`type: ${type} / ${board}`));
  expect(format(puzzle, { to: 'puzzlink' })).toContain(link);
  for (const to of ['puzzlink', 'pzprv3', 'penpa'])
    expect(parse(format(puzzle, { to }), { type }).blocks, to).toEqual(puzzle.blocks);
});

test('a dot on the rim is not dropped from a link', () => {
  const puzzle = parse(file('type: spiral-galaxies / dots: / +.+ / o.. / +.+'));
  expect(() => format(puzzle, { to: 'puzzlink' })).toThrow('a dot on the rim');
});

test('a wrong text among the dots is named with its place', () => {
  const read = () => parse(file('type: spiral-galaxies / dots: / + . + / . x . / + . +'));
  expect(read).toThrow(/"x" cannot stand in dots/);
});
