import { describe, expect, test } from 'vitest';
import {
  check,
  defineWalkMaze,
  format,
  generate,
  grid,
  ORTHOGONAL,
  optionalDirection,
  parse,
  upTo,
} from '../../../src/index.ts';
import { mazewright, scratch } from '../../support/command.js';
import { file } from '../../support/examples.js';

const { save } = scratch();
const board = grid({ '.': 'floor', '#': { means: 'a wall', solid: true } });
const conditions = [{ says: 'Keep off the walls.', allows: (_from, to, maze) => !maze.isSolid(to.cell) }];
/** Stepping back and waiting both lead to new states here, in which nothing has changed for a solver. */
const dawdle = defineWalkMaze({
  name: 'dawdle',
  board,
  says: 'Step or wait.',
  state: { heading: optionalDirection, clock: upTo(2) },
  moves: ({ cell, clock }, maze) =>
    [undefined, ...ORTHOGONAL].map((heading) => ({
      cell: heading ? maze.step(cell, heading) : cell,
      heading,
      clock: (clock + 1) % 3,
    })),
  conditions,
});
const stride = defineWalkMaze({
  name: 'stride',
  board,
  says: 'Jump one cell, then two, then three, and so on in turn.',
  state: { jumps: upTo(2) },
  moves: ({ cell, jumps }, maze) =>
    ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading, jumps + 1), jumps: (jumps + 1) % 3 })),
  conditions,
  palette: [...'..#'],
});
const types = [dawdle, stride];
const analysisOf = (text) => check(parse(file(text), { types }), { explain: true }).analysis;
const steps = (rows) => analysisOf(`type: number-jump / start: r1c1 / grid: / ${rows}`);
const sentencesOf = (text) => mazewright(['check', '--explain', save('maze.puzzle', text)]).stdout.replace(/\s+/g, ' ');

describe('a choice', () => {
  test('is neither a step back nor a wait, whatever the walker remembers', () => {
    const corridor = { choices: 0, forcedOpening: 8, longestFalsePath: 0, wasted: 0, difficulty: 'easy' };
    expect(steps('11111111F')).toMatchObject({ ...corridor, forcedEnding: 8 });
    expect(analysisOf('type: dawdle / grid: / S.......F')).toMatchObject(corridor);
  });

  test('is no move into a dead end that shows at once', () => {
    expect(steps('11111F / #1#1##')).toMatchObject({ choices: 0, longestFalsePath: 1 });
    expect(steps('11111F / #1#1## / ###1##')).toMatchObject({ choices: 1, forcedOpening: 3, longestFalsePath: 2 });
    expect(analysisOf('type: dawdle / grid: / S....F / #.#.## / ###.##')).toMatchObject({
      choices: 1,
      forcedOpening: 3,
    });
  });

  test('may be a step back that opens a new move', () => {
    // On the second visit to a, its move is two cells long.
    expect(analysisOf('type: cumulative / start: r1c1 / grid: / a b F / . . . / c d .').choices).toBe(1);
  });
});

test('a wall maze has the false path that the same board has as a walk maze', () => {
  const rows = ['S..F', '.###', '....', '###.'];
  const walked = steps(rows.join(' / ').replace(/[S.]/g, '1'));
  expect(walked.longestFalsePath).toBe(6);
  expect(analysisOf(`type: wall / grid: / ${rows.join(' / ')}`)).toMatchObject({
    longestFalsePath: 6,
    difficulty: 'easy',
  });
});

test('a false path is followed beyond the length of the route', () => {
  expect(steps('11F / 1## / 111 / ##1 / 111')).toMatchObject({
    longestFalsePath: 8,
    falsePath: { after: 0, from: [0, 0], to: [4, 0] },
  });
});

