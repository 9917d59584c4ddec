// Some implied reasoning starts only after many conflicts, which no small board reaches. Here it starts at once.
import { afterEach, expect, test, vi } from 'vitest';
import { format, parse } from '../../../src/index.ts';
import { exampleText, typesOf } from '../../support/examples.js';
import { solved, textOf } from '../../support/pencil/answers.js';
import { boardOf, ruleSetOf, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { beforeEachRun } from '../../support/postponed.js';
import { RUNS, randomFor } from '../../support/runs.js';

const MOST_SOLUTIONS = 60;
/** Boards whose solutions are some but not too many, and on which the reasoning adds to the formula. */
const USEFUL_BOARDS = 5 * RUNS;

afterEach(() => vi.restoreAllMocks());

const sizeOf = ({ trail }) => trail.variables + trail.size + trail.propagators.length;

/** Runs what is postponed before the search, or never. */
function solve(puzzle, isStrengthened) {
  let hasAdded = false;
  beforeEachRun((strengthen, solver) => {
    const before = sizeOf(solver);
    if (isStrengthened) strengthen();
    hasAdded ||= sizeOf(solver) > before;
  });
  const ruleSet = ruleSetOf(puzzle.type);
  const board = boardOf(puzzle);
  const answers = solved(ruleSet, board, MOST_SOLUTIONS);
  vi.restoreAllMocks();
  return { texts: answers.map((answer) => textOf(ruleSet, answer, board)).sort(), hasAdded };
}

const genres = typesOf('pencil').filter(({ name }) => solve(parse(exampleText(name)), true).hasAdded);

test('loops and islands postpone some reasoning', () => {
  expect(genres.map(({ name }) => name)).toEqual(expect.arrayContaining(['slitherlink', 'country-road', 'nurikabe']));
});

test.each(genres.map((type) => [type.name, type]))('%s has the same solutions with it and without', (name, type) => {
  untilUseful(USEFUL_BOARDS, smallBoards(type, randomFor(name)), ({ puzzle }) => {
    const plain = solve(puzzle, false).texts;
    if (plain.length === MOST_SOLUTIONS) return false;
    const { texts, hasAdded } = solve(puzzle, true);
    expect(texts, format(puzzle)).toEqual(plain);
    return hasAdded && plain.length > 0;
  });
});
