import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { check, format, generate, OutOfBudget, parse, render } from '../../../src/index.ts';
import { Box } from '../../../src/mazes/wall/engine/box.ts';
import { Carver } from '../../../src/mazes/wall/engine/carver.ts';
import { growTributaries, METHODS } from '../../../src/mazes/wall/engine/methods.ts';
import { Walls } from '../../../src/mazes/wall/engine/walls.ts';
import { mazewright, scratch } from '../../support/command.js';
import { exampleText } from '../../support/examples.js';
import { runs } from '../../support/runs.js';
import { isPerfect } from '../../support/wall-graphs.js';

const { folder, save } = scratch();
const ALGORITHMS = ['tributaries', 'backtracker', 'wilson', 'kruskal', 'prim'];
const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6, size: 'max' });

/** The neighbours of each cell that is inside, straight from the numbers of the file. */
function graphOf(puzzle) {
  const sides = puzzle.keys.shape.split(' ').map(Number).reverse();
  const words = puzzle.blocks.passages.flat();
  const graph = new Map(words.flatMap((word, cell) => (word === '#' ? [] : [[cell, []]])));
  for (const cell of graph.keys()) {
    sides.reduce((stride, side, axis) => {
      if ((Number(words[cell]) >> axis) & 1) {
        expect(Math.floor(cell / stride) % side).toBeLessThan(side - 1);
        graph.get(cell).push(cell + stride);
        graph.get(cell + stride).push(cell);
      }
      return stride * side;
    }, 1);
  }
  return graph;
}

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('makes perfect mazes of one to six axes, which come back from their file and their picture', () => {
    const property = fc.property(shapes, fc.nat(), (shape, seed) => {
      const puzzle = generate('wall', { size: shape.join('x'), seed, algorithm });
      expect(isPerfect(graphOf(puzzle))).toBe(true);
      const result = check(puzzle);
      expect(result).toMatchObject({ verdict: 'unique', perfect: true });
      expect(parse(format(puzzle))).toEqual(puzzle);
      if (shape.reduce((product, side) => product * (2 * side + 1), 1) > 30_000) return;
      const drawn = parse(render(puzzle, { solution: seed % 2 ? result.solutions[0] : undefined }));
      expect([drawn.keys, drawn.blocks]).toEqual([
        { shape: (shape.length > 1 ? shape : [1, ...shape]).join(' ') },
        puzzle.blocks,
      ]);
    });
    fc.assert(property, runs(60));
  });

  test('fills a mask, holes and narrow necks included', () => {
    const mask = '  ####  #\n ##  ## #\n ##  ####\n######\n';
    for (let seed = 0; seed < 20; seed++) {
      const puzzle = generate('wall', { mask, seed, algorithm });
      expect([graphOf(puzzle).size, isPerfect(graphOf(puzzle))]).toEqual([22, true]);
      expect(parse(render(puzzle)).blocks).toEqual(puzzle.blocks);
    }
  });

  test('braids away a share of the dead ends, and keeps one route the shortest', () => {
    const property = fc.property(
      fc.constantFrom('9x9', '2x30', '4x4x4'),
      fc.nat(),
      fc.constantFrom(0.3, 1),
      (size, seed, braid) => {
        const warnings = [];
        const [plain, braided] = [0, braid].map((share) => {
          const puzzle = generate('wall', {
            size,
            seed,
            algorithm,
            braid: share,
            onWarning: (text) => warnings.push(text),
          });
          return check(puzzle, { explain: true });
        });
        expect(braided.verdict).toBe('unique');
        const short =
          Math.round(braid * plain.analysis.deadEnds) - (plain.analysis.deadEnds - braided.analysis.deadEnds);
        if (short > 0) expect(warnings).toEqual([expect.stringMatching(`^${short} of`)]);
        else expect([short >= -1, warnings]).toEqual([true, []]);
      },
    );
    fc.assert(property, runs(40));
  });
});

test('wilson makes each of the 15 mazes of 2x3 about equally often', () => {
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++) {
    const maze = String(generate('wall', { size: '2x3', seed, algorithm: 'wilson' }).blocks.passages);
    counts.set(maze, (counts.get(maze) ?? 0) + 1);
  }
  expect(counts.size).toBe(15);
  // Chi-squared with 14 degrees of freedom is below this 999 times in 1000.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0)).toBeLessThan(36.1);
});

test('the quick way to make flat tributaries gives the mazes of the general one', () => {
  const side = fc.integer({ min: 2, max: 30 });
  const property = fc.property(side, side, fc.nat(), (rows, columns, seed) => {
    const [quick, general] = [METHODS.tributaries, growTributaries].map((method) => {
      const walls = new Walls(new Box([rows, columns]));
      walls.start = seed % walls.size;
      method(new Carver(walls, new Random(seed), () => {}));
      return walls.open.join('');
    });
    expect(quick).toBe(general);
  });
  fc.assert(property, runs(40));
});

