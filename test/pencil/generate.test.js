import { describe, expect, test } from 'vitest';
import pearlYajilin from '../../examples/rules/pearl-yajilin.mjs';
import { DIFFICULTIES as GRADES } from '../../src/core/making.ts';
import * as library from '../../src/index.ts';
import { file } from '../support/examples.js';

const { check, format, generate, parse } = library;
const analysisOf = (puzzle) => check(puzzle, { explain: true }).analysis;
const turned = (rows) => rows.map((row) => row.toReversed()).toReversed();
const layoutOf = (rows) => rows.map((row) => row.map((text) => text === '.'));
const rewritten = (puzzle, from, to) => parse(format(puzzle).replace(/grid:[^:]*/, (grid) => grid.replace(from, to)));

test('a seed gives the same puzzle again, and another seed another', () => {
  const made = (seed) => generate('masyu', { size: '7x7', seed }).blocks;
  expect(made(5)).toEqual(made(5));
  expect(made(5)).not.toEqual(made(6));
});

test('a seed does not give one solution to each difficulty or to kindred types', () => {
  const loopOf = (name, difficulty) =>
    String(check(generate(name, { size: '7x7', difficulty, seed: 2 })).solutions[0].loop);
  const loops = ['castle-wall', 'castle-wall-masyu'].flatMap((name) => [loopOf(name, 'easy'), loopOf(name, 'medium')]);
  expect(new Set(loops).size).toBe(4);
});

test.each(['slitherlink', 'line-nurikabe', 'country-road'])(
  'a hard %s has two steps that medium cannot make',
  (name) => {
    const { difficulty, path } = analysisOf(generate(name, { size: '8x8', difficulty: 'hard', seed: 2 }));
    expect(difficulty).toBe('hard');
    expect(path.filter(({ grade }) => grade === 'hard').length).toBeGreaterThanOrEqual(2);
  },
);

const stalls = (path) => path.flatMap(({ grade }, index) => (grade === 'easy' ? [] : index));

test.each([
  ['masyu', 'medium'],
  ['akari', 'hard'],
  ['nurikabe', 'medium'],
])('%s, when %s, has a place to begin and a step of its grade before the last fifth', (name, difficulty) => {
  const { path } = analysisOf(generate(name, { size: '8x8', difficulty, seed: 3 }));
  const cellsIn = (steps) => new Set(steps.flatMap(({ cells }) => cells.map(String))).size;
  expect(cellsIn(path.slice(0, stalls(path)[0]))).toBeGreaterThanOrEqual(5);
  expect(cellsIn(path.slice(path.findIndex(({ grade }) => grade === difficulty)))).toBeGreaterThanOrEqual(10);
});

test('each grade has a narrower path than the last, and only extreme has a long what-if', () => {
  const analyses = GRADES.map((difficulty) => analysisOf(generate('masyu', { size: '9x9', difficulty, seed: 1 })));
  expect(analyses.map(({ difficulty }) => difficulty)).toEqual(GRADES);
  const [easy, medium, hard] = analyses.map(({ score }) => score);
  expect([easy < medium, medium < hard]).toEqual([true, true]);
  const isLong = ({ technique, depth }) => technique === 'search' || depth > 6;
  expect(analyses.map(({ path }) => path.some(isLong))).toEqual([false, false, false, true]);
});

test('an easy Akari has few zeros', () => {
  for (const seed of [1, 2, 3]) {
    const numbers = generate('akari', { difficulty: 'easy', seed }).blocks.grid.flat().join('').match(/\d/g);
    expect(numbers.filter((text) => text === '0').length).toBeLessThanOrEqual(numbers.length / 3);
  }
});

test('International Borders has more than two countries', () => {
  const { grid } = generate('international-borders', { size: '9x9', difficulty: 'easy', seed: 1 }).blocks;
  expect(new Set(grid.flat().join('').match(/[a-z]/g)).size).toBeGreaterThan(2);
});

test('a genre whose custom it is has symmetry, unless none is asked for', () => {
  const walls = (symmetry) => layoutOf(generate('akari', { difficulty: 'easy', symmetry, seed: 1 }).blocks.grid);
  expect(turned(walls())).toEqual(walls());
  expect(turned(walls('none'))).not.toEqual(walls('none'));
});

