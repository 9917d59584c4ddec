// The spellings that only the genres of numbers have.
import { describe, expect, test } from 'vitest';
import { check, format, parse, parseAll, verify } from '../../src/index.ts';
import { exampleText, file } from '../support/examples.js';

const ROWS = [
  '5...9....',
  '.....32.6',
  '.....1953',
  '...9...65',
  '..84.57..',
  '39...6...',
  '7435.....',
  '9.68.....',
  '....6...2',
];
const LINE = ROWS.join('');
const GRID = ROWS.map((row) => [...row]);
const linkOf = (text) => format(parse(file(text)), { to: 'puzzlink' }).trim();

describe('a Sudoku on one line', () => {
  test.each([
    `type: sudoku\ngrid:\n${LINE}\n`,
    `type: sudoku\ngrid: ${LINE.replaceAll('.', '0')}\n`,
    `type: sudoku\n${LINE}\n`,
  ])('is a whole grid in %j', (text) => expect(parse(text).blocks.grid).toEqual(GRID));

  test('is a whole puzzle once its type is given, whatever follows it', () => {
    const puzzles = parseAll(`First\n${LINE}\n\n"${LINE}",2.5\r\n${LINE} easy\n`, { type: 'sudoku' });
    expect(puzzles.map(({ blocks }) => blocks.grid)).toEqual([GRID, GRID, GRID]);
    expect(puzzles[0].keys.title).toBe('First');
    expect(() => parse(LINE)).toThrow('--type');
  });

  test('has its faults placed', () => {
    const [short, , odd] = parseAll(`${LINE.slice(1)}\n${LINE}\n${LINE.slice(0, 40)}x${LINE.slice(41)}\n`, {
      type: 'sudoku',
    });
    expect(short).toMatchObject({ line: 1, message: expect.stringContaining('this has 80') });
    expect(odd).toMatchObject({ line: 3, column: 41 });
  });
});

test('a Sudoku whose boxes puzz.link would draw otherwise has no link', () => {
  expect(() => linkOf('type: sudoku / size: 8x8')).toThrow('would lose the boxes');
  expect(() => parse('https://puzz.link/p?sudoku/8/8/zzzj')).toThrow('do not hold each number once');
});

test("a Sudoku's pzprv3 file gives its size once", () => {
  const text = `pzprv3\nsudoku\n4\n1 . . . \n${'. . . . \n'.repeat(7)}`;
  expect(format(parse(text), { to: 'pzprv3' })).toBe(text);
});

test.each([
  ['type: kakuro / top: . 20 4 / left: . 45 / grid: / 3\\19 . . / . . #', 'kakuro/3/2/3jn.A4Z'],
  ['type: easy-as-abc / symbols: A-B / top: B . . / left: . . a', 'easyasabc/3/3/2/2m1i'],
  ['type: ripple-effect / regions: / a a / # b / grid: / 2 . / . .', 'ripple/2/2/8o2i4'],
])('%s has its link', (text, link) => {
  expect(linkOf(text)).toBe(`https://puzz.link/p?${link}`);
  expect(format(parse(`https://puzz.link/p?${link}`))).toBe(format(parse(file(text))));
});

test('a Kakuro link that lacks its last sums is not read as one with fewer', () => {
  expect(() => parse('https://puzz.link/p?kakuro/2/2/n43')).toThrow('ends early');
});

test('a circle in a Nanro file stands for the number of its region', () => {
  const puzzle = parse(file('type: nanro / regions: / a a / a b / grid: / 2 . / . .'));
  const answer = 'pzprv3.1\nnanro\n2\n2\n0\n1\n0 1\n2 .\n. .\n. +\n- +\n';
  expect(verify(puzzle, answer).correct).toBe(true);
  expect(verify(puzzle, answer.replace('- +', '+ +')).correct).toBe(false);
});

test.each(['sudoku', 'kakuro', 'ripple-effect', 'easy-as-abc', 'nanro'])('%s comes back from Penpa+', (name) => {
  const puzzle = parse(exampleText(name));
  const warnings = [];
  const read = parse(format(puzzle, { to: 'penpa' }), { onWarning: (message) => warnings.push(message) });
  expect([read.blocks, warnings]).toEqual([puzzle.blocks, []]);
  expect(check(read).key).toBe(check(puzzle).key);
});
