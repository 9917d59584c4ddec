import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, generate, parse, render, repair, verify } from '../../../src/index.ts';
import { editWalls } from '../../../src/mazes/wall/editor.ts';
import { layoutOf } from '../../../src/mazes/wall/picture.ts';
import { wallsOf } from '../../../src/mazes/wall/puzzle.ts';
import { playing } from '../../../src/studio/engine/playing.ts';
import { Workbench } from '../../../src/studio/engine/workbench.ts';
import { drawingOf } from '../../../src/workshop/abilities/drawing.ts';
import { keyingOf } from '../../../src/workshop/abilities/keying.ts';
import { exampleFor } from '../../../src/workshop/example.ts';
import { file } from '../../support/examples.js';
import { runs } from '../../support/runs.js';
import { graphOf, isPerfect, searchPuzzle } from '../../support/wall-graphs.js';

const ALGORITHMS = ['tributaries', 'backtracker', 'wilson', 'kruskal', 'prim'];
const TILINGS = ['hex', 'triangle', 'polar', 'weave'];
const methods = fc.constantFrom(...ALGORITHMS);
const make = (tiling, options, set) => generate('wall', { size: '9x9', seed: 1, ...options, set: { tiling, ...set } });
const deadEndsOf = (graph) => [...graph.values()].filter(({ length }) => length === 1).length;

describe.each(TILINGS)('%s', (tiling) => {
  test.each(ALGORITHMS)('%s makes perfect mazes, which come back from their files', (algorithm) => {
    const sides = [fc.integer({ min: 1, max: 14 }), fc.integer({ min: 2, max: 14 })];
    const property = fc.property(...sides, fc.nat(), (rows, columns, seed) => {
      const puzzle = make(tiling, { size: `${rows}x${columns}`, seed, algorithm });
      expect(isPerfect(graphOf(puzzle))).toBe(true);
      const { length } = searchPuzzle(puzzle);
      expect(check(parse(format(puzzle)))).toMatchObject({ sound: true, perfect: true, length });
    });
    fc.assert(property, runs(8));
  });

  test('has walls in its picture just where it has no passages', () => {
    const puzzle = make(tiling, { braid: 0.5 });
    const walls = wallsOf(puzzle);
    const layout = layoutOf(walls);
    const lines = [...drawingOf(puzzle.type).picture(puzzle).walls()];
    const turn = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    const graph = graphOf(puzzle);
    for (let cell = 0; cell < walls.size; cell++) {
      expect(layout.cellAt(layout.place(cell))).toBe(cell);
      for (const way of walls.waysOf(walls.room(), cell).filter((own) => tiling !== 'weave' || own < 4)) {
        const next = walls.step(cell, way);
        const [from, to] = [cell, next].map((end) => layout.place(end));
        const isCrossed = lines.some(
          ([a, b]) => turn(a, b, from) !== turn(a, b, to) && turn(from, to, a) !== turn(from, to, b),
        );
        expect(isCrossed).toBe(!graph.get(String(walls.coordinates(cell))).includes(String(walls.coordinates(next))));
      }
    }
  });

  test('takes its solution as JSON, as cells and as a drawing, and refuses one that leaves out a cell', () => {
    const puzzle = make(tiling, { length: 40 });
    const [solution] = check(puzzle).solutions;
    const cells = solution.route.map(([row, column]) => `r${row + 1}c${column + 1}`);
    const drawn = render(puzzle, { solution });
    for (const answer of [solution, cells.join(' '), drawn, `My answer\n\n${drawn.replace(/^/gm, '  ')}`])
      expect(verify(puzzle, answer)).toMatchObject({ correct: true, shortest: true });
    expect(verify(puzzle, cells.toSpliced(5, 1).join(' ')).mistakes).toMatchObject([{ move: 5 }]);
    expect(() => verify(puzzle, render(make(tiling, { seed: 2 })))).toThrow('not the picture of the maze');
  });

  test('is printed with an example on the same tiling', () => {
    const candidates = [generate('wall', { size: '4x4', seed: 1 })];
    expect(exampleFor(make(tiling), { candidates }).puzzle.keys.tiling).toBe(tiling);
  });

  test('is played by clicks and by one drag', () => {
    const puzzle = make(tiling, { length: 40 });
    const walls = wallsOf(puzzle);
    const spots = check(puzzle).solutions[0].route.map((stop) =>
      layoutOf(walls)
        .place(walls.cellAt(stop))
        .map((position) => 20 * position)
        .reverse(),
    );
    const services = playing(new Workbench([]));
    const subject = { text: format(puzzle), goal: 0 };
    for (const strokes of [spots.slice(1).map((spot) => [spot]), [spots]]) {
      let [state, screen] = [services.brief(subject).start];
      for (const own of strokes)
        ({ state, screen } = services.play(
          subject,
          state,
          { kind: 'stroke', tool: 'Walk', spots: own, isEnded: true },
          {},
        ));
      expect(screen.finished.length).toBe(spots.length - 1);
    }
  });

  test('is edited by a drag, and repaired', () => {
    const puzzle = make(tiling);
    const walls = wallsOf(puzzle);
    const places = check(puzzle)
      .solutions[0].route.slice(0, 2)
      .map((stop) => layoutOf(walls).place(walls.cellAt(stop)));
    const { blocks } = editWalls(puzzle).apply({ kind: 'stroke', tool: 'Passage', places, isEnded: true });
    const cut = { ...puzzle, blocks, keys: { ...puzzle.keys, intended: undefined } };
    expect(check(cut).verdict).toBe('none');
    expect(check(parse(repair(cut).text)).verdict).toBe('unique');
  });
});

