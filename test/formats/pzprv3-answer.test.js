import { expect, test } from 'vitest';
import { check, format, parse, repair, verify } from '../../src/index.ts';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';
import { exampleText, file } from '../support/examples.js';

const lines = (text) => text.replaceAll('/', '\n');
const solved = (puzzle) => format(puzzle, { to: 'pzprv3', solution: true });

const WITH_GENRES = BUILT_IN_TYPES.filter(({ links }) => links?.genre).map(({ name }) => name);
const VARIANTS = [
  'liar-slitherlink',
  'line-nurikabe',
  'nonconsecutive-fillomino',
  'yajilin-akari',
  'double-back-country-road',
];

test.each([...WITH_GENRES, ...VARIANTS])('a solved %s file is its own answer, and a blank one is not', (type) => {
  const puzzle = parse(exampleText(type));
  const blank = format(puzzle, { to: 'pzprv3' });
  expect(verify(puzzle, solved(puzzle)).correct).toBe(true);
  expect(verify(puzzle, blank).correct).toBe(false);
  expect(parse(solved(puzzle), { type })).toEqual(parse(blank, { type }));
});

test.each(
  [
    ['shading among the clues', 'pzprv3/nurikabe/1/3/2 . #', true],
    ['dots and a title', 'title: Pier/pzprv3/nurikabe/1/3/2 + #', true],
    ['a file in a link', 'pzprv3/nurikabe/1/3/2_+_#', true, 'https://puzz.link/p?'],
    ['too much shading', 'pzprv3/nurikabe/1/3/2 # #', false],
    ['a loop and crosses', 'pzprv3/mashu/2/3/- . ./. . ./1 -1/1 -1/1 1 -1', true],
    ['a loop that branches', 'pzprv3/mashu/2/3/. . ./. . ./1 1/1 1/1 1 1', false],
    ['a shaded cell on the loop', 'pzprv3/yajilin/2/2/. ./. ./# ./. ./1/1/1 1', false],
    ['edges in the first version', 'pzprv3/slither/1/2/3 3/1 0 1/1 1/1 1', true],
    ['helping lines beside the shading', 'pzprv3/outofsight/1/2/4,1 0,1/# ./1', true],
    ['numbers without borders', 'pzprv3/fillomino/1/3/. . 1/2 2[1,3] ./0 0', true],
    ['borders without numbers', 'pzprv3/fillomino/1/5/- . . 2 ./. . . . ./0 1 0 0', false],
    ['closed groups without numbers', 'pzprv3/fillomino/1/5/- . . 2 ./. . . . ./0 0 1 0', true],
    ['a border through a group', 'pzprv3/fillomino/1/4/4 . . 4/. . . ./0 1 0', false],
    ['groups of one size side by side', 'pzprv3/fillomino/1/4/. . . ./. . . ./0 1 0', false],
    ['one column', 'pzprv3/lightup/3/1/#/1/-', true],
  ].map(([name, text, correct, host]) => [name, host ? host + text : lines(text), correct]),
)('%s', (_, text, correct) => {
  expect(verify(parse(text), text).correct).toBe(correct);
});

test.each([
  ['type: masyu / grid: / ...', 'this file is nurikabe, but the puzzle is masyu'],
  ['type: nurikabe / grid: / 2 / . / .', "this file's board is 1x3, but the puzzle's is 3x1"],
  ['type: number-jump / start: r1c1 / grid: / 1F', 'cannot hold an answer to number-jump'],
])('a file is no answer to %s', (text, message) => {
  expect(() => verify(parse(file(text)), lines('pzprv3/nurikabe/1/3/2 . #'))).toThrow(message);
});

test('repair keeps the solution in a file', () => {
  const { text } = repair(file('type: nurikabe / grid: / . 2 .'), { keep: lines('pzprv3/nurikabe/1/3/# 2 .') });
  expect(check(parse(text))).toMatchObject({ verdict: 'unique', solutions: [{ shaded: ['#..'] }] });
});

test('only a unique solution is filled in, and only into this format', () => {
  const puzzle = parse(file('type: nurikabe / grid: / . 2 .'));
  expect(() => solved(puzzle)).toThrow('since the puzzle has several solutions');
  expect(() => format(puzzle, { to: 'puzzlink', solution: true })).toThrow('pzprv3');
});