describe('a puzzle for a lesson', () => {
  test.each([
    ['sudoku', '9x9', 'intersection'],
    ['slitherlink', '7x7', 'diagonal 3s'],
    ['slitherlink', '7x7', 'corner counting'],
  ])('of %s %s uses %s', (name, size, needs) => {
    const { path } = analysisOf(generate(name, { size, needs, seed: 1 }));
    expect(path.map(({ technique }) => technique)).toContain(needs);
  });

  test.each([
    [{ needs: 'x-wnig' }, /did you mean x-wing/],
    [{ needs: 'x-wing', difficulty: 'easy' }, /no easy puzzle needs it/],
  ])('is refused for %j', (order, why) => {
    expect(() => generate('sudoku', { ...order, seed: 1 })).toThrow(why);
  });
});

test('a key that is the order of letters has too many to guess', () => {
  expect(check(generate('double-back', { size: '6x6', difficulty: 'easy', seed: 1 })).key).toHaveLength(8);
});

test('symmetry shapes the clues, or the regions where there are any', () => {
  const made = (name, symmetry) => generate(name, { size: '7x7', difficulty: 'easy', symmetry, seed: 1 }).blocks;
  const pearls = layoutOf(made('masyu', 'rotational').grid);
  expect(turned(pearls)).toEqual(pearls);
  const walls = layoutOf(made('akari', 'mirror').grid);
  expect(walls.map((row) => row.toReversed())).toEqual(walls);
  const { regions } = made('country-road', 'rotational');
  const borders = (rows) =>
    rows.map((row, index) => row.map((name, column) => [name === row[column + 1], name === rows[index + 1]?.[column]]));
  expect(borders(turned(regions))).toEqual(borders(regions));
});

