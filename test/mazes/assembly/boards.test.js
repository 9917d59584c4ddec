import { describe, expect, test } from 'vitest';
import { check, format, InputError, parse, verify } from '../../../src/index.ts';
import { file } from '../../support/examples.js';
import { filled, randomSomeAssembly, seeded } from './random-mazes.js';

const block = (rows, columns, tokenAt) =>
  filled(rows, columns, tokenAt)
    .map((row) => row.join(' '))
    .join('\n');

describe('a bad board', () => {
  test.each([
    ['type: jigsaw / grid: / S . F', 'pieces: LAR', 1, 1],
    ['type: jigsaw / pieces: LA RX / grid: / S . F', 'words of L, A and R', 2, 9],
    ['type: jigsaw / pieces: A / finish: r1c1 / grid: / S . .', 'have to differ', 1, 1],
    ['type: foursquare', 'needs a line "lattice:"', 1, 1],
    ['type: foursquare / lattice: / S-o / | | / S-F', 'a second S', 5, 1],
    ['type: epr / grid: / S 1 F', 'the only 1', 3, 3],
    ['type: epr / grid: / S 7 7 07 F', 'a third 7', 3, 7],
    ['type: epr / grid: / S >> F', 'cannot stand', 3, 3],
    ['type: phase / start: r1c2 / grid: / > . F', 'the start needs arrows', 2, 8],
    ['type: phase / grid: / > . F', 'no start', 2, 1],
    ['type: phase / start: r1c1 / grid: / > * F', 'cannot stand', 4, 3],
    ['type: some-assembly / start: r1c1 / block: 1x2 / grid: / > > F', 'do not fill', 3, 8],
    ['type: some-assembly / start: r1c1 / block: 0x1 / grid: / > > F', 'rows and columns', 3, 8],
    ['type: some-assembly / start: r1c1 / block: 1x1 / grid: / # > F', 'cannot be on', 2, 8],
    ['type: some-assembly / start: r1c1 / block: 1x1 / grid: / > . F', 'empty cell', 5, 3],
  ])('%s', (text, words, line, column) => {
    const message = expect.stringContaining(words);
    expect(() => parse(file(text))).toThrow(expect.objectContaining({ name: 'InputError', message, line, column }));
  });
});

test.each([
  ['type: Jigsaw / pieces: la,ＲA / grid: / s . ■ f', 'type: jigsaw / pieces: LA RA / grid: / S . # F'],
  ['type: foursquare / lattice: / s−+ / | | / o f', 'type: foursquare / lattice: / S - o / | . | / o . F'],
  ['type: EPR / grid: / s x ←V 01 １ f', 'type: epr / grid: / S  X  v< 1  1  F'],
  [
    'type: phase / start: R1C1 / splitters: ALL / grid: / ↓→× <^ f',
    'type: phase / start: r1c1 / splitters: all / grid: / *>v ^<  F',
  ],
  [
    'type: Some Assembly / start: r1c1 / block: 1 × 2 / fixed: None / grid: / V→ f',
    'type: some-assembly / start: r1c1 / block: 1x2 / fixed: none / grid: / >v F',
  ],
])('%s is written back clean', (text, clean) => {
  expect(format(parse(file(text)))).toBe(file(clean));
});

test.each([
  [
    'type: jigsaw / pieces: RL A A / grid: / S . . . # . / # # . . F #',
    { arrangements: 3, covered: 4, open: 6, unreachable: [[0, 5]] },
  ],
  ['type: foursquare / lattice: / o-o-o / |...| / o.S.F / |...| / o-o-o', { squares: 4, dotted: 4, placements: 1 }],
  [
    'type: epr / grid: / S >< F / 1 # 1',
    {
      pairs: 1,
      arrangements: 2,
      lengthWithCrossings: 2,
      unreachable: [[1, 2]],
      offRoute: [
        [1, 0],
        [1, 2],
      ],
    },
  ],
  [
    'type: phase / start: r1c1 / grid: / *>v v *v< / > > F',
    { splitters: 2, unreachable: [[0, 2]], mostBeams: 2, unusedSplitters: [[0, 2]] },
  ],
  [
    'type: some-assembly / start: r1c1 / block: 1x1 / fixed: none / visit: any / grid: / > # F',
    { blocks: 3, movable: 3, arrangements: 12, offRoute: [] },
  ],
])('%s is analysed', (text, analysis) => {
  expect(check(parse(file(text)), { explain: true }).analysis).toEqual(analysis);
});

