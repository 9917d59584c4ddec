import { afterEach, expect, test, vi } from 'vitest';
import { check, parse } from '../../src/index.ts';
import { Counts } from '../../src/sat/counts.ts';
import { remainderOf } from '../../src/sat/totals.ts';
import { block } from '../support/examples.js';
import { solved } from '../support/pencil/answers.js';
import { boardOf, ruleSetOf } from '../support/pencil/boards.js';
import { beforeEachRun } from '../support/postponed.js';
import { RUNS, randomFor, range } from '../support/runs.js';

afterEach(() => vi.restoreAllMocks());

test('what is left of a limit holds wherever the limits do', () => {
  const random = randomFor('totals');
  const variables = range(1, 7);
  const obeys = (bits, { most, literals }) =>
    literals.filter((literal) => ((bits >> (literal >> 1)) & 1) !== (literal & 1)).length <= most;
  let shortened = 0;
  for (let run = 0; run < 300 * RUNS; run++) {
    const whole = { most: random.below(8), literals: variables.map((variable) => 2 * variable + random.below(2)) };
    const parts = range(0, 3).map(() => ({
      most: random.below(3),
      literals: range(0, 2).map(() => random.pick(whole.literals) ^ Number(random.chance(90))),
    }));
    const certain = random.pick(whole.literals) ^ random.below(2);
    const value = new Int8Array(16);
    [value[certain], value[certain ^ 1]] = [1, -1];
    const remainder = remainderOf(whole, parts, value);
    const limits = [whole, ...parts, { most: 0, literals: [certain ^ 1] }];
    const models = range(0, 255).filter((bits) => limits.every((limit) => obeys(bits, limit)));
    expect(models.filter((bits) => !obeys(bits, remainder))).toEqual([]);
    if (models.length > 0 && remainder.literals.length < 6) shortened++;
  }
  expect(shortened).toBeGreaterThan(50);
});

/** A Castle Wall with the counts of a loop round a random tree in its margins. The tree has all but so many of its nodes. */
function countedLoop(nodes, missing, random) {
  const side = 2 * nodes;
  const inside = new Set(['0,0']);
  for (const tree = [[0, 0]]; tree.length < nodes * nodes - missing; ) {
    const [row, column] = random.chance(90) ? tree.at(-1) : random.pick(tree);
    const [down, across] = random.pick([
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]);
    const next = [row + 2 * down, column + 2 * across];
    if (next.some((place) => place < 0 || place >= side) || inside.has(String(next))) continue;
    inside.add(String(next)).add(String([row + down, column + across]));
    tree.push(next);
  }
  const places = range(0, side - 1);
  const count = (one, other) =>
    places.filter((place) => inside.has(String(one(place))) !== inside.has(String(other(place)))).length;
  const top = places.map(
    (column) =>
      `b${count(
        (row) => [row, column],
        (row) => [row, column - 1],
      )}v`,
  );
  const left = places.map(
    (row) =>
      `b${count(
        (column) => [row, column],
        (column) => [row - 1, column],
      )}>`,
  );
  const rows = [['b', ...top], ...left.map((clue) => [clue, ...places.map(() => '.')])];
  return parse(`type: castle-wall\n${block('grid', rows)}`);
}

test('adding up the counts of a loop loses no solution', () => {
  const random = randomFor('counted loops');
  for (let run = 0; run < 8 * RUNS; run++) {
    const puzzle = countedLoop(3, run % 2, random);
    const solutions = () =>
      check(puzzle, { maxSolutions: 1000 })
        .solutions.map((own) => JSON.stringify(own))
        .sort();
    const expected = solutions();
    beforeEachRun();
    expect(solutions()).toEqual(expected);
    expect(expected).not.toEqual([]);
    vi.restoreAllMocks();
  }
});

test('counts that come to more than the board holds are refuted in few steps', () => {
  const clues = range(1, 12).map((line) => (line === 6 ? 8 : 6));
  const rows = [['b', ...clues.map((count) => `b${count}v`)], ...clues.map(() => ['b6>', ...clues.map(() => '.')])];
  const puzzle = parse(`type: castle-wall\n${block('grid', rows)}`);
  const solve = () => solved(ruleSetOf(puzzle.type), boardOf(puzzle), 1, { steps: 50_000 });
  expect(solve()).toEqual([]);
  vi.spyOn(Counts.prototype, 'addUp').mockImplementation(() => {});
  expect(solve()).toBeUndefined();
});