test('takes many axes, long and short', () => {
  for (const size of [Array(10).fill(2).join('x'), `3x${Array(60).fill(1).join('x')}x2`])
    expect(check(parse(format(generate('wall', { size }))))).toMatchObject({ verdict: 'unique', perfect: true });
});

test('gives up at its budget', () => {
  expect(() => generate('wall', { size: '2x900000', algorithm: 'wilson', timeout: 0.05 })).toThrow(OutOfBudget);
  expect(mazewright(['generate', 'wall', '--size', '3000x3000', '--memory', '4'])).toMatchObject({
    status: 3,
    stdout: '',
  });
});

describe('the command', () => {
  const run = (...words) => mazewright(['generate', 'wall', ...words]);
  const recorded = (text) => /generated: mazewright generate wall (.*) # version/.exec(text)[1].split(' ');

  test('makes the example again from the command that it records', () => {
    const passages = (text) => text.slice(text.indexOf('passages:'));
    expect(passages(run(...recorded(exampleText('wall'))).stdout)).toBe(passages(exampleText('wall')));
    expect(format(parse(exampleText('wall')))).toBe(exampleText('wall'));
  });

  test('differs from run to run without a seed, and records the one it took', () => {
    const [first, second] = [run('--count', '2'), run()].map(({ stdout }) => stdout.split('---\n').at(-1));
    expect(first).not.toBe(second);
    expect(run(...recorded(first)).stdout).toBe(first);
    const picture = run('--format', 'text');
    expect(run(...recorded(picture.stderr), '--format', 'text')).toEqual({
      status: 0,
      stdout: picture.stdout,
      stderr: '',
    });
  });

  test.each(['0x5', 'ten', '5x', '-3x3', '2.5x4', '4473x4472', '1e3', '9'.repeat(400)])(
    'refuses the size %s, and names the limit',
    (size) => {
      expect(run(`--size=${size}`)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('20 million cells'),
      });
    },
  );

  test.each([
    [['--algorithm', 'eller'], 'use tributaries, backtracker'],
    [['--braid', '30'], 'from 0 to 1'],
    [['--format', 'svg'], 'use puzzle, puzzlink, text, json'],
    [['--mask', save('split.txt', '..#\n##.\n')], 'split.txt:2:3: this cell is cut off'],
    [['--mask', save('blank.txt', '\n')], 'blank.txt:1:1: there are no rows'],
    [['--mask', save('small.txt', '..\n'), '--size', '3x3'], 'the mask is 1x2'],
    [['--mask', join(folder, 'none.txt')], 'no such file'],
    [['--mask', join(folder, 'small.txt'), '-o', join(folder, 'small.txt')], 'is an input'],
    [['-o', join(folder, 'none', 'a.puzzle')], 'folder does not exist'],
  ])('refuses %j', (words, message) => {
    expect(run(...words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test.each([
    ' * \n***',
    '  *\n* * *',
    ',x,\nx,x,x',
    ';1\n1; 1; 1',
    '\t#\t\n#\t#\t#',
    '" *",,\n***,,',
    '" *"\n"***"',
    ' S\nSSS',
  ])('reads the drawing %j', (mask) => {
    expect(generate('wall', { mask }).blocks.passages).toEqual([
      ['#', '2', '#'],
      ['1', '1', '0'],
    ]);
  });

  test.each(['.*.\n***', '0,1,0\n1,1,1', '⬜⬛\n⬛⬛'])('does not take %j for a full rectangle', (mask) => {
    expect(() => generate('wall', { mask })).toThrow('is a cell?');
  });

  test('takes the ends from a drawing that has each once', () => {
    expect(generate('wall', { mask: '*F*\nS *' }).keys).toMatchObject({ start: '2 1', finish: '1 2' });
  });

  test('takes the ends from a mask that has them', () => {
    const { keys } = parse(run('--mask', save('ends.txt', '. . F\r\nS # .\r\n')).stdout);
    expect(keys).toMatchObject({ shape: '2 3', start: '2 1', finish: '1 3' });
  });

  test('writes a file whole, or leaves the old one', () => {
    const path = save('out.puzzle', 'old');
    expect(run('-o', path, '--size', '0', '--force').status).toBe(2);
    expect(readFileSync(path, 'utf8')).toBe('old');
    expect(run('-o', path, '--seed', '3', '--force').stdout).toBe('');
    expect(readFileSync(path, 'utf8')).toBe(run('--seed', '3').stdout);
    expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
    expect(existsSync(join(folder, 'none'))).toBe(false);
  });
});
