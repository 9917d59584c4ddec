import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, parse, verify } from '../../../src/index.ts';
import { runs } from '../../support/runs.js';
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

const sizeFrom = (random, sizes) => {
  const [rows, columns] = pick(random, sizes.split(' ')).split('x').map(Number);
  return { rows, columns };
};

function tinyJigsaw(random) {
  const sizes = Array.from({ length: pick(random, [1, 3, 4, 5, 5]) }, () => pick(random, [1, 2, 3]));
  const walls = pick(random, [0, 0.3]);
  return randomJigsaw(random, { ...sizeFrom(random, '5x4 3x7 2x12 5x5 7x7'), sizes, walls, isSpoilt: random() < 0.3 });
}

function tinyFoursquare(random) {
  const [trades, slips] = [pick(random, [0, 10, 100]), pick(random, [0, 0, 1, 2])];
  return randomFoursquare(random, { ...sizeFrom(random, '2x2 2x4 6x2 4x4 4x4 4x6 6x4'), trades, slips });
}

function tinyEpr(random) {
  const tokens = [2, 3, 3, 4, 4, 4, 'X', pick(random, ['.', '#', 4])];
  return randomEpr(random, { ...sizeFrom(random, '4x4 3x5 5x5'), pairs: pick(random, [0, 2, 3, 4, 5]), tokens });
}

function tinyPhase(random) {
  const [splitters, needsAll] = [pick(random, [0, 1, 1, 2, 3]), random() < 0.4];
  return randomPhase(random, {
    ...sizeFrom(random, '3x3 2x5 3x4 4x4'),
    counts: [0, 1, 2, 2, 2, 3],
    splitters,
    needsAll,
  });
}

function tinySomeAssembly(random) {
  const [rows, columns, height, width, fixed] = pick(random, [
    [4, 4, 2, 2, 'ends'],
    [2, 8, 2, 2, 'ends'],
    [2, 6, 2, 2, 'none'],
    [4, 6, 2, 3, 'ends'],
    [3, 2, 1, 2, 'none'],
    [2, 2, 2, 1, 'none'],
    [1, 3, 1, 1, 'none'],
    [3, 3, 3, 3, 'none'],
    [3, 6, 3, 3, 'none'],
    [1, 5, 1, 1, 'ends'],
  ]);
  const counts = pick(random, [
    [0, 1, 2, 2],
    [1, 2, 3],
    [0, 4, 4],
  ]);
  const visit = pick(random, ['all', 'all', 'any']);
  return randomSomeAssembly(random, { rows, columns, block: [height, width], counts, fixed, visit });
}

const squareSomeAssembly = (random) => {
  const side = pick(random, [1, 2]);
  const [counts, visit] = [[0, 1, 1, 2, 4], pick(random, ['all', 'any'])];
  return randomSomeAssembly(random, {
    rows: 2 * side,
    columns: 2 * side,
    block: [side, side],
    counts,
    fixed: 'none',
    visit,
  });
};

const lengthsOf = ({ solutions }) => solutions.map(({ route }) => route.length - 1);
const rising = (numbers) => numbers.toSorted((one, other) => one - other);

