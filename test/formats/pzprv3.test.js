import fc from 'fast-check';
import { expect, test } from 'vitest';
import { format, InputError, parse, parseAll } from '../../src/index.ts';
import { exampleText, file } from '../support/examples.js';
import { runs } from '../support/runs.js';

const HOST = 'https://puzz.link/p?';
const fileOf = (puzzle, onWarning) => format(puzzle, { to: 'pzprv3', onWarning });
const lines = (text) => text.replaceAll('/', '\n');

const PAIRS = [
  ['slither/f/2/1/3./', 'pzprv3.1/slither/1/2/f/3 -/0 0/0 0 0/0 0/0 0'],
  ['mashu/f/2/1/f', 'pzprv3/mashu/1/2/f/1 2/0'],
  ['yajilin/o/3/1/410.a', 'pzprv3/yajilin/1/3/o/4,1 0,- ./. . ./0 0'],
  ['akari/3/1/.6', 'pzprv3/lightup/1/3/- 1 .'],
  ['nurikabe/3/1/-10g./', 'pzprv3/nurikabe/1/3/16 . -'],
  ['fillomino/t/2/1/1gg', 'pzprv3/fillomino/1/2/t/1 ./. ./X'],
  ['country/2/1/g1g', 'pzprv3/country/1/2/2/0 1/1 ./0/0 0'],
  ['country/e/2/1/g1g', 'pzprv3.2/country/1/2/country_empty/1/1 ./0/0 0'],
  ['doubleback/3/1/o8', 'pzprv3.2/doubleback/1/3/1 1/. * ./0 0/0 0 0'],
  ['castle/3/1/23010.a', 'pzprv3/castle/1/3/3,0,2 0,-,1 ./0 0'],
  ['interbd/3/1/0-21g', 'pzprv3/interbd/1/3/0 33 .'],
];

test.each(PAIRS)('the file of %s is read and written', (link, text) => {
  const puzzle = parse(HOST + link);
  expect(parse(lines(text))).toEqual(puzzle);
  expect(parse(HOST + text.replaceAll(' ', '_'))).toEqual(puzzle);
  expect(fileOf(puzzle).replaceAll(' \n', '\n').trim()).toBe(lines(text));
});

test('a pearl of no colour is read and written', () => {
  const text = lines('pzprv3/mashu/1/3/1 - 2/0 0');
  expect(parse(text).blocks.grid).toEqual([['o', '?', '*']]);
  expect(fileOf(parse(text)).replaceAll(' \n', '\n').trim()).toBe(text);
});

test('missing blocks are empty, and several files may follow each other', () => {
  const found = parseAll(lines('pzprv3/mashu/1/2/1 2/title: Second/pzprv3/nurikabe/1/1/1/---/pzprv3/lightup/1/1'));
  expect(found.map(({ type, keys }) => [type.name, keys.title])).toEqual([
    ['masyu', undefined],
    ['nurikabe', 'Second'],
    ['akari', undefined],
  ]);
});

test('a variant is marked, and is read only with its type', () => {
  const puzzle = parse(exampleText('liar-slitherlink'));
  const warnings = [];
  const text = fileOf(puzzle, (message) => warnings.push(message));
  expect(warnings.join()).toContain('read it back with --type liar-slitherlink');
  expect(() => parse(text)).toThrow('say what it is with --type');
  expect(parse(text, { type: 'liar-slitherlink' }).blocks.grid).toEqual(puzzle.blocks.grid);
});

test.each([
  ['type: fillomino / max-size: 4 / grid: / 1.', 'a pzprv3 file would lose the rule max-size: 4'],
  ['type: castle-wall-masyu / grid: / ? w', 'a pzprv3 file would lose'],
  ['type: akari-ex / grid: / #NE .', 'a pzprv3 file would lose'],
  ['type: number-jump / start: r1c1 / grid: / 1F', 'no genre for number-jump'],
])('%s is not written', (text, message) => {
  expect(() => fileOf(parse(file(text)))).toThrow(message);
});

test.each([
  ['pzprv3/nagenawa/1/1/.', '2:1 the genre "nagenawa" is unknown'],
  ['pzprv3.7/mashu/1/1/.', '1:1 version 7'],
  ['pzprv3/mashu/201/1', '3:1 '],
  ['pzprv3/mashu/1/2/x/. .', '5:1 the flag "x" is unknown'],
  ['pzprv3/mashu/1/2/. 3', '5:3 "3" does not belong here'],
  ['pzprv3/mashu/2/2/. ./.', '6:1 this row should have 2 values'],
  ['pzprv3/yajilin/1/2/. 0,2', '5:3 the number 2 has no arrow'],
  ['pzprv3/nurikabe/1/1/1/1', '6:1 "1" is left over'],
  ['pzprv3/nurikabe/1/1/1/info:{', '6:1 what follows info:'],
])('%s is refused at its place', (text, expected) => {
  const [{ line, column, message }] = parseAll(lines(text));
  expect(`${line}:${column} ${message}`).toContain(expected);
});

test('a damaged file gives puzzles that survive a round trip, or errors', () => {
  const pieces = fc.constantFrom('', ...'0129 .,-#+*X/', 'v:/', 'f/', 'info:', 'info:null', '/pzprv3/', 'TrialData(');
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(3), pieces), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...PAIRS), edits, fc.boolean(), ([, whole], damage, isLink) => {
    const text = damage.reduce(
      (own, [roll, length, piece]) => own.slice(0, roll % own.length) + piece + own.slice((roll % own.length) + length),
      whole,
    );
    for (const found of parseAll(isLink ? HOST + text : lines(text))) {
      if (found instanceof InputError) expect(found.line).toBeGreaterThan(0);
      else if (found.type.name === 'masyu') expect(parse(fileOf(found)).blocks).toEqual(found.blocks);
      else expect(parse(fileOf(found)).blocks.grid).toEqual(parse(format(found, { to: 'puzzlink' })).blocks.grid);
    }
  });
  fc.assert(property, runs(700));
});
