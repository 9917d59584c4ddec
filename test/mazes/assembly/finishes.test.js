import { expect, test } from 'vitest';
import { check, generate, parse, verify } from '../../../src/index.ts';
import { entryOf } from '../../../src/workshop/entries.ts';
import { file } from '../../support/examples.js';
import { bruteEpr, bruteFoursquare, bruteJigsaw, brutePhase, bruteSomeAssembly } from './brute-force.js';
import {
  pick,
  randomEpr,
  randomFoursquare,
  randomJigsaw,
  randomPhase,
  randomSomeAssembly,
  seeded,
} from './random-mazes.js';

/** Makes a further finish of a place that has one of these tokens. */
function withFinish(random, board, replaceable) {
  const rows = board.grid ?? board.lattice;
  const places = rows.flatMap((tokens, row) =>
    tokens.flatMap((token, column) =>
      replaceable.test(token) && `${[row, column]}` !== `${board.start}` ? [[row, column]] : [],
    ),
  );
  const [row, column] = pick(random, places);
  rows[row][column] = 'F';
  const keys = board.text.slice(0, board.text.search(/(?<=(grid|lattice):\n)/));
  return { ...board, text: keys + rows.map((tokens) => `${tokens.join(' ')}\n`).join('') };
}

const blocks = (random) => {
  const [rows, columns, fixed] = pick(random, [
    [4, 4, 'ends'],
    [2, 8, 'ends'],
    [2, 6, 'none'],
    [2, 4, 'none'],
  ]);
  const visit = pick(random, ['all', 'any']);
  return randomSomeAssembly(random, { rows, columns, block: [2, 2], counts: [0, 1, 2, 2], fixed, visit });
};

test.each([
  ['jigsaw', (random) => randomJigsaw(random, { rows: 4, columns: 4, sizes: [1, 2], walls: 0 }), /\./, bruteJigsaw],
  [
    'foursquare',
    (random) => randomFoursquare(random, { rows: 4, columns: 4, trades: 10, slips: 0 }),
    /o/,
    bruteFoursquare,
  ],
  [
    'epr',
    (random) => randomEpr(random, { rows: 4, columns: 4, pairs: 3, tokens: [2, 3, 4, 4, 'X'] }),
    /[<>^v]/,
    bruteEpr,
  ],
  [
    'phase',
    (random) =>
      randomPhase(random, { rows: 3, columns: 4, counts: [0, 1, 2, 2, 3], splitters: 1, needsAll: random() < 0.3 }),
    /^[^*F]/,
    brutePhase,
  ],
  ['some-assembly', blocks, /[^F]/, bruteSomeAssembly],
])('%s with two finishes has the solutions that brute force finds', (name, makeBoard, replaceable, bruteForce) => {
  const rising = (numbers) => numbers.toSorted((one, other) => one - other);
  let solvable = 0;
  let withBoth = 0;
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed);
    const board = withFinish(random, makeBoard(random), replaceable);
    const puzzle = parse(board.text);
    const expected = rising(bruteForce(board));
    const { solutions } = check(puzzle, { maxSolutions: 100_000 });
    expect(rising(solutions.map(({ route }) => route.length - 1)), board.text).toEqual(expected);
    expect(check(puzzle, { explain: true }).length).toBe(expected[0]);
    for (const solution of solutions.slice(0, 2)) {
      expect(verify(puzzle, solution).correct).toBe(true);
      if (!solution.beams) expect(verify(puzzle, { route: solution.route }).correct).toBe(true);
    }
    if (solutions.length > 0) solvable++;
    if (new Set(solutions.map(({ route }) => String(route.at(-1)))).size > 1) withBoth++;
  }
  expect(solvable).toBeGreaterThan(7);
  // A path to a second corner hardly ever cuts the board rightly too.
  if (name !== 'foursquare') expect(withBoth).toBeGreaterThan(0);
});

test('a grid that may be turned as a whole is held by its start, where it has several finishes', () => {
  const puzzle = parse(file('type: some-assembly / start: r1c1 / fixed: none / grid: / > F / F #'));
  expect(entryOf(puzzle, check(puzzle)).says).toContain('so that the start comes as early');
});

test('a template may have several finishes', () => {
  const from = file('type: jigsaw / grid: / S _ _ _ F / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ F');
  const puzzle = generate('jigsaw', { from, seed: 1, set: { 'piece-count': 3 } });
  expect([puzzle.blocks.grid.flat().filter((token) => token === 'F').length, check(puzzle).sound]).toEqual([2, true]);
});
