// The blocks of clues that stand in no cell: margins, corners, sides and groups.
import { describe, expect, test } from 'vitest';
import cagesAndDots from '../../examples/rules/cages-and-dots.mjs';
import * as library from '../../src/index.ts';
import { exampleText, file } from '../support/examples.js';

const { check, format, generate, parse, parseAll, repair, verify } = library;
const types = [cagesAndDots(library)];

const TOWERS = 'type: skyscrapers / top: 3 . 2 / left: . 2 . / right: 1 . .';
const SLANT = 'type: slant / corners: / 1 . . / . 2 0';
const CAGES = 'type: cages-and-dots / size: 2x2 / cages: / 3 r1c1 r1c2';

describe('reading', () => {
  test.each([
    [TOWERS, 'type: skyscrapers / TOP : 3.2 / left: / . / 2 / . / right: / 1 . .'],
    [TOWERS, 'type:,skyscrapers,,, / top:,3,.,2, / left:,.,2,., / right:,1,.,.,'],
    [TOWERS, 'type:;skyscrapers / size:;3x3 / top:;3;;2 / bottom:;;; / left:;;2 / right:;1'],
    [TOWERS, 'type: , skyscrapers / size: , 3x3 / top: , 3 ,  , 2 / left: ,  , 2 / right: , 1'],
    [TOWERS, 'type:\tskyscrapers / top:\t3\t.\t2 / left:\t.\t2\t. / right:\t1\t\t'],
    [TOWERS, 'type:,skyscrapers,, / "top: 3 . 2",,, / left: . 2 .,,, / right: 1 . .,,,'],
    [SLANT, 'type: slant / corners: / 1.. / .20'],
    [SLANT, 'type:,slant, / corners:,, / 1,, / ,2,0'],
    [CAGES, 'type: cages-and-dots / size: 2x2 / cages: / 3: R1C1, r1c2'],
    [CAGES, 'type:,cages-and-dots,, / size:,2x2,, / cages:,,, / 3,r1c1,r1c2, / ,,,'],
  ])('%s is the same as %j', (clean, saved) => {
    expect(format(parse(file(saved), { types }))).toBe(format(parse(file(clean), { types })));
  });

  test.each([
    [
      'type: skyscrapers / top: 3 . 2 / bottom: 1 . / left: . 2 .',
      3,
      12,
      'has 2 places, but top: gives the board 3 columns',
    ],
    [
      'type: skyscrapers / top: 3 . / bottom: 1 . . / left: . 2 .',
      2,
      9,
      'top: has 2 places, but bottom: gives the board 3',
    ],
    [
      'type: tents / top: 1 0 / left: 1 0 / grid: / .T. / ...',
      2,
      9,
      'top: has 2 places, but grid: gives the board 3 columns',
    ],
    [
      'type: tents / top: 1 0 0 / left: 1 0 0 / grid: / .T. / ...',
      3,
      11,
      'but grid: gives the board 2 rows; write one for each',
    ],
    ['type: nonogram / size: 2x2 / top: 1 / left: 1 0', 3, 7, 'but size: gives the board 2 columns'],
    ['type: nonogram / top: 1 1 1 / left: / 1 x / 1', 4, 1, '"1 x" cannot stand in the left:'],
    [
      'type: nonogram / top: 1 1 1 / left: 1 1 / 1',
      4,
      1,
      '"1" cannot go on from left: "1 1"; write all its clues on that line',
    ],
    ['type: nonogram / grid: / ..', 2, 1, 'its clues go under top: and left:'],
    ['type: tents / right: 1 0', 2, 1, 'tents has no right:; its margins are top: and left:'],
    ['type: hashi / grid: / 9.1', 3, 1, '"9" cannot stand in the grid: of hashi; write 1-8'],
    ['type: skyscrapers / top: 3 x 2 / left: . 2 .', 2, 8, '"x" cannot stand in the top:'],
    ['type: skyscrapers / top: 2 1', 2, 1, 'does not show how many rows there are'],
    ['type:,skyscrapers,, / top:,2,1, / left:,2,1,', 2, 1, 'does not show where the board ends'],
    ['type: slant / size: 2x2 / corners: / 1. / .1', 3, 1, 'the grid of corners of a 2x2 board is 3x3'],
    ['type: slant / grid: / 1.', 2, 1, 'its board goes under corners:'],
    ['type: cages-and-dots / size: 2x2 / cages: / r1c1 r1c2', 4, 1, 'write its clue first'],
    ['type: cages-and-dots / size: 2x2 / cages: / 3 r1c1 r1c3', 4, 8, 'is off the board'],
  ])('%s is refused at its place', (text, line, column, message) => {
    expect(parseAll(file(text), { types })).toMatchObject([
      { line, column, message: expect.stringContaining(message) },
    ]);
  });

  test('a margin with an empty end takes its length from the grid', () => {
    const { columns, blocks } = parse(file('type:,skyscrapers, / top:,2, / left:,1, / grid:, / .,. / .,.'));
    expect([columns, blocks.top]).toEqual([2, [['2', '.']]]);
  });

  test('a board with one margin is written with its size', () => {
    const clue = { ...library.numberToken('a count'), site: 'margin', blocks: ['top'] };
    const rule = { says: 'Any.', uses: ['shaded'], tokens: [clue], constrain() {}, check() {} };
    const own = [library.definePencilPuzzle({ name: 'topped', rules: [rule] })];
    const text = file('type: topped / size: 3x2 / top: 1 .');
    expect(format(parse(text, { types: own }))).toBe(text);
  });
});

