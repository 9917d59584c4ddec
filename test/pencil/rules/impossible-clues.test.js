// A clue that no answer can meet gets a warning with its place, and not only "no solution".
import { expect, test } from 'vitest';
import { rulesOf, variantOf } from '../../../src/core/wording.ts';
import { check, parse, render } from '../../../src/index.ts';
import { file } from '../../support/examples.js';

function read(text) {
  const warnings = [];
  return [parse(file(text), { onWarning: (warning) => warnings.push(warning) }), warnings];
}

const dots = (count) => '. '.repeat(count);
const sudoku = (given) => `type: sudoku / grid: / ${given} ${dots(5)}${` / ${dots(6)}`.repeat(5)}`;
const kakuro = (sum, cells) => `type: kakuro / grid: / \\${sum} ${dots(cells)}`;
const towers = (count) => `type: skyscrapers / top: ${count} ${dots(5)} / left: ${dots(6)}`;

// Each has the clue that is just possible beside it.
test.each([
  [kakuro(46, 9), kakuro(45, 9), 'r1c1: the sum across is 46, but its run of 9 cells makes 45'],
  [kakuro(18, 2), kakuro(17, 2), 'r1c1: the sum across is 18, but its run of 2 cells makes 3 to 17'],
  [kakuro(5, 3), kakuro(6, 3), 'r1c1: the sum across is 5, but its run of 3 cells makes 6 to 24'],
  [sudoku(7), sudoku(6), 'r1c1: the given is 7, but the numbers go up to 6'],
  [towers(7), towers(6), 'the clue is 7, but its line has 6 cells'],
  [
    'type: nonogram / top: . . . / left: 2+1',
    'type: nonogram / top: . . . / left: 1+?',
    'the clue 2 1 needs 4 cells, but its line has 3',
  ],
  [
    'type: tapa / grid: / . . . / . 55 . / . . .',
    'type: tapa / grid: / . . . / . 7 . / . . .',
    'r2c2: the clue is 5 5, which does not fit into the 8 cells round it',
  ],
  [
    'type: tapa / grid: / 4 . / . .',
    'type: tapa / grid: / 3 . / . .',
    'r1c1: the clue is 4, which does not fit into the 3 cells round it',
  ],
  [
    'type: tents / top: 2 . / left: . / grid: / . T',
    'type: tents / top: 1 . / left: . / grid: / . T',
    'the clue is 2, but its line has 1 cell',
  ],
  [
    'type: hashi / grid: / 3 . ?',
    'type: hashi / grid: / 2 . ?',
    'r1c1: the clue is 3, but this island has room for 2 bridges',
  ],
  [
    'type: ripple-effect / regions: / a a / grid: / 3 .',
    'type: ripple-effect / regions: / a a / grid: / 2 .',
    'r1c1: the given is 3, but its region has 2 cells',
  ],
  [
    'type: battleships / size: 3x3',
    'type: battleships / size: 3x3 / fleet: 3 3',
    'there is no line "fleet:", and the usual fleet 4 3 3 2 2 2 1 1 1 1 does not fit',
  ],
])('%s', (impossible, possible, warning) => {
  const [puzzle, warnings] = read(impossible);
  expect([check(puzzle).verdict, warnings]).toEqual(['none', [expect.stringContaining(warning)]]);
  const [other, none] = read(possible);
  expect([check(other).solutions.length > 0, none]).toEqual([true, []]);
});

test.each([
  `${towers(7)} / with: off-by-one`,
  'type: tents / with: off-by-one / top: 2 . / left: . / grid: / . T',
  'type: tapa / with: off-by-one / grid: / 4 . / . .',
  'type: hashi / with: off-by-one / grid: / 3 . 1',
  `${kakuro(18, 2)} / with: off-by-one`,
])('a number that a twist hides is not warned of: %s', (text) => {
  const [puzzle, warnings] = read(text);
  expect([check(puzzle).solutions.length > 0, warnings]).toEqual([true, []]);
});

test('Battleships without a fleet prints the usual one, in its rules and beside its board', () => {
  const [puzzle] = read('type: battleships / size: 10x10');
  expect(rulesOf(puzzle).join(' ')).toContain(
    '1 ship of 4 cells, 2 ships of 3 cells, 3 ships of 2 cells and 4 ships of 1 cell',
  );
  expect(variantOf(puzzle)).toBe('Battleships (fleet 4 3 3 2 2 2 1 1 1 1)');
  expect(render(puzzle)).toContain('fleet 4 3 3 2 2 2 1 1 1 1');
});