describe.each(['square', ...TILINGS])('%s', (tiling) => {
  test('is lengthened and braided, to one finish or several, and has one shortest route', () => {
    const finishes = tiling === 'polar' ? 'r5c1 r5c9 r5c17' : 'r1c9 r9c1 r9c9';
    const wishes = [
      fc.constantFrom(undefined, 24),
      fc.constantFrom(0, 0.4, 1),
      fc.constantFrom({}, { finish: finishes }),
    ];
    const property = fc.property(methods, fc.nat(), ...wishes, (algorithm, seed, length, braid, set) => {
      const puzzle = make(tiling, { algorithm, seed, length, braid }, set);
      const found = searchPuzzle(puzzle);
      expect(found).toEqual({ count: 1, length: Number(puzzle.keys.intended) });
      expect(found.length).toBeGreaterThanOrEqual(length ?? 1);
      expect(check(puzzle)).toMatchObject({ ...found, perfect: isPerfect(graphOf(puzzle)) });
      if (braid === 0) expect(isPerfect(graphOf(puzzle))).toBe(true);
    });
    fc.assert(property, runs(30));
  });

  test('loses most of its dead ends to a full braid', () => {
    const [plain, braided] = [0, 1].map((braid) => deadEndsOf(graphOf(make(tiling, { size: '21x21', braid }))));
    expect(braided).toBeLessThan(plain / 5);
  });
});

test.each(ALGORITHMS)('a weave by %s has crossings, also in a mask and with a long route', (algorithm) => {
  const mask = `${'*'.repeat(20)}\n`.repeat(8) + `${'*'.repeat(7).padEnd(13)}${'*'.repeat(7)}\n`.repeat(8);
  const graph = graphOf(make('weave', { size: undefined, algorithm, mask, length: 120 }));
  expect([isPerfect(graph), graph.size, graph.tunnels > 3]).toEqual([true, 272, true]);
});

test.each([
  ['hex / shape: 2 2 / passages: / 2 4 / 1 0', 2, '12'],
  ['triangle / shape: 2 2 / passages: / 3 0 / 1 0', 2, '12'],
  ['polar / shape: 2 / passages: / 0 / 1 1 0 3 1 0', 3, '13'],
  ['weave / shape: 3 3 / passages: / 1 8 0 / 3 1 0 / 1 1 0', 3, '202,121'],
])('%s has a route of %i and the key %s', (text, length, key) => {
  const puzzle = parse(file(`type: wall / tiling: ${text}`));
  const { solutions, ...result } = check(puzzle);
  expect(result).toMatchObject({ verdict: 'unique', length });
  expect(keyingOf(puzzle.type).entry(puzzle, { solution: solutions[0] }).key).toBe(key);
});

test.each([
  ['hex / shape: 2 2 2 / passages: / 0 0', 3, 'is flat'],
  ['hex / shape: 1 2 / passages: / 8 0', 5, 'at most 7'],
  ['hex / shape: 2 2 / passages: / 4 0 / 0 0', 5, 'off the board'],
  ['hex / grid: / S F', 3, 'under passages:'],
  ['hex / shape: 1 2 / also: tiling=triangle / passages: / 1 0', 4, 'on the same board'],
  ['triangle / shape: 2 2 / passages: / 0 2 / 0 0', 5, 'points down'],
  ['polar / shape: 2 6 / passages: / 0', 3, 'one number'],
  ['polar / shape: 9000 / passages: / 0', 3, '20 million'],
  ['polar / shape: 2 / passages: / 0 / 1 1 2', 6, 'ring 2 has 6'],
  ['weave / shape: 3 3 / passages: / 0 8 0 / 1 0 0 / 0 0 0', 5, 'straight corridor'],
  ['hexes / shape: 1 1 / passages: / 0', 2, 'square, hex, triangle, polar or weave'],
])('tiling: %s is refused', (text, line, message) => {
  expect(() => parse(file(`type: wall / tiling: ${text}`))).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(message) }),
  );
});

test('a format that has only squares refuses another tiling', () => {
  expect(() => format(make('hex'), { to: 'penpa' })).toThrow('cannot hold a hex maze');
  expect(() => format(make('weave'), { to: 'ascii' })).toThrow('only flat mazes of squares');
});
