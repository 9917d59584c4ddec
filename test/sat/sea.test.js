// A sea that the enumerator misses would give a wrong `unique`, so it is compared with searches that have no bounds.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Grid } from '../../src/base/grid.ts';
import { Random } from '../../src/base/random.ts';
import { check, parse } from '../../src/index.ts';
import { Islands } from '../../src/sat/islands.ts';
import { FALSE, TRUE } from '../../src/sat/literal.ts';
import { SeaAnnealer } from '../../src/sat/sea/annealer.ts';
import { boxIslands } from '../../src/sat/sea/boxes.ts';
import { SeaEnumerator } from '../../src/sat/sea/enumerator.ts';
import { LAND, OPEN, SEA, SeaProblem } from '../../src/sat/sea/problem.ts';
import { Solver } from '../../src/sat/solver.ts';
import { block } from '../support/examples.js';
import { finish } from '../support/models.js';
import { beforeEachRun } from '../support/postponed.js';
import { range, runs } from '../support/runs.js';

afterEach(() => vi.restoreAllMocks());

/** Grows a sea at random, mostly from its newest cell, and puts a seed in each area that is left. */
function plant(seed, longestSide, largestSea) {
  const random = new Random(seed);
  const pick = (items) => items[random.below(items.length)];
  const grid = new Grid(2 + random.below(longestSide - 1), 3 + random.below(longestSide - 2));
  const size = Math.min(grid.size - 2, Math.max(1, largestSea - random.below(4)));
  const sea = [random.below(grid.size)];
  while (sea.length < size) {
    const next = pick(grid.around(random.below(8) === 0 ? pick(sea) : sea.at(-1)));
    if (!sea.includes(next)) sea.push(next);
  }
  const seeds = grid.areas((cell) => !sea.includes(cell)).map((area) => ({ cell: pick(area), size: area.length }));
  // Some charts are spoilt, so that there may be no sea at all.
  if (random.below(5) === 0) seeds[0].size++;
  const pools = grid
    .cells()
    .filter((cell) => grid.at(grid.row(cell) + 1, grid.column(cell) + 1) && seed % 2 === 0)
    .map((cell) => [cell, cell + 1, cell + grid.columns, cell + grid.columns + 1]);
  const known = grid.map((cell) => (seed % 3 > 0 || random.below(8) > 0 ? OPEN : sea.includes(cell) ? SEA : LAND));
  return { grid, seeds, pools, known };
}

/** Every connected set of so many cells, each once. */
function eachConnectedSet(grid, size, allowed, visit) {
  const isTaken = grid.map((cell) => !allowed(cell));
  const grow = (set, candidates) => {
    if (set.length === size) return visit(set);
    candidates.forEach((cell, index) => {
      const fresh = grid.around(cell).filter((next) => !isTaken[next]);
      for (const next of fresh) isTaken[next] = true;
      grow([...set, cell], [...candidates.slice(index + 1), ...fresh]);
      for (const next of fresh) isTaken[next] = false;
    });
  };
  for (const first of grid.cells().filter(allowed)) {
    isTaken[first] = true;
    grow([], [first]);
  }
}

const seaSize = ({ grid, seeds }) => seeds.reduce((left, seed) => left - seed.size, grid.size);

function bruteForce({ grid, seeds, pools, known }) {
  const size = seaSize({ grid, seeds });
  const seas = [];
  const allowed = (cell) => known[cell] !== LAND && seeds.every((seed) => seed.cell !== cell);
  eachConnectedSet(grid, size, allowed, (sea) => {
    const areas = grid.areas((cell) => !sea.includes(cell));
    if (areas.length !== seeds.length) return;
    if (!areas.every((area) => seeds.some(({ cell, size }) => area.length === size && area.includes(cell)))) return;
    if (pools.some((pool) => pool.every((cell) => sea.includes(cell)))) return;
    if (known.every((state, cell) => state !== SEA || sea.includes(cell)))
      seas.push(sea.toSorted((a, b) => a - b).join());
  });
  return seas.sort();
}

const problemOf = ({ grid, seeds, pools, known }) => new SeaProblem(grid, seeds, pools, known);

