// Drawing keeps to the budgets. Time is a mock clock, which goes on by a step at each reading.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { pace, paceBy } from '../../src/base/pace.ts';
import { drawnWithin } from '../../src/cli/drawings.ts';
import { Meter, readWithin, searchWithin } from '../../src/host/meter.ts';
import { generate, parse, render } from '../../src/index.ts';
import { MONO } from '../../src/picture/vector/theme.ts';
import { publishFigure } from '../../src/publish/figure.ts';
import { FIGURE_FORMATS } from '../../src/publish/figure-formats.ts';
import { FontStack } from '../../src/publish/text/font-stack.ts';
import { drawingOf } from '../../src/workshop/abilities/drawing.ts';
import { plainFigure } from '../../src/workshop/sheets.ts';
import { mazewright, scratch } from '../support/command.js';

const { folder, save } = scratch();
afterEach(() => vi.restoreAllMocks());

function mockClock(secondsPerReading) {
  const clock = { seconds: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => {
    clock.seconds += secondsPerReading;
    return 1000 * clock.seconds;
  });
  return clock;
}

/** A maze with a clue in every cell, which one move solves. */
const fullMaze = (side) =>
  `type: lar\ngrid:\nS F${' A'.repeat(side - 2)}\n${`${'A '.repeat(side)}\n`.repeat(side - 1)}`;
const longRoute = (laps) =>
  `type: one-way-turn\nforbid: left\nintended: r1c1 ${'r1c2 r2c2 r2c1 r1c1 '.repeat(laps)}r1c2 r1c3\ngrid:\nS . F\n. . #\n`;

async function drawn(puzzle, format, budgets, onPiece = () => {}) {
  const pieces = await publishFigure(plainFigure(puzzle), format, MONO, await FontStack.open(), budgets);
  for await (const piece of pieces) onPiece(piece);
}

describe.each([
  ['a maze of clues', () => parse(fullMaze(300))],
  ['a wall maze', () => generate('wall', { size: '600x600', seed: 1 })],
])('%s', (_, make) => {
  const puzzle = make();

  test.each(FIGURE_FORMATS)('stops being drawn as %s when its time is up', async (format) => {
    const clock = mockClock(1);
    await expect(drawn(puzzle, format, { timeout: 5 })).rejects.toThrow('out of time');
    expect(clock.seconds).toBeLessThan(20);
  });
});

test('the marks of a board and the stops of a route are counted as they are made', () => {
  const readingsOf = (work) => {
    let readings = 0;
    const stop = paceBy(() => readings++);
    work();
    stop();
    return readings;
  };
  const puzzle = parse(fullMaze(300));
  expect(readingsOf(() => drawingOf(puzzle.type).picture(puzzle))).toBeGreaterThan(20);
  // The 40,000 stops are tidied, and then found on the board.
  expect(readingsOf(() => parse(longRoute(10_000)))).toBeGreaterThan(18);
});

test('a slow reader of the output uses up no time', async () => {
  const puzzle = generate('wall', { size: '300x300', seed: 1 });
  const clock = mockClock(0);
  let text = '';
  await drawn(puzzle, 'text', { timeout: 1 }, (piece) => {
    clock.seconds += 60;
    text += piece;
  });
  expect(text).toBe(render(puzzle));
});

test('a drawing has the time that the search left, or as long again if it left none', () => {
  const clock = mockClock(0);
  const leftAfter = (seconds) => searchWithin({ timeout: 10, memory: 5 }, () => (clock.seconds += seconds))[1];
  expect([leftAfter(4), leftAfter(11)]).toEqual([
    { timeout: 6, memory: 5 },
    { timeout: 10, memory: 5 },
  ]);
});

test('work that catches the end of its time is given up all the same', () => {
  mockClock(1);
  const stubborn = () => expect(() => pace(1e6)).toThrow();
  expect(() => readWithin({ timeout: 0.5 }, stubborn)).toThrow('out of time');
});

test("a library's step that never reads the clock is stopped too", () => {
  const meter = new Meter({ timeout: 0.01 });
  const endless = () => {
    for (;;);
  };
  expect(() => meter.run(() => meter.unpaced(0, endless))).toThrow('out of time');
});

test('a verdict is given without a board that there is no time for', () => {
  const puzzle = parse(fullMaze(100));
  const budgets = { timeout: 2, memory: 1024 };
  mockClock(1);
  const lines = drawnWithin(budgets, budgets, {}, ({ isWordsOnly }) => [
    'Sound.',
    ...(isWordsOnly ? [] : [render(puzzle)]),
  ]);
  expect(lines).toEqual(['Sound.', 'The board cannot be drawn within 2 s (--timeout).']);
});

describe('a command that runs out of memory', () => {
  const large = save('large.puzzle', fullMaze(700));

  test('keeps the earlier drawing, and leaves no other file', () => {
    const path = join(folder, 'figure.svg');
    mazewright(['render', 'examples/lar.puzzle', '-o', path]);
    const [earlier, files] = [readFileSync(path, 'utf8'), readdirSync(folder)];
    const { status, stderr } = mazewright(['render', large, '-o', path, '--memory', '40']);
    expect([status, stderr]).toEqual([3, `${large}: it cannot be drawn within 40 MiB (--memory)\n`]);
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual([earlier, files]);
  });

  test("counts a PNG's pixels before it has them", async () => {
    const puzzle = generate('wall', { size: '90x90', seed: 1 });
    await expect(drawn(puzzle, 'png', { memory: 200 })).rejects.toThrow('out of memory');
  });

  test.each(['book.pdf', 'site'])('writes no %s', (name) => {
    const { status, stderr } = mazewright(['book', large, '-o', join(folder, name), '--memory', '40', '--force']);
    expect([status, existsSync(join(folder, name))]).toEqual([3, false]);
    expect(stderr).toContain('nothing is written, since it cannot be drawn within 40 MiB (--memory)');
  });

  test('refuses a Penpa+ link before it draws', () => {
    const { status, stderr } = mazewright(['convert', large, '--to', 'penpa', '--memory', '40']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('a Penpa+ link has at most 100x100 cells')]);
  });

  test('says that an intended route was not followed', () => {
    const { status, stdout } = mazewright(['check', '-', '--memory', '30'], longRoute(20_000));
    expect(status).toBe(3);
    expect(stdout).toContain('of length 2; the intended route is undecided within 30 MiB (--memory)');
  });
});
