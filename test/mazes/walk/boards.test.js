import { describe, expect, test } from 'vitest';
import { check, format, parse } from '../../../src/index.ts';
import { SURFACES } from '../../../src/mazes/shared/board/surfaces.ts';
import { Triangles } from '../../../src/mazes/shared/board/triangles.ts';
import { file } from '../../support/examples.js';

const NODES = 'nodes: / S 0 0 / A 1 0 / F 1 1';

test.each([
  ['type: lar / grid: / S . S / . . F', 3, 5, 'a second S'],
  ['type: lar / start: r1c2 / grid: / S . F', 4, 1, 'not where start: says'],
  ['type: one-way-turn / start: r1c1 / grid: / # . F', 2, 8, 'cannot be on "#"'],
  ['type: alice / grid: / S F', 2, 1, 'has no start'],
  ['type: cumulative / start: r1c1 / grid: / . a F', 2, 8, 'with a symbol'],
  ['type: cumulative / reverse: yes / grid: / S a F', 2, 1, 'no key "reverse"'],
  ['type: equation / start: r1c2 / finish: r1c1 / grid: / 1 + 2', 2, 8, 'with a digit'],
  ['type: arrow / start: r1c1 / grid: / SE F', 4, 1, 'such as rSE'],
  ['type: rolling-cube / faces: 1 6 2 / grid: / S F', 2, 8, 'meet at a corner'],
  ['type: lar / intended: r1c1 r2c2 / grid: / S F', 2, 11, 'not on the board'],
  ['type: two-turn / lattice: / S - . - F', 3, 3, 'a node at each end'],
  ['type: two-turn / lattice: / S v F', 3, 3, 'points across'],
  ['type: one-two-three / lattice: / S r o - F', 2, 1, 'r1c2 to r1c3 has none'],
  ['type: two-turn / title: none', 1, 1, 'needs a block'],
  [`type: two-turn / ${NODES} / A 2 2 / edges: / S - A`, 6, 1, 'already a node'],
  [`type: two-turn / ${NODES} / B 2 x / edges: / S - A`, 6, 5, 'should be a number'],
  [`type: two-turn / ${NODES} / edges: / S - B`, 7, 5, 'no node "B"'],
  [`type: two-turn / ${NODES} / edges: / S > A / A > S`, 8, 1, 'already joins'],
  [`type: two-turn / ${NODES} / edges: / S A`, 7, 1, 'should be A - B'],
  ['type: tetrahedron / grid: / S.... / .......... / ...F', 5, 5, 'should have 5'],
  ['type: tetrahedron / grid: / S.... / ....F', 2, 1, '3, 6, 9'],
])('%s is refused at its place', (text, line, column, message) => {
  expect(() => parse(file(text))).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
  );
});

test('symbols keep their case, and only capital S and F are special', () => {
  expect(parse(file('type: cumulative / grid: / S f s F')).blocks.grid).toEqual([['S', 'f', 's', 'F']]);
  expect(parse(file('type: lar / grid: / s l f')).blocks.grid).toEqual([['S', 'L', 'F']]);
});

describe('a free network', () => {
  const lengthOf = (type, nodes, edges) =>
    check(parse(file(`type: ${type} / nodes: / ${nodes} / edges: / ${edges}`))).length;

  test('has one direction for edges within a degree', () => {
    const run = (y) => lengthOf('directional-123', `S -1 0 / A 0 0 / B 100 0 / F 200 ${y}`, 'S - A / A - B / B - F');
    expect([run(1.7), run(1.8)]).toEqual([2, undefined]);
  });

  test('is straight or bent whichever way it is walked', () => {
    const text = file(
      'type: directional-123 / sequence: 3 / also: reverse=yes / nodes: / S 0 0 / a 100 0 / b 200 1.4 / F 300 0 / edges: / S - a / a - b / b - F',
    );
    expect(check(parse(text))).toMatchObject({ verdict: 'none', also: [{ verdict: 'none' }] });
  });

  test('keeps the names of its nodes as they are written', () => {
    const text = file('type: two-turn / start: ○ / finish: A–1 / nodes: / ○ 0 0 / A–1 −1 0 / edges: / ○ → A–1');
    expect(check(parse(text)).solutions).toEqual([{ route: ['○', 'A–1'] }]);
  });

  test('bars only the edge just used, and not one that lies along it', () => {
    expect(lengthOf('directional-lag', 'S 0 0 / A 2 0 / F 1 0', 'S - A / A - F')).toBe(2);
  });

  test('gives its routes by name, and comes back from its file', () => {
    const puzzle = parse(
      file('type: two-turn / start: home-1 / finish: 7 / nodes: / home-1 0 0 / 7 -1.5 2 / edges: / 7 < home-1'),
    );
    expect(check(puzzle).solutions).toEqual([{ route: ['home-1', '7'] }]);
    expect(parse(format(puzzle))).toEqual(puzzle);
  });
});

test.each([
  ['icosahedron', 3, { 5: 12 }],
  ['icosahedron', 12, { 5: 12, 6: 150 }],
  ['dodecahedron', 12, { 5: 12, 6: 20 }],
])('the %s of %i rows is closed, with the right number of triangles round each corner', (name, rows, expected) => {
  const surface = SURFACES[name];
  const { joins } = new Triangles(surface.widths(rows), surface);
  expect(joins.includes(-1)).toBe(false);
  const nextAround = (side) => joins[side] - (joins[side] % 3) + ((joins[side] + 1) % 3);
  const sides = {};
  for (const first of joins.keys()) {
    let count = 1;
    for (let side = nextAround(first); side !== first; side = nextAround(side)) count++;
    sides[count] = (sides[count] ?? 0) + 1;
  }
  expect(Object.fromEntries(Object.entries(sides).map(([count, all]) => [count, all / count]))).toEqual(expected);
});

describe('a large block', () => {
  const rows = Array.from({ length: 120 }, (_, row) => [
    ...(row === 0 ? 's' : row === 119 ? 'f' : 'l').padEnd(120, '.a.r'),
  ]);
  const written = (separator) => `type: lar\ngrid:\n${rows.map((row) => row.join(separator)).join('\n')}\n`;

  test('reads the same with any separator', () => {
    for (const separator of ['', ' ', '  ']) expect(parse(written(separator))).toEqual(parse(written(',')));
  });

  test('has its errors placed', () => {
    expect(() => parse(written(' ').replace('f . a', 'f . q'))).toThrow(
      expect.objectContaining({ line: 122, column: 5 }),
    );
    expect(() => parse(written('').replace('f.a', 'f.s'))).toThrow(expect.objectContaining({ line: 122, column: 3 }));
  });

  test('is refused beyond the limit', () => {
    expect(() => parse(`type: lar\ngrid:\nS${'.'.repeat(999)}F`)).toThrow('at most 1000 x 1000');
  });
});