function enumerate(planted) {
  const enumerator = new SeaEnumerator(problemOf(planted));
  const seas = [];
  while (!enumerator.isDone) seas.push(enumerator.advance()?.join());
  return seas.filter(Boolean).sort();
}

const seeds = fc.noBias(fc.nat());

test('the enumerator lists exactly the seas that fit', () => {
  const property = fc.property(seeds, (seed) => {
    const planted = plant(seed, 6, 8);
    expect(enumerate(planted)).toEqual(bruteForce(planted));
  });
  fc.assert(property, runs(60));
});

test.each([
  [1, 6, 2],
  [3, 5, 5],
  [4, 4, 7],
  [4, 5, 8],
])('boxes allow every sea on %ix%i of %i cells', (rows, columns, size) => {
  const grid = new Grid(rows, columns);
  const random = new Random(size);
  eachConnectedSet(
    grid,
    size,
    () => true,
    (sea) => {
      const areas = grid.areas((cell) => !sea.includes(cell));
      const seeds = areas.map((area) => ({ cell: area[random.below(area.length)], size: area.length }));
      if (random.chance(30)) random.pick(seeds).size = undefined;
      const solver = new Solver();
      const land = grid.map((cell) => (sea.includes(cell) ? FALSE : TRUE));
      boxIslands(solver, grid, new Islands(solver, grid, land, seeds), seeds, size);
      if (finish(solver) !== 'satisfiable') expect.fail(`the sea ${sea} is lost`);
    },
  );
});

test.each([
  ['a ring with one gap', '10/10/zzzr-24n-25x', 'unique'],
  ['a ring too short for either island', '10/10/zzj-25p-24zzj', 'none'],
  ['a ring round an island of any size', '10/10/zzzr-24n.x', 'multiple'],
  ['a cross', '10/10/q-14l-14zzzh-19l-10q', 'unique'],
])('%s is decided', (_name, link, verdict) => {
  expect(check(parse(`https://puzz.link/p?nurikabe/${link}`)).verdict).toBe(verdict);
});

test.each(['nurikabe', 'line-nurikabe', 'nurikabe-fillomino'])(
  '%s keeps its solutions with the side searches',
  (type) => {
    const solutionsOf = (text, isScouted) => {
      // No small board has the conflicts or the steps that the side searches wait for, so they are given their turns here.
      let turns = isScouted ? 30 : 0;
      beforeEachRun((strengthen, { trail }) => {
        for (; turns > 0; turns--) {
          trail.effort += 5000;
          strengthen();
        }
      });
      const { solutions } = check(parse(text), { maxSolutions: 200 });
      vi.restoreAllMocks();
      return solutions.length === 200 ? 200 : solutions.map((solution) => JSON.stringify(solution)).sort();
    };
    const property = fc.property(seeds, (seed) => {
      const { grid, seeds } = plant(seed, 5, 7);
      const tokens = grid.map(() => '.');
      if (type === 'nurikabe' && seed % 2 === 0) seeds[0].size = '?';
      for (const { cell, size } of seeds) tokens[cell] = type === 'nurikabe-fillomino' ? `(${size})` : size;
      const rows = range(0, grid.rows - 1).map((row) => tokens.slice(row * grid.columns, (row + 1) * grid.columns));
      const text = `type: ${type}\n${block('grid', rows)}`;
      expect(solutionsOf(text, true)).toEqual(solutionsOf(text, false));
    });
    fc.assert(property, runs(15));
  },
);

test('the annealer finds a sea where two islands can lie in many ways', () => {
  const grid = new Grid(12, 12);
  const seeds = [
    { cell: 14, size: 70 },
    { cell: 100, size: 50 },
  ];
  const annealer = new SeaAnnealer(problemOf({ grid, seeds, pools: [], known: grid.map(() => OPEN) }));
  let sea;
  while (!sea && annealer.effort < 1e7) sea = annealer.advance();
  expect(grid.areas((cell) => sea.includes(cell))).toHaveLength(1);
  expect(grid.areas((cell) => !sea.includes(cell)).map(({ length }) => length)).toEqual([70, 50]);
});