describe('beyond 32 of anything', () => {
  const row = (count, tokenAt) => block(1, count, (_, column) => tokenAt(column));

  test('jigsaw pieces', () => {
    const pieces = Array.from({ length: 40 }, (_, index) => 'A'.repeat(index + 1));
    const text = `type: jigsaw\npieces: ${pieces.join(' ')}\ngrid:\nS ${row(820, () => '.')} F\n`;
    expect(check(parse(text), { maxSolutions: 5 })).toMatchObject({ count: 5, length: 821 });
  });

  test('pairs', () => {
    const numbers = row(70, (column) => column + 1);
    const text = `type: epr\ngrid:\nS ${numbers} F\n# ${numbers} #\n`;
    expect(check(parse(text))).toMatchObject({ verdict: 'unique', length: 71 });
  });

  test('splitters', () => {
    const text = `type: phase\nstart: r1c1\nsplitters: all\ngrid:\n${row(70, () => '*>')} F\n`;
    expect(check(parse(text))).toMatchObject({ verdict: 'unique', length: 70 });
  });

  test('blocks', () => {
    const text = `type: some-assembly\nstart: r1c1\nblock: 1x1\ngrid:\n${row(70, () => '>')} F\n`;
    expect(check(parse(text))).toMatchObject({ verdict: 'unique', length: 70 });
  });
});

test('a deep search needs no deep stack', () => {
  const snake = block(120, 200, (row, column) => {
    if (row === 119 && column === 0) return 'F';
    return column === (row % 2 === 0 ? 199 : 0) ? 'v' : '><'[row % 2];
  });
  expect(check(parse(`type: phase\nstart: r1c1\ngrid:\n${snake}\n`))).toMatchObject({ count: 1, length: 23_999 });
});

describe('a budget', () => {
  const SIDE = 200;
  const cornered = (tokenAt) =>
    block(SIDE, SIDE, (row, column) => (row + column === 2 * SIDE - 2 ? 'F' : tokenAt(row, column)));
  const lattice = block(2 * SIDE + 1, 2 * SIDE + 1, (row, column) => {
    if (row === 4 && column >= 4 && column <= 6) return 'S.F'[column - 4];
    if ((row + column) % 2 === 0) return 'o.'[row % 2];
    return row % 4 === 0 || column % 4 === 0 ? '-' : '.';
  });
  const blocks = { rows: SIDE, columns: SIDE, block: [2, 2], counts: [3], fixed: 'ends', visit: 'all' };

  test.each([
    ['jigsaw', `type: jigsaw\npieces: ${'LAR RAA LA '.repeat(500)} A\nstart: r1c1\ngrid:\n${cornered(() => '.')}`],
    ['foursquare', `type: foursquare\nlattice:\n${lattice}`],
    ['epr', `type: epr\nstart: r1c1\ngrid:\n${cornered((row, column) => (row < 2 ? column + 1 : '^>v<'))}`],
    ['phase', `type: phase\nstart: r1c1\ngrid:\n${cornered(() => '^>v<')}`],
    ['some-assembly', randomSomeAssembly(seeded(1), blocks).text],
  ])('ends the search for %s without a verdict', (_, text) => {
    const puzzle = parse(text);
    expect(check(puzzle, { timeout: 1e-6 })).toMatchObject({ verdict: 'undecided', exhausted: 'time' });
    expect(check(puzzle, { memory: 1 })).toMatchObject({ verdict: 'undecided', exhausted: 'memory' });
  });

  test('leaves out a length that is not proved the least', () => {
    const { text } = randomSomeAssembly(seeded(1), { ...blocks, rows: 10, columns: 10 });
    const result = check(parse(text), { timeout: 0.5 });
    expect(result).toMatchObject({ verdict: 'multiple', exhausted: 'time' });
    expect(result.length).toBeUndefined();
  });

  test('ends the cutting of a route that has too many ways to fail', () => {
    const pieces = Array.from({ length: 40 }, (_, index) => 'A'.repeat(index + 1));
    const puzzle = parse(`type: jigsaw\npieces: L ${pieces.join(' ')}\ngrid:\nS${'.'.repeat(821)}F\n`);
    expect(() => verify(puzzle, { route: filled(1, 823, (row, column) => [row, column])[0] })).toThrow(InputError);
  });
});
