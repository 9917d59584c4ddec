// A setter's own type with clues on sides, and on cages of any shape.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import cagesAndDots from '../../examples/rules/cages-and-dots.mjs';
import * as library from '../../src/index.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { making } from '../../src/studio/engine/making.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { drawingOf } from '../../src/workshop/abilities/drawing.ts';
import { middleOf } from '../support/browser.js';
import { file } from '../support/examples.js';
import { opened } from '../support/penpa.js';

const { check, format, generate, parse, render, repair, verify } = library;
const types = [cagesAndDots(library)];
const text = readFileSync('examples/rules/cages-and-dots.puzzle', 'utf8');
const puzzle = parse(text, { types });
const SOLUTION = ['2143', '1324', '4231', '3412'].map((row) => [...row].map(Number));

test('it has one solution, whose drawing is an answer', () => {
  const { verdict, solutions } = check(puzzle);
  expect([verdict, solutions]).toEqual(['unique', [{ numbers: SOLUTION }]]);
  expect(verify(puzzle, render(puzzle, { format: 'text', solution: solutions[0] })).correct).toBe(true);
});

test('a mistake points at its side, or at the cells of its cage', () => {
  const { mistakes } = verify(puzzle, '1234\n2341\n3412\n4123');
  expect(mistakes.map(({ where, cells }) => where ?? cells.join(' '))).toEqual([
    '0,2 0,3 1,2',
    '2,0 2,1',
    '3,2 3,3',
    'the top of r2c4',
    'the left of r3c3',
  ]);
  expect(mistakes[3].places).toEqual([[2, 7]]);
});

test('checkBoard warns of a clue by its place', () => {
  const warnings = [];
  parse(file('type: cages-and-dots / sides: / +o+ / ... / +.+'), { types, onWarning: (words) => warnings.push(words) });
  expect(warnings).toEqual(['the top of r1c1: a dot on the rim has only one number beside it']);
});

test('the picture has the dots and the cages', () => {
  const { marks } = drawingOf(puzzle.type).picture(puzzle);
  const places = (shape) => marks.flatMap((mark) => (mark.shape === shape ? String(mark.at) : []));
  expect([places('pearl'), places('cage')]).toEqual([
    ['1,2', '2,7', '5,4'],
    ['1,1', '1,5', '5,1', '7,5'],
  ]);
  expect(render(puzzle, { format: 'svg' })).toMatch(/stroke-dasharray.*>9</s);
});

test.each([
  ['a cage', text.replace('9 r1c3', '2 r1c3')],
  ['a side', text.replace('. . . . . . . . .', '. . . . o . o . .')],
])('a wrong clue on %s is repaired in a file that can be read', (_, broken) => {
  expect(check(parse(broken, { types })).verdict).toBe('none');
  const mended = repair(broken, { types });
  expect(check(parse(mended.text, { types })).verdict).toBe('unique');
  expect(mended.text).toMatch(/^type: cages-and-dots\nsides:\n/);
});

test('a template gives the cages, and gets their clues', () => {
  const from = text.replace(/^\d+ r/gm, '_ r');
  const made = generate('cages-and-dots', { types, from, seed: 2 });
  expect(made.blocks.cages.map(([, ...cells]) => cells)).toEqual(puzzle.blocks.cages.map(([, ...cells]) => cells));
  expect(check(parse(format(made), { types })).verdict).toBe('unique');
});

test('Penpa+ gets the cages and the dots, and gives them back', () => {
  const link = format(puzzle, { to: 'penpa' });
  const { killercages, cage, symbol } = opened(link).layer;
  expect(killercages).toEqual([
    [18, 26],
    [20, 21, 28],
    [34, 35],
    [44, 45],
  ]);
  // Round a domino there are six sides, and two joints between its cells.
  expect([Object.keys(cage).length, Object.keys(symbol)]).toEqual([3 * 8 + 12, ['149', '210', '227']]);
  const warnings = [];
  const back = parse(link, { types, type: 'cages-and-dots', onWarning: (words) => warnings.push(words) });
  expect([format(back), warnings]).toEqual([format(puzzle), []]);
  expect(() => format(parse(`${text}5 r1c1 r1c2\n`, { types }), { to: 'penpa' })).toThrow(
    'groups of cells that overlap',
  );
});

describe('the editor', () => {
  const bench = new Workbench(types);
  const { edit, blank } = editing(bench);
  const stroke = (tool, ...spots) => ({ kind: 'stroke', tool, spots, isSecondary: false, isEnded: true });
  const typing = (cell, typed) => ({ kind: 'type', tool: 'Cages', at: middleOf(cell), text: typed });
  const after = (start, ...acts) => acts.reduce((draft, act) => edit(draft, act).state, start);

  test('draws a cage, adds to it, gives it a clue and removes it', () => {
    const start = blank('cages-and-dots');
    const drawn = after(
      start,
      stroke('Cages', middleOf([0, 0]), middleOf([0, 1])),
      stroke('Cages', middleOf([0, 1]), middleOf([1, 1])),
      typing([1, 1], '12'),
    );
    expect(drawn).toBe(`${start}cages:\n12 r1c1 r1c2 r2c2\n`);
    expect(after(drawn, typing([0, 0], ''))).toBe(start);
    expect(edit(drawn, typing([3, 3], '1')).screen.refusal).toBe('r4c4 is in no group; drag over its cells first');
  });

  test('puts a dot on the nearest side, even from within a cell', () => {
    expect(parse(after(text, stroke('=o', [70, 60])), { types }).blocks.sides[3][4]).toBe('o');
  });

  test('keeps the sides and cages that fit a smaller board', () => {
    const { blocks } = parse(after(text, { kind: 'resize', size: '3x3' }), { types });
    expect([blocks.sides.flat().filter((own) => own === 'o').length, blocks.cages.length]).toEqual([2, 2]);
  });

  test('points at the place of a repair', () => {
    const [{ label, spots }] = making(bench, () => {}).repairs(text.replace('9 r1c3', '2 r1c3'));
    expect([label, spots]).toEqual([expect.stringMatching(/^the group of r1c3: 2 → /), [middleOf([0, 2])]]);
  });
});
