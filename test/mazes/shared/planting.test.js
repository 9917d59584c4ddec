import { describe, expect, test } from 'vitest';
import { check, format, generate, InputError, OutOfBudget, parse, repair } from '../../../src/index.ts';
import { exampleText, file } from '../../support/examples.js';

const SMALL = {
  jigsaw: { set: { 'piece-count': 5 } },
  foursquare: { size: '4x6' },
  epr: { size: '4x6', set: { pairs: 2 } },
  phase: { size: '4x5', set: { 'splitter-count': 1 } },
  'some-assembly': { size: '4x4' },
  fractal: { set: { 'port-count': 4, depth: 2 } },
};
const TYPES = Object.keys(SMALL);
const ON_BOARDS = TYPES.filter((type) => type !== 'fractal');

/** Made, and then read and checked afresh. */
function made(type, options = {}) {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const puzzle = parse(format(generate(type, { seed: 1, onWarning, ...options })));
  const result = check(puzzle);
  expect(result.sound).toBe(true);
  return { puzzle, result, warnings, rows: Object.values(puzzle.blocks)[0] };
}

const small = Object.fromEntries(TYPES.map((type) => [type, once(() => made(type, SMALL[type]))]));

function once(work) {
  const results = [];
  return () => results[0] ?? results[results.push(work()) - 1];
}

const withRows = (puzzle, rows) => format({ ...puzzle, blocks: { [Object.keys(puzzle.blocks)[0]]: rows } });
const lengthWith = ({ puzzle, rows }, rewrite) =>
  check(
    parse(
      withRows(
        puzzle,
        rows.map((row) => row.map(rewrite)),
      ),
    ),
  ).length;

