import { expect, test } from 'vitest';
import { check, format, generate, parse, repair } from '../../src/index.ts';
import { withChanges } from '../../src/workshop/changes.ts';
import { file } from '../support/examples.js';
import { singleChanges } from '../support/pencil/boards.js';

const verdictOf = (text) => check(parse(text)).verdict;
const nameOf = ({ block, row, column, to }) => `${block} ${row} ${column} ${to}`;

function withoutClues(puzzle, count) {
  const clues = puzzle.blocks.grid.flatMap((texts, row) =>
    texts.flatMap((text, column) => (text === '.' ? [] : { block: 'grid', row, column, to: '.' })),
  );
  return format(
    withChanges(
      puzzle,
      Array.from({ length: count }, (_, index) => clues[Math.floor((index * clues.length) / count)]),
    ),
  );
}

test.each([
  'type: masyu / grid: / . . . . / . o . . / . . . . / . . . *',
  'type: yajilin / grid: / . . . . / . 1> . . / . . . . / . . . .',
  'type: akari / grid: / . . . / . 1 . / . . .',
  'type: country-road / regions: / a a b / a a b / c c b',
])('all single changes are those that trying each edit finds: %s', (text) => {
  const puzzle = parse(file(text));
  const changes = singleChanges(puzzle).map(({ change }) => change);
  const mends = changes.filter((change) => check(withChanges(puzzle, [change])).sound);
  expect(mends.length).toBeGreaterThan(0);
  expect(repair(file(text), { all: true }).singles.map(nameOf).sort()).toEqual(mends.map(nameOf).sort());
});

test('whichever solution is to be kept becomes the only one', () => {
  const text = withoutClues(generate('slitherlink', { size: '5x5', difficulty: 'medium', seed: 1 }), 3);
  const { solutions } = check(parse(text), { maxSolutions: 3 });
  expect(solutions).toHaveLength(3);
  for (const keep of solutions) expect(check(parse(repair(text, { keep }).text)).solutions).toEqual([keep]);
});

test('clues that the kept answer breaks are put right, and a broken loop cannot be kept', () => {
  const text = file('type: slitherlink / grid: / 0 3 / 1 1');
  const keep = {
    loop: [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ],
  };
  expect(check(parse(repair(text, { keep }).text)).solutions).toEqual([keep]);
  expect(() => repair(text, { keep: { loop: keep.loop.slice(1) } })).toThrow('cannot be kept');
});

test('two separate clashes take two changes', () => {
  const puzzle = generate('akari', { size: '7x7', difficulty: 'easy', seed: 1 });
  const walls = puzzle.blocks.grid.flatMap((texts, row) =>
    texts.flatMap((text, column) => (text !== '.' && row % 6 === 0 ? { block: 'grid', row, column, to: '4' } : [])),
  );
  const { changes, text } = repair(format(withChanges(puzzle, [walls[0], walls.at(-1)])));
  expect([changes.length, verdictOf(text)]).toEqual([2, 'unique']);
});

test('an impossible puzzle loses a clue if that is enough, and its comments stay', () => {
  const { changes, text } = repair(file('// mine / type: slitherlink / grid: / 4 . . / . . . / . . 3'));
  expect(changes).toMatchObject([{ name: 'r3c3', from: '3', to: '.' }]);
  expect(text).toContain('// mine');
});

const cluePlaces = (text) => parse(text).blocks.grid.flatMap((row) => row.map((clue) => clue !== '.'));

test.each([
  ['that is ambiguous', 'type: slitherlink / grid: / 3 . . . / . 2 . . / . . 2 . / . . . 3'],
  ['that is impossible', 'type: slitherlink / grid: / 0 3 . . / . . . . / . . . . / . . 3 3'],
])('a symmetric draft %s stays symmetric', (_, draft) => {
  expect(verdictOf(file(draft))).not.toBe('unique');
  const { text } = repair(file(draft));
  expect(verdictOf(text)).toBe('unique');
  expect(cluePlaces(text)).toEqual(cluePlaces(text).toReversed());
});

test('symmetry is given up where the twins are locked', () => {
  const locked = [3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => `r${row}c${column}`)).join(' ');
  const draft = `type: slitherlink / locked: ${locked} r1c1 r2c2 / grid: / 3 . . . / . 2 . . / . . 2 . / . . . 3`;
  expect(verdictOf(repair(file(draft)).text)).toBe('unique');
});

test('an ambiguous puzzle gets two clues, although one change of its regions would do', () => {
  const { changes, singles } = repair(file('type: country-road / regions: / a c b a / a c a a / b a b b'), {
    all: true,
  });
  expect(singles.map(({ block }) => block)).toEqual(['regions']);
  expect(changes.map(({ block }) => block)).toEqual(['grid', 'grid']);
});

test('a hybrid that has lost most of its clues is repaired', () => {
  const puzzle = generate('masyu + tapa', { size: '6x6', seed: 1 });
  const count = puzzle.blocks.grid.flat().filter((text) => /^[o*]$/.test(text)).length;
  const text = withoutClues(puzzle, count);
  expect([verdictOf(text), verdictOf(repair(text).text)]).toEqual(['multiple', 'unique']);
});

test('locked cells are left alone', () => {
  const puzzle = (locked) => file(`type: slitherlink / locked: ${locked} / grid: / 4 . . / . . . / . . 3`);
  const { changes, text } = repair(puzzle('r3c3'));
  expect(changes.map(({ name }) => name)).not.toContain('r3c3');
  expect(verdictOf(text)).toBe('unique');
  expect(repair(puzzle('r1c1 r3c3')).outcome).toBe('failed');
});

test('a Hitori is repaired without leaving a cell empty', () => {
  const rows = ['3 4 2 6 2 2', '2 5 1 3 6 4', '6 6 3 6 4 3', '1 3 6 4 5 6', '4 4 6 3 2 6', '6 2 6 5 1 3'];
  const { outcome, text } = repair(`type: hitori\ngrid:\n${rows.join('\n')}\n`);
  expect(outcome).toBe('repaired');
  expect(text).not.toContain('.');
});
