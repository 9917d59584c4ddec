// The suite that every walk maze passes.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, parse, verify } from '../../../src/index.ts';
import { rulesOf } from '../../../src/workshop/presentation.ts';
import { exampleText, typeNames } from '../../support/examples.js';
import { chance, listNaively, NAIVE_MAZES } from '../../support/naive-mazes.js';
import { runs } from '../../support/runs.js';

const sorted = (routes) => routes.map((route) => JSON.stringify(route)).sort();
const everyCell = ({ route, via }) =>
  via?.length === route.length - 1 ? route.flatMap((point, index) => [...(via[index - 1] ?? []), point]) : route;

function randomMazes(name) {
  return fc
    .tuple(fc.noBias(fc.nat()), fc.integer({ min: 3, max: 4 }), fc.integer({ min: 3, max: 5 }))
    .map(([seed, ...size]) => {
      const maze = NAIVE_MAZES[name](chance(seed), size);
      return { ...maze, file: `type: ${name}\n${maze.text()}` };
    });
}

test('each type but equation, which has tests of its own, has its rules written twice', () => {
  expect([...Object.keys(NAIVE_MAZES), 'equation'].sort()).toEqual(typeNames('walk').sort());
});

test.each(typeNames('walk'))('%s has a sound example, in its clean form', (name) => {
  const puzzle = parse(exampleText(name));
  expect(check(puzzle)).toMatchObject({ type: name, verdict: 'unique', sound: true, shortCut: false });
  expect(format(puzzle)).toBe(exampleText(name));
});

describe.each(Object.keys(NAIVE_MAZES))('%s', (name) => {
  test('finds the routes that a naive search finds, and counts those one and two moves longer', () => {
    let solvable = 0;
    const property = fc.property(randomMazes(name), (maze) => {
      const puzzle = parse(maze.file);
      expect(parse(format(puzzle))).toEqual(puzzle);
      const {
        length = Number.POSITIVE_INFINITY,
        solutions,
        analysis,
      } = check(puzzle, { maxSolutions: 10_000, explain: true });
      const counts = [analysis.shortestRoutes, analysis.oneLonger, analysis.twoLonger];
      for (const [moves, routes] of listNaively(maze).entries()) {
        if (moves <= length + 2) expect(routes.length).toBe(counts[moves - length] ?? 0);
        if (moves !== length) continue;
        expect(sorted(solutions.map(everyCell))).toEqual(sorted(routes));
        solvable++;
      }
      for (const solution of solutions.slice(0, 3))
        expect(verify(puzzle, solution)).toMatchObject({ correct: true, length, shortest: true });
    });
    fc.assert(property, runs(30));
    expect(solvable).toBeGreaterThan(4);
  });

  test('has each of its rules quoted at some wrong move', () => {
    const [quoted, told] = [new Set(), new Set()];
    for (let seed = 0; seed < 12; seed++) {
      const maze = NAIVE_MAZES[name](chance(seed), [4, 5]);
      const puzzle = parse(`type: ${name}\n${maze.text()}`);
      for (const rule of rulesOf(puzzle)) told.add(rule);
      const steps = (route, count) => maze.moves(route, count).map((move) => [...route, ...move]);
      const first = steps([maze.start], 0);
      const everywhere = Array.from({ length: 20 }, (_, cell) => [cell % 4, cell >> 2]);
      for (const route of [[maze.start], ...first, ...first.flatMap((own) => steps(own, 1)).slice(0, 4)]) {
        for (const more of everywhere.flatMap((point) => [[point], [point, [point[0], Math.min(4, point[1] + 1)]]]))
          quoted.add(verify(puzzle, { route: [...route, ...more] }).mistakes[0]?.rule);
      }
    }
    // The aim and what only explains the board are not rules that a move can break.
    for (const rule of told)
      if (!/^(Find the shortest|A line with an arrow|A round arrow|The board is)/.test(rule))
        expect([...quoted]).toContain(rule);
  });

  test('accepts longer routes, and refuses the first wrong move of a damaged one', () => {
    const property = fc.property(randomMazes(name), fc.noBias(fc.nat()), (maze, seed) => {
      const puzzle = parse(maze.file);
      const random = chance(seed);
      const byLength = listNaively(maze);
      const length = byLength.findLastIndex((routes) => routes.length > 0);
      if (length < 0) return;
      const route = random.pick(byLength[length]);
      expect(verify(puzzle, { route })).toMatchObject({ correct: true, length });
      if (route.length !== length + 1 || name.includes('123')) return;
      const move = 1 + random.below(length);
      const point = [random.below(puzzle.rows), random.below(puzzle.columns)];
      if (maze.moves(route.slice(0, move), move - 1).some((legal) => `${legal[0]}` === `${point}`)) return;
      const { mistakes } = verify(puzzle, { route: route.with(move, point) });
      expect(mistakes).toMatchObject([{ move }]);
      expect(rulesOf(puzzle)).toContain(mistakes[0].rule);
    });
    fc.assert(property, runs(15));
  });
});
