// The techniques of the genres that shade cells or fill them, each on a small board whose path uses it.
import { expect, test } from 'vitest';
import { check, parse } from '../../../src/index.ts';
import { exampleText, file } from '../../support/examples.js';

const pathOf = (text) => check(parse(text), { explain: true }).analysis.path;

const BOARDS = [
  [
    ['only light', "a number's diagonal"],
    'type: akari / grid: / . . . . . . / 1 . . 0 . 0 / # . . . . . / . 2 . . . . / # # . . 1 . / . . . . . #',
  ],
  [
    ['ways of a number', 'two numbers'],
    'type: akari / grid: / 0 . . 0 . . / # . . . . . / . . . . . 2 / . . . . . . / . 1 . . . . / . . . 1 . 1',
  ],
  [
    ['no long run'],
    'type: aqre / regions: / a b b b c / a a b c c / a a a d d / a e e d d / a e d d d / grid: / 7 0 . . . / . . . . . / . . . . . / . 1 . . . / . . . . .',
  ],
  [['no bend', 'ways of a number'], 'type: choco-banana / grid: / . 6 . . / . . . . / . . 2 . / 1 . 4 .'],
  [
    ['ways of a number'],
    'type: creek / corners: / 0 . . . . 1 / . . 2 2 . . / . 0 . 2 2 . / 0 . . . 2 . / . . . 1 2 2 / . 1 1 . . .',
  ],
  [
    ['two groups'],
    'type: fillomino / grid: / . . 2 . . . 3 / 4 . . . 3 . . / 1 . . 2 . 3 2 / 6 2 . . . . . / . . . . 7 6 . / . . 3 6 . 2 . / . . . . . . .',
  ],
  [['ways to fill a gap'], 'type: fillomino / grid: / . . 6 . . / . 9 4 . 1 / . 9 . . . / . . 5 9 9 / . . . 9 .'],
  [['ways of a group'], 'type: fillomino / grid: / 3 . 3 1 . / . . 2 . . / . . . 8 . / 8 . 1 . 7 / 8 . 8 . .'],
  [
    ['two regions'],
    'type: heyawake / regions: / a a b c d d / a a e c d d / f f e c g g / f f e c h h / i i i i h h / i i i i h h / grid: / 0 . . . 0 . / . . 1 . . . / . . . . . . / . . . . 1 . / 1 . . . . . / . . . . . .',
  ],
  [
    ['no three rooms in a line', 'ways of a region'],
    'type: heyawake / regions: / a b b b b / a b b b b / a c c c d / e c c c d / f f f g g / grid: / . 3 . . . / . . . . . / . 1 . . . / 0 . . . . / 0 . . 0 .',
  ],
  [['placement touches its twin'], 'type: lits / regions: / a b b b b / a b b c b / a b b c c / a b d c c / a a d d d'],
  [['cut cell'], 'type: hitori / grid: / 1 2 4 4 1 / 4 5 2 1 4 / 4 3 4 2 1 / 4 1 4 3 3 / 5 4 4 3 2'],
  [['repeated number', 'sandwich'], 'type: hitori / grid: / 1 4 3 5 3 / 4 3 5 4 1 / 2 2 1 3 4 / 4 1 5 3 3 / 3 4 4 1 1'],
  [
    ['twins'],
    'type: hitori / grid: / 5 2 3 3 6 5 / 3 3 4 2 1 5 / 3 4 2 5 5 2 / 3 5 2 6 2 2 / 1 6 5 3 2 4 / 5 1 3 5 4 2',
  ],
  [['two circles'], 'type: kurotto / grid: / . . . 6 ? / 3 . . . . / . . 5 . . / . . 5 . 5 / . 1 0 . .'],
  [['ways of a circle'], 'type: kurotto / grid: / . 5 . 9 . / . . . . . / . . . ? . / 5 7 . . . / . 2 . . 4'],
  [
    ['no twins'],
    'type: lits / regions: / a a b b c c / a b b b b c / a d d c c c / a d e e c f / a d e e f f / d d d e f f',
  ],
  [
    ['shared cells', 'placement makes a pool', 'ways of a region'],
    'type: lits / regions: / a a a b b b / c a a c b b / c c c c c d / e e e f d d / e f e f f d / e f f f d d',
  ],
  [
    ['domino', 'ways of a region', 'dominoes of a region'],
    'type: norinori / regions: / a a a a a a / a b b a a c / a d d a c c / d d d e e f / g d e e d f / g d d d d f',
  ],
  [
    ['two islands'],
    'type: nurikabe / grid: / . . . . 3 . / 1 . . . . . / . . . . . . / . . . . . . / 4 . 6 . . . / . . . . 3 .',
  ],
  [
    ['finished island', "an island's only way", 'ways of an island'],
    'type: nurikabe / grid: / . . 1 . 5 / . . . . . / . . 5 . . / . . . . . / . . . . .',
  ],
  [
    ['out of reach', 'no pool'],
    'type: nurikabe / grid: / 2 . . . . 5 / . . . . . . / . . 4 . . . / . . . . . 1 / . . . 2 . . / . . . . 1 .',
  ],
  [
    ['no dead end', 'ways of a circle'],
    'type: nurimisaki / grid: / . . . . . . / . . . . . . / . . . . . 5 / ? . . . . . / . . ? . . . / . . . 2 . .',
  ],
  [
    ['no inner corner'],
    'type: shakashaka / grid: / . . . . . . . / . . . 3 . . . / 3 . . . . . . / . . . . . # 2 / . . . . 2 . . / # . . . . . . / . . . . 0 . #',
  ],
  [['slanted side'], 'type: shakashaka / grid: / . . . . . / . . # . . / # . . . . / 1 . . . 1 / . # . . #'],
  [
    ['ways of a region'],
    'type: shimaguni / regions: / a a b c c c / a a b b b b / a d b b b b / e d d f f f / e d f f f f / d d d d d f / grid: / 5 . 2 3 . . / . . . . . . / . . . . . . / . . . 3 . . / . . . . . . / . . . . . .',
  ],
  [
    ['unequal neighbours'],
    'type: shimaguni / regions: / a b b b b c / a a b c c c / a a b b b c / a d b b b c / a d e b b c / a a e f f f / grid: / . 10 . . . 1 / . . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . .',
  ],
  [
    ['ways of a line'],
    'type: snake / marked: r6 c4 / grid: / . . . . . . / * . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . . / top: 3 4 2 4 0 0 / left: 3 3 1 3 2 1',
  ],
  [
    ['ways of a region'],
    'type: star-battle / stars: 1 / regions: / a a a a a a a / a a a b c c a / d d b b b c c / d d d b e e c / d d b b b e c / d f b b b b b / f f f b g g b',
  ],
  [
    ['one star to a 2 × 2'],
    'type: star-battle / stars: 2 / regions: / a a a b b b c c d / a a a b b b c c d / e e f f b c c d d / e f f f g c g d d / e e f f g g g d d / h e f f f f g g d / h e f f f d d d d / h h h h i i i d d / h h h h i i i i d',
  ],
  [
    ['y-wing'],
    'type: sudoku / marked: r8 c7 / grid: / . . . . . 5 3 . 1 / 2 . . . . . . . 6 / . . . . 3 8 2 5 . / . 7 . . 9 . 6 . 5 / . 4 . . . . . 3 . / 3 . 6 . 8 . . 7 . / . 2 1 3 7 . . . . / 9 . . . . . . . 3 / 4 . 3 6 . . . . .',
  ],
  [
    ['rule of 45'],
    'type: sudoku / with: killer-cages / marked: r6 c6 / grid: / . . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . . / cages: / 15 r1c1 r1c2 r2c1 r3c1 r4c1 / 13 r1c3 r1c4 r2c2 r2c3 / 12 r1c5 r2c4 r2c5 / 5 r1c6 r2c6 / 12 r3c2 r3c3 r3c4 / 16 r3c5 r3c6 r4c3 r4c4 r4c5 / 11 r4c2 r5c2 / 20 r4c6 r5c5 r5c6 r6c5 r6c6 / 14 r5c1 r6c1 r6c2 r6c3 / 8 r5c3 r5c4 r6c4',
  ],
  [
    ['ways of a clue'],
    'type: tapa / grid: / 2 . . . . . / . . . . . 3 / . 12 . . . . / . 2 . . . 1 / . . . . . . / . . . . 3 .',
  ],
];

test.each(BOARDS)('a path uses %j', (techniques, text) => {
  expect(pathOf(file(text)).map(({ technique }) => technique)).toEqual(expect.arrayContaining(techniques));
});

test('a Nurikabe mentions every mark, and cites the 2 × 2 rule where it is used', () => {
  const path = pathOf(exampleText('nurikabe'));
  for (const { text, marks } of path) for (const { at } of marks) expect(text).toContain(`r${at[0] + 1}c${at[1] + 1}`);
  expect(path.map(({ technique }) => technique)).toContain('between two islands');
  const pools = path.filter(({ technique }) => technique === 'no pool');
  expect(pools.length).toBeGreaterThan(0);
  for (const { rules } of pools) expect(rules).toContain('No block of 2 × 2 cells is wholly shaded.');
});

test('a hidden single names its row, column or box', () => {
  const texts = pathOf(exampleText('sudoku')).map(({ text }) => text);
  expect(texts.join(' ')).toMatch(/in the box at r\dc\d, only r\dc\d can be \d/);
});
