import { describe, expect, test } from 'vitest';
import { attempt, OutOfBudget, UNLIMITED } from '../../src/base/budget.ts';
import { Random } from '../../src/base/random.ts';
import { solveWithin } from '../../src/core/making.ts';
import { check, generate, parse, repair, verify } from '../../src/index.ts';
import { generatorOf } from '../../src/workshop/abilities/generating.ts';
import { solve } from '../../src/workshop/abilities/solving.ts';
import { registryOf } from '../../src/workshop/built-in.ts';
import { exampleText, typeNames } from '../support/examples.js';

const GRIDS = [...typeNames('walk'), ...typeNames('assembly')];
const sizeOf = (name, rows) => (/hedron/.test(name) ? [rows, (10 * rows) / 3] : [rows, rows]);

/** An allowance whose time is up once the clock has been read so often. */
function clock(readings) {
  const state = { readings: 0, bytes: 0 };
  const allow = (bytes) => {
    state.bytes += bytes;
    if (bytes === 0 && ++state.readings > readings) throw new OutOfBudget('time');
  };
  return [allow, state];
}

describe.each(GRIDS)('making %s', (name) => {
  test('counts a large board against the memory before it is laid', () => {
    const size = sizeOf(name, 300).join('x');
    expect(() => generate(name, { size, seed: 1, memory: 16 })).toThrow(/^out of memory$/);
  });

  test('stops at the first reading of the clock after its time is up', () => {
    const type = registryOf().require(name);
    const [rows, columns] = sizeOf(name, 36);
    const [allow, state] = clock(40);
    const brief = { type, rows, columns, keys: {}, targets: {}, aims: [], warn() {}, reached() {} };
    expect(() => generatorOf(type).make({ ...brief, solve, random: new Random(1), allow })).toThrow('out of time');
    expect(state.readings).toBe(41);
  });
});

test('the survey of a draft reads the clock of the run', () => {
  const type = registryOf().require('equation');
  const [allow] = clock(500);
  const told = [];
  const brief = { type, rows: 40, columns: 40, keys: {}, targets: {}, aims: [], warn() {} };
  const make = () =>
    generatorOf(type).make({ ...brief, solve, random: new Random(1), allow, reached: (text) => told.push(text) });
  expect(make).toThrow('out of time');
  expect(told.length).toBeLessThan(2);
});

describe('a trial', () => {
  const puzzle = parse(exampleText('equation'));

  test('charges the run for its memory, and gives it back', () => {
    const [allow, state] = clock(Number.POSITIVE_INFINITY);
    let peak = 0;
    solveWithin(solve, puzzle, 2, 1e6, (bytes) => {
      allow(bytes);
      peak = Math.max(peak, state.bytes);
    });
    expect([peak > 0, state.bytes]).toEqual([true, 0]);
  });

  test("fails at its own limit, but ends the run at the run's", () => {
    const refuse = () => {
      throw new OutOfBudget('memory');
    };
    expect(attempt(UNLIMITED, refuse, (allow) => allow(1) ?? 'done')).toBeUndefined();
    expect(() => attempt(refuse, UNLIMITED, (allow) => allow(1))).toThrow(OutOfBudget);
  });
});

test('the changes that repair lists count against the memory', () => {
  const rows = ['S #', '# #', ...Array(300).fill('. .'), '. F'].map((row) => row + ' .'.repeat(100));
  const text = `type: one-way-turn\nforbid: left\ngrid:\n${rows.join('\n')}\n`;
  expect(check(parse(text), { memory: 8 }).verdict).toBe('none');
  expect(repair(text, { memory: 8 })).toMatchObject({ outcome: 'undecided', exhausted: 'memory' });
});

test('an intended route or an answer is followed within the budget', () => {
  const lap = 'r1c2 r2c2 r2c1 r1c1 '.repeat(3000);
  const puzzle = parse(`type: one-way-turn\nforbid: left\nintended: r1c1 ${lap}r1c2 r1c3\ngrid:\nS . F\n. . #\n`);
  expect(check(puzzle).flaws).toEqual(['short-cut']);
  const { sound, exhausted } = check(puzzle, { memory: 2 });
  expect([sound, exhausted]).toEqual([undefined, 'memory']);
  expect(() => verify(puzzle, puzzle.keys.intended, { memory: 2 })).toThrow(OutOfBudget);
  expect(repair(puzzle, { keep: puzzle.keys.intended, memory: 2 })).toMatchObject({ exhausted: 'memory' });
});
