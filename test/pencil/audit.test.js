// A setter's constraints are held against their checks before a puzzle is called unique.
import { describe, expect, test } from 'vitest';
import { UNLIMITED } from '../../src/base/budget.ts';
import { Random } from '../../src/base/random.ts';
import * as library from '../../src/index.ts';
import { suspectsOf } from '../../src/pencil/audit/audit.ts';
import { isTrusted } from '../../src/pencil/core/rule.ts';
import { CATALOGUE } from '../../src/pencil/rules/catalogue.ts';
import { answersOf } from '../../src/pencil/solve/trials.ts';
import { exampleText, typesOf } from '../support/examples.js';
import { boardOf } from '../support/pencil/boards.js';
import { cages, mines, turns } from '../support/pencil/faulty-rules.js';

const { check, definePencilPuzzle, parse, repair } = library;
const read = (text, type) => parse(text, { types: [type] });
const countOf = (text, type) => answersOf(type.ruleSet, boardOf(read(text, type)), 2, UNLIMITED).length;
const gridText = (name, rows) => `type: ${name}\ngrid:\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
const rowsOf = (side, valueAt) =>
  Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, column) => valueAt(row, column)));

/** Random drafts, of which some have one solution and some have more. */
const DRAFTS = {
  mines(random, side = 9) {
    const isMine = rowsOf(side, () => random.chance(33));
    const count = (row, column) =>
      rowsOf(3, (down, across) => isMine[row + down - 1]?.[column + across - 1])
        .flat()
        .filter(Boolean).length;
    const clue = (row, column) => (random.chance(4) ? '?' : count(row, column));
    return gridText(
      'mines',
      rowsOf(side, (row, column) => (isMine[row][column] || random.chance(4) ? '.' : clue(row, column))),
    );
  },
  cages(random) {
    const [rows, columns, digits] = [0, 1, 2].map(() => random.shuffled([0, 1, 2, 3, 4, 5]));
    const at = (row, column) => 1 + digits[(rows[row] + columns[column]) % 6];
    const shapes = [0, 2, 4].flatMap((row) =>
      [0, 3].flatMap((left) => [
        [
          [row, left],
          [row, left + 1],
          [row + 1, left],
        ],
        [
          [row, left + 2],
          [row + 1, left + 2],
          [row + 1, left + 1],
        ],
      ]),
    );
    const lines = shapes.map((cells) =>
      [
        cells.reduce((sum, cell) => sum + at(...cell), 0),
        ...cells.map(([row, column]) => `r${row + 1}c${column + 1}`),
      ].join(' '),
    );
    const givens = rowsOf(6, (row, column) => (random.chance(15) ? at(row, column) : '.'));
    return `${gridText('cages', givens)}cages:\n${lines.join('\n')}\n`;
  },
  turns: (random) =>
    gridText(
      'turns',
      rowsOf(5, () => (random.chance(50) ? 't' : '.')),
    ),
};

function firstDraft(name, isWanted) {
  const random = new Random(1);
  for (let tries = 0; tries < 2000; tries++) {
    const text = DRAFTS[name](random);
    if (isWanted(text)) return text;
  }
  throw new Error('no draft was of use');
}

const FAULTS = [
  ...[
    'misses the last column',
    'misses the first cell',
    'wants a mine at ?',
    'takes ? for 0',
    'is strict from 5',
    'is strict at the rim',
    'is strict from row 8',
    'keeps a corner free',
    'forbids three in a row',
    'limits large boards',
  ].flatMap((fault) => ['certain', 'late', 'hasty'].map((manner) => [mines, fault, manner])),
  ...['stops at 5', 'forbids repeats', 'orders large sums'].map((fault) => [cages, fault, 'certain']),
  ...['forgets a turn', 'shuns the last corner'].map((fault) => [turns, fault, 'late']),
].map(([make, fault, manner]) => ({ name: make.name, make, fault, manner }));

test.each(FAULTS)('$name that $fault, with a $manner check, gets no wrong verdict', ({ name, make, fault, manner }) => {
  const [right, wrong] = [make(library), make(library, fault, manner)];
  const text = firstDraft(name, (draft) => countOf(draft, wrong) < countOf(draft, right));
  expect(() => check(read(text, wrong))).toThrow(/disagrees with itself/);
});

describe('a right rule is not accused', () => {
  test.each([
    ['mines', mines, 'certain'],
    ['mines', mines, 'late'],
    ['mines', mines, 'hasty'],
    ['cages', cages, 'certain'],
    ['turns', turns, 'late'],
  ])('%s, %#', (name, make, manner) => {
    const type = make(library, undefined, manner);
    const text = firstDraft(name, (draft) => countOf(draft, type) === 1);
    expect(check(read(text, type)).verdict).toBe('unique');
  });

  // These bring their layers, derive one, or lean on each other's constraints.
  test.each(['yajilin', 'nurikabe-fillomino', 'akari', 'hashi', 'shikaku', 'sudoku', 'lits', 'nonogram'])(
    "the rules of %s as a setter's own",
    (name) => {
      const { listedRules } = typesOf('pencil').find((type) => type.name === name);
      const rules = listedRules.map((rule) => ({ ...rule, check: (...values) => rule.check(...values) }));
      const type = definePencilPuzzle({ name, rules });
      expect(suspectsOf(type).length).toBeGreaterThanOrEqual(rules.length - 1);
      expect(check(read(exampleText(name), type)).verdict).toBe('unique');
    },
  );
});

test('the error names the rule and the place, and draws the answer', () => {
  const puzzle = read('type: mines\ngrid:\n. 1 .', mines(library, 'keeps a corner free'));
  expect(() => check(puzzle)).toThrowErrorMatchingInlineSnapshot(`
    [RuleError: the rule "A number counts the mines that touch it, and is no mine." disagrees with itself: its check accepts what its constraints refuse at r1c1. This is the answer in dispute:
    ┌───────────┐
    │██!  1     │
    └───────────┘]
  `);
});

test('a fault that the puzzle does not meet is found on a planted board', () => {
  const puzzle = read('type: mines\ngrid:\n0 .', mines(library, 'takes ? for 0'));
  expect(() => check(puzzle)).toThrow(/on a board that was made to try it/);
});

test('the planted boards are tried once for a type', () => {
  const [rule] = mines(library).listedRules;
  const sizes = new Set();
  const watching = {
    ...rule,
    check: (answer, board, report) => sizes.add(board.size) && rule.check(answer, board, report),
  };
  const puzzle = read('type: mines\ngrid:\n0 .', definePencilPuzzle({ name: 'mines', rules: [watching] }));
  check(puzzle);
  expect(sizes.size).toBeGreaterThan(4);
  sizes.clear();
  check(puzzle);
  expect([...sizes]).toEqual([2]);
});

test('an audit that runs out of time gives no verdict', () => {
  const [rule] = mines(library).listedRules;
  const slow = {
    ...rule,
    check(answer, board, report) {
      if (board.size > 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
      rule.check(answer, board, report);
    },
  };
  const puzzle = read('type: mines\ngrid:\n0 .', definePencilPuzzle({ name: 'mines', rules: [slow] }));
  expect(check(puzzle, { timeout: 0.2 })).toMatchObject({ verdict: 'undecided', exhausted: 'time' });
});

test('repair does not rest on faulty constraints', () => {
  expect(() => repair('type: mines\ngrid:\n. 1 . . .', { types: [mines(library, 'keeps a corner free')] })).toThrow(
    /disagrees/,
  );
});

test('built-in rules, and those with a derived check, are not audited', () => {
  expect(
    typesOf('pencil')
      .filter((type) => suspectsOf(type).length > 0)
      .map(({ name }) => name),
  ).toEqual([]);
  expect([...CATALOGUE.values()].filter((kind) => !isTrusted(kind.example()))).toEqual([]);
  const rules = [{ ...mines(library).listedRules[0], check: undefined }];
  expect(suspectsOf(definePencilPuzzle({ name: 'mines', rules }))).toEqual([]);
});
