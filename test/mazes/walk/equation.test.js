import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, parse, verify } from '../../../src/index.ts';
import { chance } from '../../support/naive-mazes.js';
import { runs } from '../../support/runs.js';

const OPERATIONS = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };

/** The lists of up to three equations that end on the finish, by their length. It tries every sum on every jump. */
function listNaively(cells, largest, finishes) {
  const jumps = ([row, column, way]) =>
    [
      [-1, 0],
      [0, 1],
      [1, 0],
      [0, -1],
    ].flatMap(([down, across], next) =>
      next === (way ^ 2) ? [] : [1, 2, 3].map((times) => [row + times * down, column + times * across, next]),
    );
  const spell = (places, text) =>
    [...text].reduce((from, symbol) => {
      const landed = from.flatMap(jumps).filter(([row, column]) => cells[row]?.[column] === symbol);
      return [...new Map(landed.map((place) => [place.join(), place])).values()];
    }, places);
  const terms = Array.from({ length: largest }, (_, index) => index + 1);
  const isFinish = ([row, column]) => finishes.includes(`r${row + 1}c${column + 1}`);
  let open = terms
    .filter((term) => String(term)[0] === cells[0][0])
    .map((value) => ({ value, places: spell([[0, 0, 9]], String(value).slice(1)), list: [] }));
  return [1, 2, 3].map(() => {
    const all = open.flatMap(({ value, places, list }) =>
      Object.entries(OPERATIONS).flatMap(([sign, operation]) =>
        terms.flatMap((term) => {
          const result = operation(value, term);
          const text = `${sign}${term}=${result}`;
          return terms.includes(result)
            ? { value: result, places: spell(places, text), list: [...list, value + text] }
            : [];
        }),
      ),
    );
    open = all
      .map((own) => ({ ...own, places: own.places.filter((place) => !isFinish(place)) }))
      .filter(({ places }) => places.length > 0);
    return all.filter(({ places }) => places.some(isFinish)).map(({ list }) => list.join(' '));
  });
}

test('finds the equations that a naive search finds', () => {
  let solvable = 0;
  const property = fc.property(fc.noBias(fc.nat()), (seed) => {
    const random = chance(seed);
    const cells = Array.from({ length: 4 }, () => Array.from({ length: 4 }, () => random.pick('11223460+-*/===')));
    [cells[0][0], cells[3][3]] = [random.pick('123'), random.pick('12346')];
    const finishes = random.pick([['r4c4'], ['r2c3', 'r4c4']]);
    if (finishes.length > 1) cells[1][2] = random.pick('1246');
    const puzzle = parse(
      `type: equation\nmax-number: 24\nstart: r1c1\nfinish: ${finishes.join(' ')}\ngrid:\n${cells.map((row) => row.join(' ')).join('\n')}`,
    );
    const { length = 9, solutions, analysis } = check(puzzle, { maxSolutions: 10_000, explain: true });
    const counts = [analysis.shortestRoutes, analysis.oneLonger, analysis.twoLonger];
    const byLength = listNaively(cells, 24, finishes);
    expect(byLength.map((lists) => lists.length)).toEqual([1, 2, 3].map((own) => counts[own - length] ?? 0));
    if (length > 3) return;
    solvable++;
    expect(solutions.map(({ equations }) => equations.join(' ')).sort()).toEqual(byLength[length - 1].sort());
    expect(check(puzzle).count).toBe(Math.min(2, solutions.length));
    for (const solution of solutions) expect(verify(puzzle, solution)).toMatchObject({ correct: true, length });
  });
  fc.assert(property, runs(200));
  expect(solvable).toBeGreaterThan(20);
});

const board = (keys) => `type: equation\nstart: r1c1\nfinish: r1c6\n${keys}\ngrid:\n1 8 ÷ 2 = 9\n0 + 7 - 1 1\n`;

test('warns that the usual bound may hide short cuts, and reports it', () => {
  const warnings = [];
  const result = check(parse(board(''), { onWarning: (message) => warnings.push(message) }));
  expect(result).toMatchObject({ maxNumber: 9999, length: 1 });
  expect(result.solutions.map(({ equations }) => equations)).toContainEqual(['18/2=9']);
  expect(warnings).toEqual([expect.stringContaining('larger ones may give short cuts')]);
});

test.each([
  ['r1c1 r2c2', 'max-number: 99', 'along a row or column', 1],
  ['r1c1 r1c4 r1c3', 'max-number: 99', 'opposite direction', 2],
  ['r1c1 r1c2 r1c3 r1c4 r1c5 r2c5', 'max-number: 99', 'true equations', 5],
  ['r1c1 r1c3 r1c5', 'max-number: 99', 'true equations', 2],
  ['r1c1 r1c2 r1c3 r1c4 r1c5 r1c6', 'max-number: 17', 'from 1 to 17', 1],
  ['r1c1 r1c2 r2c2 r2c1', 'max-number: 99', 'begin with 0', 3],
  ['r1c1 r1c3 r1c4 r1c5', 'max-number: 99', 'whole number', 3],
  ['r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c6', 'max-number: 99', 'is over as soon', 6],
  ['r1c1 r1c6', 'max-number: 99', 'is over as soon', undefined],
])('refuses %s with %s', (route, keys, rule, move) => {
  const [mistake] = verify(parse(board(keys)), route).mistakes;
  expect([mistake.rule, mistake.move]).toEqual([expect.stringContaining(rule), move]);
});
