import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { mazewright, scratch } from '../support/command.js';
import { file, typeNames } from '../support/examples.js';

const { check, format, generate, InputError, OutOfBudget, parse } = library;
const { save } = scratch();
const SMALL = {
  tetrahedron: { size: '3x10', length: 12 },
  octahedron: { size: '3x10', length: 12 },
  equation: { size: '4x4', length: 3 },
};

describe('a new walk maze', () => {
  test.each(typeNames('walk'))('of %s is sound and long enough, with false paths and choices', (type) => {
    const order = SMALL[type] ?? { size: '6x6', length: 8 };
    const puzzle = parse(format(generate(type, { ...order, seed: 1 })));
    const { sound, length, analysis } = check(puzzle, { explain: true });
    expect(sound).toBe(true);
    expect(length).toBeGreaterThanOrEqual(order.length);
    expect(puzzle.keys.intended).toBe(String(length));
    expect(analysis.onRoute / analysis.states).toBeLessThanOrEqual(0.65);
    expect(analysis.choices / length).toBeGreaterThanOrEqual(0.25);
  });

  test('is at least twice as long as a plain walk', () => {
    const { blocks, keys } = generate('one-way-turn', { size: '7x7', length: 5, seed: 3 });
    const plain = check(parse(`type: wall\ngrid:\n${blocks.grid.map((row) => row.join('')).join('\n')}`));
    expect(Number(keys.intended)).toBeGreaterThanOrEqual(2 * plain.length);
  });

  test('meets each further goal', () => {
    const also = ['reverse=yes', 'type=directional-lag'];
    const result = check(generate('directional-123', { size: '6x6', length: 12, also, seed: 1 }));
    expect(result.sound).toBe(true);
    expect(result.also.map(({ length, intended }) => length >= 12 && length === intended.length)).toEqual([true, true]);
  });

  test.each([
    ['rotational', (rows) => rows.map((row) => row.toReversed()).toReversed()],
    ['mirror', (rows) => rows.map((row) => row.toReversed())],
  ])('has its walls and edges in %s symmetry', (symmetry, turned) => {
    for (const [type, block, gap] of [
      ['one-way-turn', 'grid', '#'],
      ['directional-lag', 'lattice', '.'],
    ]) {
      const rows = generate(type, { size: '7x7', symmetry, seed: 1 }).blocks[block];
      const shape = rows.map((row) => row.map((token) => token === gap));
      expect(turned(shape)).toEqual(shape);
    }
  });

  test("keeps a template's tokens, keys, comments and intended route", () => {
    const intended = 'r1c1 r1c3 r3c3 r3c4 r1c4 r4c4';
    const from = file(
      `// a theme / title: Two / type: number-jump / start: r1c1 / intended: ${intended} / grid: / 2___ / _3__ / ____ / ___F`,
    );
    const puzzle = generate('number-jump', { from, seed: 1 });
    expect(puzzle.keys).toMatchObject({ title: 'Two', intended });
    expect(puzzle.blocks.grid[1][1]).toBe('3');
    expect(format(puzzle)).toContain('// a theme');
    expect(check(puzzle)).toMatchObject({ sound: true, length: 5 });
  });

  test("of a setter's own rule draws on its palette", () => {
    const hop = library.defineWalkMaze({
      name: 'hop',
      board: library.grid({ '.': 'one step', 2: 'two steps', 3: 'three steps' }),
      palette: ['.', '2', '2'],
      says: 'Hop.',
      moves: ({ cell }, maze) =>
        maze
          .headings(cell)
          .map((heading) => ({ cell: maze.ray(cell, heading)[(Number(maze.at(cell)) || 1) - 1] }))
          .filter(({ cell }) => cell !== undefined),
    });
    const puzzle = generate('hop', { types: [hop], size: '3x7', length: 4, seed: 1 });
    expect(check(puzzle).sound).toBe(true);
    expect(new Set(puzzle.blocks.grid.flat())).toEqual(new Set('SF.2'));
  });

  test.each([
    ['lar', { size: '3x3', length: 500 }, /the most is 36 moves/],
    ['lar', { size: '1x1' }, /no room for a finish/],
    ['lar', { size: '2000x3' }, /from 1 to 1000/],
    ['lar', { needs: 'parity' }, /takes no --needs/],
    ['lar', { symmetry: 'spiral' }, /none, rotational or mirror/],
    ['lar', { set: { colour: 'red' } }, /no key or target/],
    ['lar', { from: file('type: arrow / grid: / __ / _F') }, /this template is arrow/],
    ['tetrahedron', { size: '3x3' }, /3x10, 6x20/],
    ['wall', { size: '4x4', length: 15 }, /the most is 14/],
  ])('%s with %j is refused', (type, order, reason) => {
    expect(() => generate(type, order)).toThrow(InputError);
    expect(() => generate(type, order)).toThrow(reason);
  });

  test('is never passed off as longer than it is', () => {
    expect(() => generate('lar', { size: '4x4', length: 63, timeout: 0.2 })).toThrow(OutOfBudget);
  });
});

test.each([{ size: '8x9' }, { size: '3x4x5', algorithm: 'prim' }, { size: '8x9', braid: 0.5 }])(
  'a wall maze of %j can be made long',
  (order) => {
    for (let seed = 0; seed < 10; seed++) {
      const result = check(parse(format(generate('wall', { ...order, length: 45, seed }))));
      expect(result).toMatchObject({ sound: true, perfect: !order.braid, intended: { length: result.length } });
      expect(result.length).toBeGreaterThanOrEqual(45);
    }
  },
);

describe('the command', () => {
  const rules = ['--rules', 'examples/rules/tilt.mjs'];

  test('gives the same puzzles on any number of threads, and each again by its recorded command', () => {
    const run = (jobs) =>
      mazewright(['generate', 'tilt', ...rules, ...`--size 4x4 --seed 5 --count 3 --jobs ${jobs}`.split(' ')]);
    const { stdout, status } = run(1);
    expect([status, run(2).stdout]).toEqual([0, stdout]);
    const last = stdout.split('---\n')[2];
    expect(mazewright(/mazewright (.*) #/.exec(last)[1].split(' ')).stdout).toBe(last);
  });

  test('takes a link as its template, and writes no text under the name of a picture', () => {
    const link = mazewright(['convert', 'examples/masyu.puzzle', '--to', 'puzzlink']).stdout.trim();
    expect(mazewright(['generate', 'masyu', '--from', link]).stdout).toMatch(/^type: masyu\n.*--from 'https:/);
    const path = save('kept.png', 'kept');
    for (const words of ['generate lar', 'repair examples/lar.puzzle'])
      expect(mazewright([...words.split(' '), '-o', path])).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(path, 'utf8')).toBe('kept');
  });

  test('records free text of several lines so that a shell reads it back', () => {
    const { keys } = generate('lar', { size: '4x4', seed: 1, set: { title: 'a\nb', notes: "c'\nd", points: '2.5' } });
    expect(keys).toMatchObject({ title: 'a b', notes: "c'\nd", points: '2.5' });
    expect(keys.generated).toContain(String.raw`--set $'notes=c\'\nd'`);
  });

  test('ends with status 3 at its timeout, says what it reached, and leaves the file', () => {
    const path = save('kept.puzzle', 'kept');
    const run = mazewright([...'generate lar --size 4x4 --length 63 --force --timeout 1 -o'.split(' '), path]);
    expect(run).toMatchObject({ status: 3, stdout: '', stderr: expect.stringMatching(/it reached a length of \d+/) });
    expect(readFileSync(path, 'utf8')).toBe('kept');
  });
});