test("a variant's own rule is needed, and a hybrid uses both halves", () => {
  const made = (name) => generate(name, { size: '7x7', difficulty: 'easy', seed: 4 });
  const mirrored = made('akari-ex');
  expect(library.verify(rewritten(mirrored, /#[NS][EW]/g, '#'), check(mirrored).solutions[0]).correct).toBe(false);
  const hybrid = made('castle-wall-masyu');
  expect(check(rewritten(hybrid, /[o*]/g, '.')).verdict).toBe('multiple');
  expect(check(rewritten(hybrid, /\b[wb]\S*/g, 'g')).verdict).toBe('multiple');
  const plain = format(made('nonconsecutive-fillomino')).replace('type: nonconsecutive-', 'type: ');
  expect(check(parse(plain)).verdict).toBe('multiple');
});

test('a key of the type is heeded', () => {
  const puzzle = generate('fillomino', { size: '6x6', difficulty: 'easy', set: { 'max-size': 4 }, seed: 1 });
  expect(Math.max(...check(puzzle).solutions[0].numbers.flat())).toBeLessThanOrEqual(4);
});

describe('a template', () => {
  const made = (name, rows) =>
    generate(name, { from: file(`type: ${name} / title: Theme / ${rows}`), difficulty: 'easy', seed: 1 });

  test('keeps its keys, its clues and its empty cells', () => {
    const { keys, blocks } = made(
      'masyu',
      'grid: / * _ _ _ _ _ / _ _ _ _ _ _ / _ _ . . _ _ / _ _ . . _ _ / _ _ _ _ _ _ / _ _ _ _ _ *',
    );
    expect([keys.title, blocks.grid[0][0], blocks.grid[5][5], blocks.grid[2][2], blocks.grid[3][3]]).toEqual([
      'Theme',
      '*',
      '*',
      '.',
      '.',
    ]);
  });

  test('that draws a layout gets a clue in each open place', () => {
    const rows = '_ . _ . _ / . _ . _ . / _ . . . _ / . _ . _ . / _ . _ . _';
    const { grid } = made('slitherlink', `grid: / ${rows}`).blocks;
    expect(grid.map((row) => row.join(' ').replace(/\d/g, '_')).join(' / ')).toBe(rows);
  });

  test('has a black or a white pearl at each place of a layout', () => {
    const diagonals = (row) => Array.from({ length: 10 }, (_, column) => ((row + column) % 4 === 2 ? '_' : '.'));
    const rows = Array.from({ length: 10 }, (_, row) => diagonals(row).join(' ')).join(' / ');
    const { grid } = generate('masyu', { from: file(`type: masyu / grid: / ${rows}`), seed: 1 }).blocks;
    expect(grid.map((row) => row.join(' ').replace(/[o*]/g, '_')).join(' / ')).toBe(rows);
  });

  test('that is too sparse gets further clues, and the warning names them', () => {
    const warnings = [];
    const from = file(`type: masyu / grid: / _ . . . . _${' / . . . . . .'.repeat(5)}`);
    const { grid } = generate('masyu', { from, seed: 1, onWarning: (text) => warnings.push(text) }).blocks;
    const pearls = grid.flatMap((row, down) =>
      row.flatMap((text, right) => (text === '.' ? [] : `r${down + 1}c${right + 1}`)),
    );
    const added = warnings
      .join()
      .split(/adds (?:a clue|clues) at/)[1]
      .match(/r\dc\d/g);
    expect(pearls.toSorted()).toEqual(['r1c1', 'r1c6', ...added].toSorted());
  });

  test('that needs a long what-if is refused, unless extreme is asked for', () => {
    const from = format(generate('masyu', { size: '7x7', difficulty: 'extreme', seed: 1 }));
    expect(() => generate('masyu', { from, seed: 1 })).toThrow(/ask for --difficulty extreme/);
    expect(analysisOf(generate('masyu', { from, difficulty: 'extreme', seed: 1 })).difficulty).toBe('extreme');
  });

  test('may give some of the regions', () => {
    const { regions } = made(
      'country-road',
      `regions: / x x _ _ _ _ / x x _ _ _ _${' / _ _ _ _ _ _'.repeat(4)}`,
    ).blocks;
    expect([regions[0][0], regions[1][1], regions.flat().includes('_')]).toEqual(['x', 'x', false]);
  });
});

test("a setter's own type is made from its rules alone, and uses its own clue", () => {
  const types = pearlYajilin(library);
  const puzzle = generate('pearl-yajilin', { types, size: '7x7', difficulty: 'easy', seed: 1 });
  expect(check(puzzle, { explain: true })).toMatchObject({
    verdict: 'unique',
    key: expect.any(String),
    analysis: { difficulty: 'easy' },
  });
  for (const clue of [/x\d/, /[o*]/, /\d[\^>v<]/]) expect(puzzle.blocks.grid.flat().join(' ')).toMatch(clue);
});

test.each([
  ['liar-slitherlink', { size: '5x6' }, /needs a square board/],
  ['masyu', { size: '1x5' }, /no solution was found/],
  ['akari', { size: '2x2', difficulty: 'hard' }, /no hard 2x2 akari could be made/],
  [
    'slitherlink',
    { from: file('type: slitherlink / grid: / 0 3 0 / _ _ _') },
    /the 0 at r1c1 and the 3 at r1c2 together/,
  ],
])('an order for %s that cannot be met says why', (name, order, why) => {
  expect(() => generate(name, { ...order, seed: 1 })).toThrow(why);
});

describe('a template that leaves little room', () => {
  const open = (count) => ' / _ _ _ _ _ _'.repeat(count);
  const made = (name, rows) => {
    const warnings = [];
    const from = file(`type: ${name} / ${rows}`);
    const puzzle = generate(name, { from, seed: 1, onWarning: (text) => warnings.push(text) });
    expect(check(puzzle).sound).toBe(true);
    return { ...puzzle.blocks, warnings: warnings.join('\n') };
  };

  test('may have a whole line of numbers, one of which must lie', () => {
    expect(made('liar-slitherlink', `grid: / 2 1 2 3 2 1${open(5)}`).grid[0].join('')).toBe('212321');
  });

  test('may give numbers whose regions are still to be cut', () => {
    const { grid } = made('country-road', `regions:${open(6)} / grid: / 3 _ _ _ _ _${open(4)} / _ _ _ _ _ 5`);
    expect([grid[0][0], grid[5][5]]).toEqual(['3', '5']);
  });

  test('may have room for only some of its islands, and names the place that stays empty', () => {
    const { grid, warnings } = made('nurikabe', 'grid: / . . _ / . 1 . / _ . .');
    expect(grid.flat().join('')).toMatch(/^\.\.(1\.1\.\.|\.\.1\.1)\.\.$/);
    expect(warnings).toMatch(/the nearest leaves (r1c3|r3c1) empty$/);
  });
});

test('a board too small for the usual difficulty gets another, unless that one is asked for', () => {
  const warnings = [];
  const order = { size: '1x2', seed: 1, onWarning: (text) => warnings.push(text) };
  expect(check(generate('akari', order)).sound).toBe(true);
  expect(warnings).toEqual([expect.stringMatching(/little room for a medium puzzle/)]);
  expect(() => generate('akari', { ...order, difficulty: 'medium' })).toThrow(/all easier than medium/);
});