describe('repair', () => {
  test.each([
    [
      'type:,skyscrapers, / size:,2x2, / top:,2,2 / left:,, / right:,, / bottom:,,',
      'type:,skyscrapers, / size:,2x2, / top:,,2',
    ],
    ['type: slant / corners: / // mine / 1.1 / .1.', 'type: slant / corners: / // mine'],
  ])('keeps the layout of %s', (before, start) => {
    const { text, changes } = repair(file(before));
    expect(text.replace(',.,', ',,').startsWith(file(start))).toBe(true);
    expect([changes.length, text.split('\n').length]).toEqual([1, file(before).split('\n').length]);
    expect(check(parse(text)).verdict).toBe('unique');
  });

  test('adds a margin that the file lacks, in its style', () => {
    const before = file('type:;skyscrapers / size:;2x2 / locked:;r1c1 r1c2 r2c1 / top:;.;.');
    expect(repair(before).text.slice(before.length)).toMatch(/^(bottom|right):;\.;[12]\n$/);
  });

  test('leaves the clues that touch a locked cell', () => {
    const names = (locked) =>
      repair(file(`type: skyscrapers / locked: ${locked} / top: 2 2 / left: . .`), { all: true }).singles.map(
        ({ name }) => name,
      );
    expect(new Set(names('r1c1'))).toEqual(new Set(['the top of column 2']));
    expect(new Set(names('r1c2'))).toEqual(new Set(['the top of column 1']));
  });
});

test.each([
  ['skyscrapers', 'top: _ _ _ _ / left: _ _ 2 _', ({ left, right }) => [left[0][2], ...right[0]].join(''), '2....'],
  ['slant', 'corners: / _ _ _ _ / _ 4 _ _ / _ _ _ _ / . . _ _', ({ corners }) => corners[1][1] + corners[3][0], '4.'],
])('a template of %s is filled round what it has', (type, rows, kept, texts) => {
  const puzzle = generate(type, { from: file(`type: ${type} / ${rows}`), seed: 1 });
  expect([kept(puzzle.blocks), check(puzzle).verdict]).toEqual([texts, 'unique']);
});

test('JSON has a margin as a block of one row', () => {
  const json = JSON.parse(format(parse(exampleText('skyscrapers')), { to: 'json' }));
  expect([json.size, json.top]).toEqual([[5, 5], [['3', '.', '.', '2', '3']]]);
});

test.each([
  ['type: hashi / grid: / 3.2 / ... / 1..', '3===2 / | / | / | / 1'],
  ['type: hashi / grid: / 3.2 / ... / 1..', '3=.=2 / | / . / | / 1'],
  ['type: shikaku / grid: / 2. / .2', 'aa / bb'],
  ['type: shikaku / grid: / 2. / .2', '+---+---+ / | 2     | / +---+---+ / |     2 | / +---+---+'],
  ['type: slant / corners: / 1.. / ...', '╲ ╱'],
])('%s has the typed answer %s', (text, answer) => {
  expect(verify(parse(file(text)), file(answer)).correct).toBe(true);
});