describe.each([
  ['jigsaw', tinyJigsaw, bruteJigsaw, 80],
  ['foursquare', tinyFoursquare, bruteFoursquare, 250],
  ['epr', tinyEpr, bruteEpr, 200],
  ['phase', tinyPhase, brutePhase, 300],
  ['some-assembly', tinySomeAssembly, bruteSomeAssembly, 100],
  ['some-assembly that turns by quarters', squareSomeAssembly, bruteSomeAssembly, 6],
])('%s', (name, makeBoard, bruteForce, count) => {
  const boards = fc.noShrink(fc.noBias(fc.integer())).map((seed) => makeBoard(seeded(seed)));

  test('finds what brute force finds, and the least length however few are counted', { timeout: 600_000 }, () => {
    const counts = [];
    const property = fc.property(boards, (board) => {
      const puzzle = parse(board.text);
      const expected = rising(bruteForce(board));
      const all = check(puzzle, { maxSolutions: 100_000 });
      expect(rising(lengthsOf(all))).toEqual(expected);
      expect(new Set(all.solutions.map((solution) => JSON.stringify(solution))).size).toBe(expected.length);
      for (const result of [all, check(puzzle)]) {
        expect([result.length, lengthsOf(result)[0]]).toEqual([expected[0], expected[0]]);
        expect(result.verdict).toBe(['none', 'unique'][expected.length] ?? 'multiple');
      }
      counts.push(expected.length);
    });
    fc.assert(property, runs(count));
    expect(counts.filter((found) => found > 0).length).toBeGreaterThan(counts.length / 4);
    // A random foursquare board hardly ever has two solutions, so one that does is tested below.
    if (name !== 'foursquare') expect(counts.some((found) => found > 1)).toBe(true);
  });

  test('reports solutions that verify accepts, from a board that survives being written', { timeout: 600_000 }, () => {
    const property = fc.property(boards, ({ text }) => {
      const puzzle = parse(format(parse(text)));
      expect(puzzle).toEqual(parse(text));
      const { solutions, length } = check(puzzle, { maxSolutions: 4 });
      for (const solution of solutions) {
        const own = solution.route.length - 1;
        const verdict = { correct: true, length: own, shortest: own === length, shortestLength: length };
        expect(verify(puzzle, solution)).toMatchObject(verdict);
        if (!solution.beams) expect(verify(puzzle, { route: solution.route })).toMatchObject(verdict);
      }
    });
    fc.assert(property, runs(Math.ceil(count / 4)));
  });
});

test('foursquare tells two covers apart that differ by a ring of lines', () => {
  const rows = [
    'o-o-o-S-o-o-o',
    '|.......|...|',
    'F.o.o.o.o.o.o',
    '|.......|...|',
    'o.o.o.o.o-o-o',
    '|.......|...|',
    'o.o.o.o.o.o.o',
    '|...........|',
    'o-o.o.o.o-o-o',
    '|...|...|...|',
    'o.o.o.o.o.o.o',
    '|...|...|...|',
    'o-o-o-o-o-o-o',
  ];
  const result = check(parse(`type: foursquare\nlattice:\n${rows.join('\n')}\n`), { maxSolutions: 9 });
  expect(result).toMatchObject({ verdict: 'multiple', count: 2, length: 16 });
  expect(result.solutions[0].areas).not.toEqual(result.solutions[1].areas);
});

describe('epr with thirty pairs in a corridor', () => {
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  /** Each of the first cells has a way round it that takes two more steps. The last cells have none. */
  function corridor(bypassed, last) {
    const above = ['#', ...bypassed.map(() => '>v >< v<'), ...last.map(() => '#'), '#'];
    const below = ['S', ...bypassed.map((number) => `^>< ${number} ^><`), ...last, 'F'];
    return parse(`type: epr\ngrid:\n${above.join(' ')}\n${below.join(' ')}\n`);
  }

  test.each([
    ['side by side', upTo(30).flatMap((number) => [number, number])],
    ['interwoven', upTo(15).flatMap((number) => [number, number + 15, number, number + 15])],
  ])('proves that each pair forces a detour when they lie %s', (_, numbers) => {
    expect(check(corridor(numbers, []), { timeout: 4 })).toMatchObject({ verdict: 'multiple', length: 181 + 2 * 30 });
  });

  test('sees that the last pair blocks the way, whatever the others are', () => {
    expect(check(corridor([...upTo(29), ...upTo(29)], [30, 30]), { timeout: 4 }).verdict).toBe('none');
  });
});

test('phase gives up on a splitter whose own beams cannot join, however many ways lead to it', () => {
  const rows = [
    '*>v  >v<  >v<  >v<  >v<  v<',
    '^>v  ^>v< ^>v< ^>v< ^>v< ^v<',
    '^>v  ^>v< ^>v< ^>v< ^>v< ^v<',
    '^>v  ^>v< ^>v< ^>v< ^>v< ^v<',
    '^>   ^><  ^>v< ^><  ^><  ^<',
    '.    v    *><  v    .    .',
    'F    <    .    <    .    .',
  ];
  const puzzle = parse(`type: phase\nstart: r1c1\nsplitters: all\ngrid:\n${rows.join('\n')}\n`);
  expect(check(puzzle, { timeout: 4 }).verdict).toBe('none');
});