describe.each(TYPES)('%s', (type) => {
  test('is made sound, with its length filled in', () => {
    const { puzzle, result, warnings } = small[type]();
    expect([result.verdict, puzzle.keys.intended, warnings]).toEqual(['unique', String(result.length), []]);
  });

  test('keeps what its template gives', () => {
    const { puzzle, rows } = small[type]();
    // The middle of a lattice's square is no place to fill.
    const isOpen = (row, column) => (row === 1 && column % 2 === 0) || (row === 2 && column === 1);
    const template = rows.map((tokens, row) => tokens.map((token, column) => (isOpen(row, column) ? '_' : token)));
    const from = withRows({ ...puzzle, keys: { ...puzzle.keys, title: 'Kept' } }, template);
    const filled = made(type, { from, seed: 2 });
    expect(filled.puzzle.keys).toMatchObject({ title: 'Kept', intended: puzzle.keys.intended });
    expect(filled.rows.flat()).toEqual(
      template.flat().map((token) => (token === '_' ? expect.not.stringMatching(/_/) : token)),
    );
  });

  test('is mended with one change after one has broken it', () => {
    const { puzzle, rows } = small[type]();
    const tokens = rows.flat();
    const flawed = tokens.flatMap((_, place) => {
      const [row, column] = [place % rows.length, place % rows[place % rows.length].length];
      const token = tokens[(7 * place) % tokens.length];
      // Repair leaves a maze its finishes.
      if (token === 'F') return [];
      const text = withRows(puzzle, rows.with(row, rows[row].with(column, token)));
      try {
        return check(parse(text)).sound ? [] : text;
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    });
    expect(flawed.length).toBeGreaterThan(0);
    for (const text of flawed.slice(0, 4)) {
      const mended = repair(text);
      expect([mended.changes.length, mended.keys, check(parse(mended.text)).sound]).toEqual([1, undefined, true]);
    }
  });
});

test.each(['jigsaw', 'phase', 'some-assembly'])('%s follows from its seed', (type) => {
  expect(made(type, SMALL[type]).puzzle).toEqual(small[type]().puzzle);
  expect(made(type, { ...SMALL[type], seed: 2 }).rows).not.toEqual(small[type]().rows);
});

describe('targets, and the rule that has to matter', () => {
  test('a jigsaw has its pieces, or takes those that are given', () => {
    expect(small.jigsaw().puzzle.keys.pieces).toMatch(/^[ALR]{3,5}( [ALR]{3,5}){4}$/);
    expect(made('jigsaw', { set: { pieces: 'AAL LRR LLA ARRL' } }).puzzle.keys.pieces).toBe('AAL LRR LLA ARRL');
  });

  test('a foursquare gives at most half of its borders', () => {
    const { rows, result } = small.foursquare();
    const inner = rows.slice(1, -1).flatMap((row) => row.slice(1, -1));
    expect(inner.filter((token) => '-|'.includes(token)).length).toBeLessThanOrEqual(result.length);
  });

  test('each pair of an epr maze blocks a short cut', () => {
    const maze = small.epr();
    const crossed = (numbers) => lengthWith(maze, (token) => (numbers.includes(token) ? 'X' : token));
    expect(maze.result.solutions[0].horizontal).toHaveLength(2);
    expect(Math.max(crossed(['1']), crossed(['2']))).toBeLessThan(maze.result.length);
    expect(2 * crossed(['1', '2'])).toBeLessThanOrEqual(maze.result.length);
  });

  test('a phase maze uses its splitters, and a lone beam would be twice as quick', () => {
    const maze = made('phase', { size: '5x5', set: { 'splitter-count': 2 } });
    expect(check(maze.puzzle, { explain: true }).analysis).toMatchObject({ splitters: 2, unusedSplitters: [] });
    expect(2 * lengthWith(maze, (token) => token.replace('*', ''))).toBeLessThanOrEqual(maze.result.length);
  });

  test('blocks of any shape come out of place', () => {
    const { puzzle, result, rows } = made('some-assembly', { size: '4x6', set: { block: '2x3' } });
    expect([puzzle.keys.block, result.solutions[0].blocks.length]).toEqual(['2x3', 4]);
    expect(result.solutions[0].grid).not.toEqual(rows);
  });

  test('a fractal maze has its ports, modules and depth', () => {
    const { puzzle, result } = small.fractal();
    expect([puzzle.keys.ports, puzzle.keys.modules, result.depth]).toEqual(['1 2 3 4', 'A B', 2]);
  });

  test('a fractal maze can be very long, or endless', () => {
    expect(made('fractal', { length: 1e9 }).result.length).toBeGreaterThanOrEqual(1e9);
    expect(made('fractal', { set: { 'port-count': 3, allow: 'infinite' } }).result.verdict).toBe('solvable');
  });

  test('an order without room for the rule to matter is met with a warning', () => {
    const from = file('type: jigsaw / pieces: AA / grid: / S _ _ F');
    expect(made('jigsaw', { from }).warnings).toEqual([expect.stringContaining('little room')]);
  });
});

test.each([
  ['jigsaw', 'rotational', /#/, {}],
  ['foursquare', 'mirror', /[-|]/, { size: '6x6' }],
  ['phase', 'rotational', /\./, SMALL.phase],
  ['some-assembly', 'mirror', /#/, SMALL['some-assembly']],
])('%s can be %s', (type, symmetry, pattern, options) => {
  const shape = made(type, { ...options, symmetry }).rows.map((row) => row.map((token) => pattern.test(token)));
  const mirrored = shape.map((row) => row.toReversed());
  expect(shape.flat()).toContain(true);
  expect(shape).toEqual(symmetry === 'mirror' ? mirrored : mirrored.toReversed());
});

test.each([
  ['some-assembly', 'visit=any'],
  ['phase', 'start=r1c1'],
  ['fractal', 'start-in=any'],
])('%s can have the further goal %s', (type, goal) => {
  expect(made(type, { ...SMALL[type], also: [goal] }).result.also).toMatchObject([{ verdict: 'unique' }]);
});

test.each([
  ['jigsaw', { size: '4x4', set: { 'piece-count': 6 } }, 'will cover at least 18 cells'],
  [
    'jigsaw',
    { from: file('type: jigsaw / pieces: LL / grid: / S _ _ F') },
    'no way to fill this template has a solution',
  ],
  ['foursquare', { size: '5x5' }, 'a multiple of four'],
  ['epr', { size: '3x3', set: { pairs: 5 } }, '5 pairs cannot fit'],
  ['phase', { set: { 'splitter-count': 0 } }, 'at least one splitter'],
  ['phase', { also: ['start=r40c1'] }, 'not on this'],
  ['some-assembly', { size: '5x4' }, 'do not fill'],
  ['fractal', { set: { 'port-count': 3, depth: 7 } }, 'a depth of 7 is too much'],
  ['fractal', { size: '5x5' }, 'port-count'],
  ['fractal', { set: { start: 'outside', finish: 'outside' } }, 'both ends outside'],
  ...ON_BOARDS.map((type) => [type, { size: '4x4', length: 500 }, 'a length of 500 is too much']),
])('%s with %j is refused', (type, options, reason) => {
  const attempt = () => generate(type, { seed: 1, ...options });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(reason);
});

test('an order that is out of reach ends with what was reached', () => {
  const attempt = () => generate('some-assembly', { size: '4x4', length: 59, seed: 1, timeout: 0.2 });
  expect(attempt).toThrow(OutOfBudget);
  expect(attempt).toThrow(/it reached .*draft/);
});

describe('repair', () => {
  test("changes a jigsaw's piece where it stands", () => {
    const text = file('type: jigsaw / // Mind the corner. / pieces:   AA AA / grid: / S... / ###. / ###. / ###F');
    const { changes, text: mended } = repair(text.replace('AA AA', 'AA AAA'));
    expect(changes).toMatchObject([{ block: 'pieces', name: expect.stringMatching(/^piece \d$/) }]);
    expect(mended).toMatch(/^type: jigsaw\n\/\/ Mind the corner.\npieces: {3}[ALR]+ [ALR]+\ngrid:\nS...\n/);
    expect(check(parse(mended)).sound).toBe(true);
  });

  test('can add a terminal to a row of a fractal maze, or a one-way wire', () => {
    const { singles } = repair(exampleText('fractal').replace('6 3 A.2', '6 3'), { all: true });
    expect(singles.map(({ to }) => to)).toEqual(expect.arrayContaining(['3 A.2', expect.stringMatching(/ [<>] /)]));
  });
});
