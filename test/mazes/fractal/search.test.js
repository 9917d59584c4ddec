import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, parse, verify } from '../../../src/index.ts';
import { exampleText } from '../../support/examples.js';
import { doublingFractal, fractalText, randomFractal, searchUnfolded } from '../../support/fractals.js';
import { runs } from '../../support/runs.js';

const DEEPEST = 6;
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const mazes = (keys, hasOneWay) =>
  fc
    .tuple(fc.noBias(fc.nat()), fc.integer({ min: 2, max: 5 }), fc.integer({ min: 1, max: 2 }))
    .map((parts) => randomFractal(...parts, keys, hasOneWay));
const checked = (maze, options) => check(parse(fractalText(maze)), { maxSolutions: 1000, ...options });

test('has a sound example, in its clean form', () => {
  const puzzle = parse(exampleText('fractal'));
  expect(check(puzzle)).toMatchObject({ verdict: 'unique', sound: true, shortCut: false });
  expect(format(puzzle)).toBe(exampleText('fractal'));
});

test.each([
  '',
  'start: outside',
  'finish: outside',
  'start: outside\nfinish: outside',
  'finish: - 2',
  'start: outside\nfinish: 1 -',
])('with "%s", agrees with the unfolded maze', (keys) => {
  let deep = 0;
  const property = fc.property(mazes(keys), (maze) => {
    const { solutions, depth } = checked(maze);
    const starts = keys.includes('start') ? maze.ports : ['+'];
    const finishes = keys.includes('finish: outside') ? maze.ports : (keys.split('finish: ')[1] ?? '-').split(' ');
    const isFinish = (address, start) => finishes.includes(address) && address !== start;
    const unfolded = (levels) => searchUnfolded(maze, levels, starts, isFinish);
    if (solutions.some(({ depths }) => Math.max(...depths) > DEEPEST)) return;
    expect(sorted(solutions)).toEqual(sorted(unfolded(DEEPEST)));
    if (depth === undefined) return;
    expect([unfolded(depth - 1).length > 0, unfolded(depth).length > 0]).toEqual([false, true]);
    if (depth > 0) deep++;
  });
  fc.assert(property, runs(300));
  expect(deep).toBeGreaterThan(keys.includes('\n') ? -1 : 15);
});

test('from any copy, agrees with the unfolded maze', () => {
  let climbing = 0;
  const property = fc.property(mazes('start-in: any'), (maze) => {
    const result = checked(maze);
    if (result.solutions.some(({ depths }) => Math.max(...depths) > 4)) return;
    const copies = [''];
    for (const copy of copies) if (copy.length < 8) copies.push(...maze.modules.map((module) => `${copy}${module}.`));
    const routes = searchUnfolded(
      maze,
      5,
      copies.map((copy) => `${copy}+`),
      (address, start) => address === `${start.slice(0, -1)}-`,
    );
    expect(sorted(result.solutions)).toEqual(sorted(routes.filter(({ depths }) => depths.includes(0))));
    expect(result).not.toHaveProperty('depth');
    if (result.solutions.some(({ route }) => route[0] !== '+')) climbing++;
  });
  fc.assert(property, runs(300));
  expect(climbing).toBeGreaterThan(10);
});

test('counts no further than it is asked to, and the routes still differ', () => {
  const property = fc.property(mazes(''), fc.integer({ min: 2, max: 4 }), (maze, maxSolutions) => {
    const doubled = {
      ...maze,
      rows: [...maze.rows, ...randomFractal(maxSolutions, maze.ports.length, maze.modules.length).rows.slice(2)],
    };
    const [all, some] = [1000, maxSolutions].map((most) => sorted(checked(doubled, { maxSolutions: most }).solutions));
    expect(new Set(some).size).toBe(Math.min(maxSolutions, all.length));
    expect(all).toEqual(expect.arrayContaining(some));
  });
  fc.assert(property, runs(200));
});

