import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { check, generate, parse } from '../../../src/index.ts';
import { mazewright, scratch } from '../../support/command.js';
import { runs } from '../../support/runs.js';
import { graphOf, isPerfect, searchPuzzle } from '../../support/wall-graphs.js';

const { save } = scratch();
const COLOURS = { '#': [0, 0, 90, 255], '.': [255, 255, 240, 255], ' ': [0, 0, 0, 0] };
const pixelsOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8Array.from([...rows.join('')].flatMap((text) => COLOURS[text])),
});
const pngOf = (rows, options) => PNG.sync.write({ ...pixelsOf(rows), data: Buffer.from(pixelsOf(rows).data) }, options);
const outline = ({ blocks }) => blocks.passages.map((row) => row.map((word) => (word === '#' ? '.' : '#')).join(''));
const LETTERS = '#   #  ###\n#   #   #\n#####   #\n#   #   #\n#   #  ###\n';

describe('a mask of pixels', () => {
  const RING = ['.###', '## #', '.###'];

  test.each([{}, { colorType: 0 }, { colorType: 2 }])('is read from a PNG with %j', (options) => {
    const { stdout } = mazewright(['generate', 'wall', '--mask', save('ring.png', pngOf(RING, options))]);
    expect(outline(parse(stdout))).toEqual(['.###', '##.#', '.###']);
  });

  test('is stretched to a size, and loses its crumbs with a warning', () => {
    const warnings = [];
    const puzzle = generate('wall', {
      mask: pixelsOf(['#.##', '...#']),
      size: '4x4',
      onWarning: (text) => warnings.push(text),
    });
    expect([outline(puzzle), warnings]).toEqual([
      ['..##', '..##', '...#', '...#'],
      [expect.stringContaining('2 dark cells')],
    ]);
  });

  test.each(['hex', 'triangle', 'polar', 'weave'])('shapes a perfect maze of the tiling %s', (tiling) => {
    const puzzle = generate('wall', { mask: pixelsOf(['###', '#.#', '###']), size: '15x15', set: { tiling }, seed: 1 });
    const rows = outline(puzzle);
    expect([isPerfect(graphOf(puzzle)), tiling === 'polar' ? rows[0] : rows[7][7]]).toEqual([true, '.']);
  });

  test.each([
    [pngOf(RING).subarray(0, 50), 'bad.png: this PNG is damaged'],
    [pngOf(RING).fill(127, 16, 24), 'at most 50 million pixels'],
    [pngOf(['..']), 'no dark cells'],
  ])('is refused if it is of no use (%#)', (bytes, message) => {
    const path = save('bad.png', bytes);
    expect(mazewright(['generate', 'wall', '--mask', path])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(path)).toEqual(bytes);
  });
});

describe('a solution that is a picture', () => {
  const pictures = fc
    .array(fc.stringMatching(/^[.#]{6}$/), { minLength: 2, maxLength: 6 })
    .filter((rows) => rows.join('').includes('#'))
    .map((rows) => ['......', ...rows, '......'].map((row) => `.${row}.`));
  const methods = fc.constantFrom('tributaries', 'backtracker', 'wilson', 'kruskal', 'prim');

  test('passes every dark cell of squares, by any method', () => {
    const wishes = [methods, fc.constantFrom('square', 'weave'), fc.constantFrom(0, 1), fc.nat()];
    const property = fc.property(pictures, ...wishes, (rows, algorithm, tiling, braid, seed) => {
      const puzzle = generate('wall', { solution: pixelsOf(rows), algorithm, braid, seed, set: { tiling } });
      const dark = check(puzzle).solutions[0].route.filter(([row, column]) => rows[row >> 1][column >> 1] === '#');
      expect([dark.length, searchPuzzle(puzzle).count]).toEqual([4 * rows.join('').replaceAll('.', '').length, 1]);
      if (braid === 0) expect(isPerfect(graphOf(puzzle))).toBe(true);
    });
    fc.assert(property, runs(50));
  });

  test('passes few light cells', () => {
    const { stdout, stderr } = mazewright(['generate', 'wall', '--solution', save('hi.txt', LETTERS), '--seed', '1']);
    const puzzle = parse(stdout);
    expect([puzzle.keys, stderr]).toEqual([expect.objectContaining({ shape: '14 24', filled: 'yes' }), '']);
    expect(check(puzzle).length).toBeLessThan(1.3 * 4 * 22);
  });

  test.each([{ tiling: 'hex' }, { tiling: 'triangle' }, { tiling: 'polar' }, { start: 'r7c1', finish: 'r7c24 r1c24' }])(
    'passes most dark cells with %j, and counts the rest',
    (set) => {
      let missed = 0;
      const onWarning = (text) => {
        missed = Number(/misses (\d+)/.exec(text)[1]) / Number(/of the (\d+)/.exec(text)[1]);
      };
      const size = set.tiling === 'polar' ? '16' : undefined;
      const puzzle = generate('wall', { solution: LETTERS, size, set, seed: 1, onWarning });
      expect([isPerfect(graphOf(puzzle)), searchPuzzle(puzzle).count]).toEqual([true, 1]);
      expect(searchPuzzle(puzzle).length).toBeGreaterThan(80);
      expect(missed).toBeLessThan(0.15);
    },
  );

  test('is refused where it cannot be', () => {
    expect(() => generate('wall', { solution: LETTERS, size: '4x4x4' })).toThrow('flat maze');
    expect(() => generate('wall', { solution: LETTERS, length: 300 })).toThrow('ask for a larger size');
    expect(() => generate('lar', { solution: LETTERS })).toThrow('takes no --solution');
  });
});
