// The twists on the board. One more widely: RUNS=10 npx vitest run board-twists -t 'nurikabe with holes'
import { expect, test } from 'vitest';
import { check, format, generate, parse, render, verify } from '../../../src/index.ts';
import { registryOf } from '../../../src/workshop/built-in.ts';
import { file } from '../../support/examples.js';
import { ruleSetOf, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

const withEach = (rule, genres) => genres.split(' ').map((genre) => `${genre} with ${rule}`);

test.each([
  ...withEach('several-loops', 'masyu slitherlink yajilin castle-wall country-road moon-or-sun geradeweg balance-loop'),
  ...withEach('several-loops 2', 'masyu slitherlink'),
  ...withEach('holes', 'masyu geradeweg balance-loop country-road moon-or-sun regional-yajilin shikaku fillomino'),
  ...withEach('holes', 'nurikabe tapa kurodoko kurotto creek aqre heyawake norinori shimaguni lits star-battle'),
  'nurikabe with holes, no-unshaded-pools',
  'nurikabe with holes, off-by-one',
  'numberlink with lines-fill-board',
  'masyu with no-visited-pools',
  'masyu with no-unvisited-pools',
  'fillomino with no-equal-pools',
  'shikaku with no-area-pools',
  'norinori + akari with symbols-unshaded',
])('%s allows what brute force finds', (name) => {
  const type = registryOf().require(name);
  const random = randomFor(name);
  untilUseful(2 * RUNS, smallBoards(type, random), (small) => {
    const { answers, refusing } = compareWithBruteForce(ruleSetOf(type), small, random, { checks: 300 * RUNS });
    expect(format(parse(format(small.puzzle)))).toBe(format(small.puzzle));
    return answers.length > 0 && refusing.size > 0;
  });
});

const puzzleOf = (type, rules, rows) => parse(file(`type: ${type} / with: ${rules} / grid: / ${rows}`));
const blank = (rows, columns) => Array(rows).fill('.'.repeat(columns)).join(' / ');

test.each([
  // Two rows of five cells have ten single loops, and five pairs.
  ['masyu', 'several-loops', blank(2, 5), 15],
  ['masyu', 'several-loops 2', blank(2, 5), 5],
  ['masyu', 'several-loops 3', blank(2, 5), 0],
  ['slitherlink', 'several-loops 2', blank(1, 4), 5],
  // Four cells in a square, two rectangles either way, one loop in another, three loops in four ways, and six single ones.
  ['masyu', 'several-loops, full-loop', blank(4, 4), 18],
  ['masyu', 'several-loops 4, full-loop', blank(4, 4), 1],
  ['masyu', 'holes, full-loop', '... / .#. / ...', 1],
  ['nurikabe', 'holes', '1 # 1', 1],
  ['nurikabe', 'holes', '2 # .', 0],
  ['nurikabe', 'holes', '. # .', 0],
  ['nurikabe', 'holes, no-unshaded-pools', '3. / .#', 1],
  ['kurodoko', 'holes', '2.# / ...', 4],
  ['kurodoko', 'holes', '3.# / .##', 1],
  ['fillomino', 'holes', '. # . .', 1],
  ['shikaku', 'holes', '2 . # 1', 1],
  ['fillomino', 'no-equal-pools', '4. / ..', 0],
  ['numberlink', 'lines-fill-board', '1.. / 1..', 1],
])('%s with %s on %s has %i solutions', (type, rules, rows, count) => {
  expect(check(puzzleOf(type, rules, rows), { maxSolutions: 50 }).count).toBe(count);
});

test('several loops are a list in JSON, and are typed one to a line', () => {
  const puzzle = puzzleOf('masyu', 'several-loops 2', blank(2, 4));
  const [solution] = check(puzzle).solutions;
  expect(solution.loops.map(String)).toEqual(['0,0,0,1,1,1,1,0', '0,2,0,3,1,3,1,2']);
  const left = 'r1c1 r1c2 r2c2 r2c1';
  for (const answer of [JSON.stringify(solution), render(puzzle, { solution }), `${left}\nr1c3 r1c4 r2c4 r2c3`])
    expect(verify(puzzle, answer).mistakes).toEqual([]);
  expect(verify(puzzle, left).mistakes).toMatchObject([{ problem: 'the answer has only 1 loop' }]);
  expect(verify(puzzle, `${left}\n${left}`).mistakes[0].problem).toBe('r1c1 is visited twice');
});

test.each([
  ['nurikabe with several-loops', 'no rule here has a loop'],
  ['slitherlink with holes', 'not settled what a hole means to single-loop on corners and side-counts'],
  ['cave with holes', 'not settled what a hole means to shaded-reach-edge'],
  ['yajilin with holes', 'arrow-counts already reads #'],
  ['star-battle with symbols-unshaded', 'needs a type with shading'],
])('%s is refused', (name, message) => {
  expect(() => registryOf().require(name)).toThrow(message);
});

test('a new puzzle makes use of its twist', () => {
  const made = (name) => generate(name, { seed: 1, size: '5x5' });
  expect(check(made('masyu with several-loops')).solutions[0].loops.length).toBeGreaterThan(1);
  expect(render(made('tapa with holes'))).toContain('╳');
  const filled = format(made('numberlink with lines-fill-board'));
  expect(check(parse(filled.replace(/^with:.*\n/m, ''))).verdict).toBe('multiple');
});