describe('the simulated solver', () => {
  test('wastes more on a false path that heads for the finish than on one that leads away', () => {
    const from = (start, rows) => analysisOf(`type: number-jump / start: ${start} / grid: / ${rows}`).wasted;
    const lure = from('r3c7', '######111111111 / ######1#######1 / ######1111111#F');
    const mirrored = from('r3c7', '######111111111 / ######1#######1 / 1111111#######F');
    expect(lure).toBeGreaterThanOrEqual(4);
    expect(mirrored).toBeLessThanOrEqual(1);
  });

  test('meets, backwards, the states that cannot be reached', () => {
    // The lower arrows all lead to the finish, and nothing leads to them.
    const maze = 'type: alice / start: r1c1 / grid: / N/E E E E E S / . E E E E F';
    const { effort, backwardEffort, forcedEnding } = analysisOf(maze);
    expect([effort, forcedEnding]).toEqual([6, 0]);
    expect(backwardEffort).toBeGreaterThan(7);
  });

  test('is told of in sentences', () => {
    expect(sentencesOf(file('type: number-jump / start: r1c1 / grid: / 1111F'))).toContain(
      'Difficulty: easy, with a score of 1. A solver who heads for the finish takes about 4 moves, where 4 would do.',
    );
  });
});

describe('--difficulty', () => {
  const made = (type, options) => check(parse(format(generate(type, { seed: 1, ...options }))), { explain: true });

  test('gives each grade, with rising scores', () => {
    const results = ['easy', 'medium', 'hard'].map((difficulty) =>
      made('number-jump', { size: '6x6', length: 8, difficulty }),
    );
    expect(results.map(({ analysis }) => analysis.difficulty)).toEqual(['easy', 'medium', 'hard']);
    const [easy, medium, hard] = results.map(({ analysis }) => analysis.score);
    expect(easy < medium && medium < hard).toBe(true);
    const { length, analysis } = results[2];
    expect(analysis.longestFalsePath).toBeGreaterThanOrEqual(length / 3);
    expect(analysis.backwardEffort).toBeGreaterThanOrEqual(1.5 * length);
  });

  test.each([
    {},
    { algorithm: 'kruskal' },
    { algorithm: 'backtracker' },
    { set: { tiling: 'hex' } },
    { algorithm: 'prim', size: '8', set: { tiling: 'polar' } },
  ])('grades a wall maze with %j', (options) => {
    const results = ['easy', 'medium', 'hard'].map((difficulty) => made('wall', { ...options, difficulty }));
    expect(results.map(({ analysis }) => analysis.difficulty)).toEqual(['easy', 'medium', 'hard']);
    const [easy, , hard] = results;
    expect(hard.analysis.score).toBeGreaterThan(easy.analysis.score);
    expect(hard.analysis.longestFalsePath).toBeGreaterThanOrEqual(hard.length / 3);
  });

  test('holds for a variant', () => {
    const puzzle = generate('number-jump', {
      size: '5x5',
      with: 'no-reversing',
      difficulty: 'medium',
      length: 8,
      seed: 1,
    });
    expect(check(puzzle, { explain: true }).analysis.difficulty).toBe('medium');
  });

  test("holds for a setter's own type", () => {
    const puzzle = generate('stride', { size: '6x6', difficulty: 'medium', length: 8, timeout: 20, seed: 1, types });
    expect(check(puzzle, { explain: true }).analysis.difficulty).toBe('medium');
  });

  test.each([
    ['lar', { difficulty: 'extreme' }, 'should be easy, medium or hard, not "extreme"'],
    ['wall', { size: '3x3', difficulty: 'hard' }, 'none of 2000 such mazes was hard'],
    ['jigsaw', { difficulty: 'hard' }, /not graded; .* --set piece-count=N/],
    ['fractal', { difficulty: 'hard' }, /not graded; .* --set depth=N/],
    ['number-jump', { size: '1x4', difficulty: 'hard' }, 'ask for a larger board or a lower difficulty'],
  ])('is refused for %s with %j', (type, options, message) => {
    expect(() => generate(type, { ...options, seed: 1 })).toThrow(message);
  });
});