describe('a route too long to list', () => {
  const maze = doublingFractal(70);
  const length = 2n ** 72n - 1n;

  test('has its exact length, and passages that verify follows', () => {
    const result = checked(maze);
    expect(result).toMatchObject({ verdict: 'unique', length: String(length), depth: 71 });
    expect(result.solutions[0].passages).toHaveLength(72);
    expect(verify(parse(fractalText(maze)), JSON.stringify(result))).toMatchObject({
      correct: true,
      length: String(length),
      shortest: true,
    });
  });

  test.each([
    [-1n, ['intended-too-short']],
    [0n, []],
    [1n, ['short-cut']],
  ])('is told from one %i longer', (more, flaws) => {
    expect(checked({ ...maze, keys: `intended: ${length + more}` }).flaws).toEqual(flaws);
  });

  test('begins above 100,000 moves', () => {
    expect([14, 15].map((levels) => Object.keys(checked(doublingFractal(levels)).solutions[0]))).toEqual([
      ['route', 'depths'],
      ['passages'],
    ]);
  });

  test('is refused if its passages lead round in a ring', () => {
    const puzzle = parse('type: fractal\nports: 1 2\nmodules: A\nwires:\n+ 1 A.1\n- 2 A.2');
    const passage = (name, from, to) => ({ name, route: [from, 'A.1', 'A.2', to], through: [null, 'inner', null] });
    const { mistakes } = verify(puzzle, { passages: [passage('route', '+', '-'), passage('inner', '1', '2')] });
    expect(mistakes).toMatchObject([{ problem: expect.stringContaining('in a ring') }]);
  });
});

describe('endless routes', () => {
  /** The rules of the manual, on sets of texts. */
  function isSolvable({ ports, modules, rows }, allow) {
    const wires = rows.flatMap((row) =>
      row[1] === '>' ? [[row[0], row[2]]] : row.flatMap((from) => row.map((to) => [from, to])),
    );
    const all = ports.flatMap((from) => ports.map((to) => [from, to]));
    const leads = (joined, from, to) => {
      const steps = [
        ...wires,
        ...modules.flatMap((module) => joined.map((pair) => pair.map((port) => `${module}.${port}`))),
      ];
      const reached = new Set([from]);
      for (const own of reached) for (const step of steps) if (step[0] === own) reached.add(step[1]);
      return reached.has(to);
    };
    const settle = (first, next) => (next(first).length === first.length ? first : settle(next(first), next));
    const connected = (joined) => all.filter((pair) => leads(joined, ...pair));
    const descents = (joined) =>
      settle(all, (kept) =>
        kept.filter(([from, to]) =>
          modules.some((module) =>
            kept.some(([a, b]) => leads(joined, from, `${module}.${a}`) && leads(joined, `${module}.${b}`, to)),
          ),
        ),
      );
    const grow = (joined) => [...new Set([...joined, ...connected(joined), ...descents(joined)])];
    return leads(allow === 'cantor' ? settle(all, connected) : settle([], grow), '+', '-');
  }

  test.each(['infinite', 'cantor'])('exist under allow: %s just where a plain fixed point says', (allow) => {
    let endless = 0;
    const property = fc.property(mazes(`allow: ${allow}`), (maze) => {
      const { verdict, count, sound, solutions } = checked(maze);
      expect(verdict !== 'none').toBe(isSolvable(maze, allow));
      if (verdict !== 'solvable') return;
      endless++;
      expect([count, sound, checked({ ...maze, keys: '' }).verdict]).toEqual([1, true, 'none']);
      // Every passage through a module that the argument uses has a line of its own.
      const text = solutions[0].argument.join('\n');
      for (const [, from, to] of text.matchAll(/(?=\.(\d) [⇒⇓] \w\.(\d))/g))
        expect(text).toMatch(new RegExp(`Port ${from} leads to ${to}|Ports (${from} and ${to}|${to} and ${from})`));
    });
    fc.assert(property, runs(300));
    expect(endless).toBeGreaterThan(10);
  });
});

test('needs no summary for a maze without modules', () => {
  const ports = Array.from({ length: 1000 }, (_, port) => String(port));
  const maze = { ports, modules: [], rows: [ports, ['+', '0'], ['-', '1']] };
  expect(checked(maze, { memory: 120 })).toMatchObject({ verdict: 'unique', length: 3, depth: 0 });
});

test('is undecided when its memory runs out', () => {
  expect(checked(randomFractal(1, 64, 16), { memory: 0.2 })).toMatchObject({
    verdict: 'undecided',
    exhausted: 'memory',
  });
});
