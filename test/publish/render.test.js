import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../scripts/manual/pictures.mjs';
import { writeSafely } from '../../src/host/safe-write.ts';
import { check, format, generate, parse, render } from '../../src/index.ts';
import { diagramOf } from '../../src/mazes/fractal/diagram/picture.ts';
import { Fractal } from '../../src/mazes/fractal/fractal.ts';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';
import { AWKWARD, textOfPdf } from '../support/published.js';

const { folder, save } = scratch();
const titled = (title) => save('titled.puzzle', `title: ${title}\n${exampleText('masyu').replace(/^title:.*\n/m, '')}`);

function drawn(input, name, ...flags) {
  const { status, stderr } = mazewright(['render', input, '-o', join(folder, name), ...flags]);
  expect(status, stderr).toBe(0);
  return readFileSync(join(folder, name));
}

describe.each(TYPE_NAMES)('%s', (name) => {
  const puzzle = parse(exampleText(name));
  const [solution] = check(puzzle).solutions;

  test.each(['text', 'svg'])('shows its solution in %s', (format) => {
    const [bare, solved] = [render(puzzle, { format }), render(puzzle, { format, solution })];
    expect(solved).not.toBe(bare);
    expect(bare + solved).not.toMatch(/NaN|undefined|Infinity/);
  });

  // After a change that is meant: npm run gallery, and look at the pictures that it has changed.
  test('looks as it does in the gallery', () => {
    expect(pictureOf(name).split('\n')).toEqual(readFileSync(`docs/gallery/${name}.svg`, 'utf8').split('\n'));
  });

  test('has only greys in mono', () => {
    const colours = render(puzzle, { format: 'svg', solution, mono: true }).match(/(?<==")#\w+/g);
    expect(colours.filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
  });
});

test.each([
  ['svg', '<svg'],
  ['png', 'PNG'],
  ['pdf', '%PDF'],
])('the same puzzle gives the same %s', (extension, mark) => {
  const [one, other] = ['one', 'other'].map((stem) =>
    drawn('examples/jigsaw.puzzle', `${stem}.${extension}`, '--solution'),
  );
  expect(String(one.subarray(0, 5))).toContain(mark);
  expect(one.equals(other)).toBe(true);
});

test('a title stays text, in an embedded font', () => {
  const svg = String(drawn(titled(AWKWARD), 'title.svg'));
  expect(svg).toMatch(/>Łódź &lt;b&gt;&amp;(&quot;|")=1\+1</);
  expect(svg).not.toContain('<b>');
  expect(svg).toContain('data:font/woff;base64');
  expect(String(drawn(titled(AWKWARD), 'title.pdf'))).toContain('/FontFile2');
  expect(textOfPdf(join(folder, 'title.pdf'))).toContain(AWKWARD);
});

test('a picture too large for PNG is refused with the limit, and the earlier file stays', () => {
  const output = save('large.png', 'earlier');
  const { status, stderr } = mazewright(
    ['render', '-', '-o', output, '--force'],
    format(generate('wall', { size: '2x4000', seed: 1 })),
  );
  expect([status, readFileSync(output, 'utf8')]).toEqual([2, 'earlier']);
  expect(stderr).toContain('32000 a side');
});

test('a write that fails halfway leaves the earlier file and nothing else', async () => {
  const path = save('kept.svg', 'earlier');
  const before = readdirSync(folder);
  function* pieces() {
    yield* ['half', 'of it'];
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  }
  await expect(writeSafely(path, pieces(), [])).rejects.toThrow('the disk is full');
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['earlier', before]);
});

test('a puzzle without a solution gets no picture of one', () => {
  const output = join(folder, 'none.svg');
  const { status } = mazewright(['render', '-', '--solution', '-o', output], file('type: masyu / grid: / o . / . .'));
  expect([status, existsSync(output)]).toEqual([1, false]);
});

test.each([
  ['type: masyu / grid: / . . . . / . . . o / * . . .', ['One solution', 'Another', 'Where they differ']],
  ['type: masyu / grid: / o . . / . . . / . . .', ['No solution', 'The marked clues clash']],
  [
    'type: one-way-turn / forbid: left / intended: r1c1 r1c2 r1c3 r2c3 r2c2 r2c1 / grid: / S . . / F . .',
    ['Short cut, length 1', 'Intended, length 5', 'They part at move 1'],
  ],
])('--explain shows the flaw of %s', (text, phrases) => {
  const { stdout } = mazewright(['render', '-', '--explain'], file(text));
  for (const phrase of phrases) expect(stdout).toContain(phrase);
});

test("a setter's own type is drawn", () => {
  const flags = ['--rules', 'examples/rules/tilt.mjs'];
  const [bare, solved] = [flags, [...flags, '--solution']].map((own) =>
    drawn('examples/rules/tilt.puzzle', 'tilt.svg', ...own),
  );
  expect(solved.length).toBeGreaterThan(bare.length);
});

test('wires of different rows share no track, and only cross straight over', () => {
  const terminals = ['', 'A.', 'B.'].flatMap((copy) => [1, 2, 3, 4, 5].map((port) => copy + port));
  const rows = fc.array(fc.shuffledSubarray(terminals, { minLength: 2, maxLength: 3 }), {
    minLength: 1,
    maxLength: 12,
  });
  fc.assert(
    fc.property(rows, (wires) => {
      const text = `type: fractal\nports: 1 2 3 4 5\nmodules: A B\nwires:\n+ 1\n- A.2\n${wires.map((row) => row.join(' ')).join('\n')}`;
      const { nets } = diagramOf(new Fractal(parse(text), () => {}));
      const ways = new Map();
      for (const [net, branches] of nets.entries()) {
        for (const { points } of branches) {
          for (const [index, point] of points.entries()) {
            const here = ways.get(String(point)) ?? new Map();
            const next = [points[index - 1], points[index + 1]].filter(Boolean);
            here.set(net, [...(here.get(net) ?? []), ...next.map(([row]) => (row === point[0] ? '-' : '|'))]);
            ways.set(String(point), here);
          }
        }
      }
      for (const here of [...ways.values()].filter(({ size }) => size > 1))
        expect([...here.values()].map((own) => own.join('')).sort()).toEqual(['--', '||']);
    }),
    { numRuns: 25 },
  );
});

test('a long tangle of jumps has its numbers and no arcs', () => {
  const puzzle = parse(`type: equation
max-number: 9999
start: r1c1
finish: r6c6
intended: 7
grid:
9 7 3 1 / +
/ 2 - 8 3 +
/ 3 5 / 5 8
2 = 1 3 3 /
9 6 1 * 2 =
/ * 5 6 1 7`);
  const [solution] = check(puzzle).solutions;
  const [bare, solved] = [render(puzzle, { format: 'svg' }), render(puzzle, { format: 'svg', solution })];
  expect(solved.split('<path').length).toBe(bare.split('<path').length);
  expect(solved).toContain('>47,52,65<');
});
