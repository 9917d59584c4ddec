// Some implied reasoning starts only after many conflicts, which no small board reaches. Here it starts at once.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { check, parse } from '../../src/index.ts';
import { Solver } from '../../src/sat/solver.ts';
import { exampleText } from '../support/examples.js';
import { randomPuzzles, runs } from '../support/random-puzzles.js';

const MOST = 300;

function solutionsWith(puzzle, isStrengthened) {
  const { run } = Solver.prototype;
  const tasks = [];
  vi.spyOn(Solver.prototype, 'afterConflicts').mockImplementation((_conflicts, task) => tasks.push(task));
  vi.spyOn(Solver.prototype, 'run').mockImplementation(function (steps) {
    if (isStrengthened) for (const task of tasks.splice(0)) task();
    return run.call(this, steps);
  });
  const { solutions } = check(puzzle, { maxSolutions: MOST });
  vi.restoreAllMocks();
  return solutions.length === MOST ? MOST : solutions.map((solution) => JSON.stringify(solution)).sort();
}

const TYPES = [
  'slitherlink',
  'masyu',
  'yajilin',
  'castle-wall',
  'country-road',
  'double-back',
  'double-back-country-road',
  'nurikabe',
  'line-nurikabe',
];

test.each(TYPES)('%s has the same solutions with it and without', (name) => {
  const property = fc.property(randomPuzzles(name, [4, 5]), (text) => {
    expect(solutionsWith(parse(text), true)).toEqual(solutionsWith(parse(text), false));
  });
  fc.assert(property, { ...runs(60), examples: [[exampleText(name)]] });
});
