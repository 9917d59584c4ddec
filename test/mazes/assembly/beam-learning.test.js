// `check` turns to clause learning only on boards that are too large for brute force, so here it runs by itself.
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { check, parse } from '../../../src/index.ts';
import { BeamLearning } from '../../../src/mazes/assembly/engine/beam-learning.ts';
import { DEAD_END, sidesOf } from '../../../src/mazes/assembly/engine/ways.ts';
import { runToEnd } from '../../../src/mazes/shared/search/task.ts';
import { RUNS, SEED } from '../../support/runs.js';
import { brutePhase } from './brute-force.js';
import { ARROWS, pick, randomPhase, seeded } from './random-mazes.js';

const rising = (numbers) => numbers.toSorted((one, other) => one - other);

/** The lengths of the solutions that are offered. Once so many have been, only shorter ones are asked for. */
function learn({ grid, start, needsAll }, wanted) {
  const tokens = grid.flat();
  const board = {
    rows: grid.length,
    columns: grid[0].length,
    start: start[0] * grid[0].length + start[1],
    arrows: tokens.map((token) => [...ARROWS].reduce((ways, arrow, way) => ways | (token.includes(arrow) << way), 0)),
    isSplitter: tokens.map((token) => token[0] === '*'),
    required: tokens.flatMap((token, cell) => (needsAll && token[0] === '*' ? [cell] : [])),
  };
  const lengths = [];
  const collector = {
    limit: Number.POSITIVE_INFINITY,
    offer(_, length) {
      if (lengths.push(length) >= wanted) collector.limit = Math.min(...lengths);
    },
  };
  for (const finish of tokens.flatMap((token, cell) => (token === 'F' ? [cell] : []))) {
    const arrows = board.arrows.map((ways, cell) => (tokens[cell] === 'F' && cell !== finish ? DEAD_END : ways));
    const learning = new BeamLearning({ ...board, arrows, finish }, sidesOf(board, UNLIMITED), collector, UNLIMITED);
    while (!learning.isComplete) runToEnd(learning.takeTurn());
  }
  return rising(lengths);
}

function smallBoard(random) {
  const [rows, columns, counts] = pick(random, [
    [3, 3, [2, 3, 3]],
    [3, 4, [0, 2, 2, 3, 3]],
    [4, 4, [0, 1, 2, 2, 3]],
    [4, 5, [0, 1, 2, 2, 2, 3]],
  ]);
  const board = randomPhase(random, {
    rows,
    columns,
    counts,
    splitters: pick(random, [1, 2, 3]),
    needsAll: random() < 0.5,
  });
  if (random() < 0.2 && `${board.start}` !== '0,1') board.grid[0][1] = 'F';
  // Some splitters get a third arrow.
  const widen = (token) =>
    token[0] === '*' && random() < 0.15 ? `*${[...new Set(token.slice(1) + pick(random, ARROWS))].join('')}` : token;
  return { ...board, grid: board.grid.map((tokens) => tokens.map(widen)) };
}

/** A long solution is left to a later round than the first. */
function kindOf({ needsAll }, lengths) {
  if (lengths.at(-1) > 16) return 'long';
  return ['none', 'unique'][lengths.length] ?? (needsAll ? 'split' : 'multiple');
}

test('clause learning finds what brute force finds, and the least length when few are wanted', {
  timeout: 600_000,
}, () => {
  const random = seeded(SEED);
  const left = { none: 30 * RUNS, unique: 15 * RUNS, multiple: 20 * RUNS, split: 15 * RUNS, long: 8 * RUNS };
  while (Object.values(left).some((count) => count > 0)) {
    const board = smallBoard(random);
    const expected = rising(brutePhase(board));
    if (left[kindOf(board, expected)]-- <= 0) continue;
    expect(learn(board, Number.POSITIVE_INFINITY), JSON.stringify(board)).toEqual(expected);
    const few = learn(board, 2);
    expect([few[0], few.length > 1]).toEqual([expected[0], expected.length > 1]);
  }
});

test('a solution that both searches find is counted once', () => {
  const grid = ['*>v >v< >v< v<', '^>v ^>v< *>v ^v<', '^> ^>< ^>< F'].map((row) => row.split(' '));
  const text = `type: phase\nstart: r1c1\ngrid:\n${grid.map((row) => row.join(' ')).join('\n')}\n`;
  const { solutions } = check(parse(text), { maxSolutions: 100_000 });
  expect(rising(solutions.map(({ route }) => route.length - 1))).toEqual(rising(brutePhase({ grid, start: [0, 0] })));
});

test('a dense board on which beams can wander for ages is proved to have no solution', { timeout: 60_000 }, () => {
  const rows = [
    '*>v  >v<  >v<  >v<  >v<  >v<  *>v  v<',
    '^>v  *^v  ^>v  ^><  ^v<  >v<  >v<  ^v<',
    '^>v  ^>v  ^>v  ^><  >v<  ^>v  ^v<  ^v<',
    '^>v  *^v  ^v<  *>v  >v<  *>v  ^>v  F',
    '^>v  ^>v  >v<  ^>v  ^><  ^v<  ^><  ^v<',
    '^>v  ^>v  ^v<  ^v<  ^>v  ^v<  ^>v  ^v<',
    '*^v  ^>v  ^v<  ^v<  >v<  ^v<  ^>v  ^v<',
    '^>   ^v<  ^>v  ^><  *^<  ^><  ^><  ^<',
  ];
  const puzzle = parse(`type: phase\nstart: r4c4\nsplitters: all\ngrid:\n${rows.join('\n')}\n`);
  expect(check(puzzle, { timeout: 50 }).verdict).toBe('none');
});
