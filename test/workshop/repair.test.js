import { describe, expect, test } from 'vitest';
import { check, format, generate, parse, repair } from '../../src/index.ts';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const { save } = scratch();
const soundAs = (text) => check(parse(text));
const RING = file('type: wall / grid: / S.. / .#. / ..F');

/** The text with each other token in each cell in turn. */
function* neighbours(puzzle, tokens) {
  const { grid } = puzzle.blocks;
  for (const [row, texts] of grid.entries()) {
    for (const [column, from] of texts.entries()) {
      for (const to of tokens.includes(from) ? tokens.filter((token) => token !== from) : []) {
        yield [
          `r${row + 1}c${column + 1} ${to}`,
          format({ ...puzzle, blocks: { grid: grid.with(row, texts.with(column, to)) } }),
        ];
      }
    }
  }
}

test.each(TYPE_NAMES)('a sound %s comes back as it was', (type) => {
  expect(repair(exampleText(type))).toEqual({ outcome: 'sound', text: exampleText(type), changes: [] });
});

describe('a maze', () => {
  test('gets every single change that mends it listed, and no other', () => {
    const tokens = [...'LRA.'];
    const made = generate('lar', { size: '4x4', length: 12, seed: 2 });
    const flawed = [...neighbours(made, tokens)].map(([, text]) => text).filter((text) => !soundAs(text).sound);
    expect(flawed.length).toBeGreaterThan(10);
    for (const text of flawed.slice(0, 10)) {
      const mends = [...neighbours(parse(text), tokens)].filter(([, other]) => {
        const { verdict, length } = soundAs(other);
        return verdict === 'unique' && length >= Number(made.keys.intended);
      });
      const { singles, changes, text: mended } = repair(text, { all: true });
      expect(singles.map(({ name, to }) => `${name} ${to}`).sort()).toEqual(mends.map(([name]) => name).sort());
      expect([changes.length, soundAs(mended).sound]).toEqual([1, true]);
    }
  });

  test('keeps its intended route, or the one given to keep', () => {
    const route = 'r1c1 r2c1 r3c1 r3c2 r3c3';
    const stated = file(`type: one-way-turn / forbid: right / intended: ${route} / grid: / S.. / ..# / .#F`);
    for (const { text } of [repair(stated), repair(RING, { keep: route })])
      expect(soundAs(text).solutions).toMatchObject([
        {
          route: [
            [0, 0],
            [1, 0],
            [2, 0],
            [2, 1],
            [2, 2],
          ],
        },
      ]);
  });

  test('takes several changes where one is not enough, and says so if the length had to grow', () => {
    const { changes, keys, text } = repair(file('type: wall / intended: 7 / grid: / S...F / ..... / .....'));
    expect(changes.length).toBeGreaterThan(1);
    expect(keys).toEqual({ intended: String(soundAs(text).length) });
    expect(soundAs(text)).toMatchObject({ sound: true, length: expect.toSatisfy((length) => length > 7) });
  });

  test('is left alone at its locked cells', () => {
    const locked = (cells) => repair(RING.replace('grid:', `locked: ${cells}\ngrid:`), { all: true });
    expect(locked('r1c2 r1c3 r2c3 r2c1 r3c1').singles.map(({ name }) => name)).toEqual(['r3c2']);
    expect(locked('r1c2 r1c3 r2c3 r2c1 r3c1 r3c2')).toMatchObject({ outcome: 'failed', changes: [] });
  });

  test('has all its goals mended together', () => {
    const broken = exampleText('directional-123')
      .replace('S - o - o . o', 'S - o - o - o')
      .replace('o . o - o - o . o - o', 'o - o - o - o . o - o');
    expect(soundAs(broken).sound).toBe(false);
    expect(soundAs(repair(broken).text)).toMatchObject({ sound: true, also: [{ sound: true }, { sound: true }] });
  });

  test.each([
    ['two-turn', 'l - F\nl - o\n', 'l - o\n'],
    ['fractal', '5 A.4\n', '5 A.4\nA.5 A.6\n'],
    ['wall', '4 1 1 1 2 6', '0 1 1 1 2 6'],
  ])('of %s is mended with one change', (type, from, to) => {
    const broken = exampleText(type).replace(from, to);
    const { changes, text } = repair(broken);
    expect([soundAs(broken).sound, changes.length, soundAs(text).sound]).toEqual([false, 1, true]);
  });
});

test.each([
  ['compact rows', '// mine\r\nTYPE : wall\r\n\r\ngrid:\r\n  S..\r\n  // the middle\r\n  .#.\r\n  ..F'],
  ['a spreadsheet', '\ufefftype:,one-way-turn,\nforbid:,left,\nintended:,8,\ngrid:,,\nS,.,.,.\n.,.,.,F\n.,.,.,.\n'],
  ['wide columns', 'type: number-jump\nstart: r1c1 \ngrid:\n1   1\n1   F\n'],
])('the layout of %s survives', (_, text) => {
  const { changes, text: mended, keys } = repair(text);
  expect([keys, mended.length, soundAs(mended).sound]).toEqual([undefined, text.length, true]);
  expect([...mended].filter((character, index) => character !== text[index])).toHaveLength(changes.length);
});

test('the command prints the puzzle, and says what changed', () => {
  const path = save('ring.puzzle', RING);
  const run = mazewright(['repair', path, '--all']);
  expect([run.status, soundAs(run.stdout).sound]).toEqual([0, true]);
  expect(run.stderr).toMatch(/repaired with 1 change.*\n {2}r1c2: \. to #\n6 single changes/);
  expect(mazewright(['repair', path, '-o', path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is an input'),
  });
  expect(mazewright(['repair', path, '--keep', '-'], 'nonsense')).toMatchObject({ status: 2, stdout: '' });
  expect(mazewright(['repair', '-'], file('type: wall / locked: r1c2 / grid: / S#F'))).toMatchObject({
    status: 1,
    stdout: '',
  });
});
