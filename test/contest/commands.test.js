import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mazewright, scratch } from '../support/command.js';
import { contests, KEYS, textOfPdf } from './support.js';

const fresh = contests();
const { folder, save } = scratch();
const FLAWED = 'type: masyu\ngrid:\n. . . .\n. . . o\n* . . .\n';
const refusal = (status, words) => ({ status, stderr: expect.stringContaining(words) });

test('init makes the puzzles, the practice, the booklets and the settings', () => {
  const { path } = fresh();
  expect(
    readdirSync(path(''))
      .filter((name) => !name.startsWith('.'))
      .join(' '),
  ).toBe(
    '01-own-1.puzzle 02-own-2.puzzle 03-own-3.puzzle contest.txt instructions.pdf practice puzzles.pdf solutions.pdf',
  );
  expect(readdirSync(path('practice'))).toEqual([
    'akari-ex.puzzle',
    'international-borders.puzzle',
    'one-way-turn.puzzle',
  ]);
  const [instructions, puzzles, solutions] = ['instructions', 'puzzles', 'solutions'].map((part) =>
    textOfPdf(readFileSync(path(`${part}.pdf`))),
  );
  expect(instructions.match(/An example, and its solution/g)).toHaveLength(3);
  expect(instructions).toContain('You have 120 minutes');
  expect(puzzles).toContain('3. Numbat');
  for (const key of KEYS)
    expect([instructions, puzzles, solutions].map((text) => text.includes(`Answer: ${key}`))).toEqual([
      false,
      false,
      true,
    ]);
});

test('init writes nothing for a flawed puzzle, a folder in use, or no puzzles', () => {
  const target = join(folder, 'new');
  expect(mazewright(['contest', 'init', target, save('flawed.puzzle', FLAWED)])).toMatchObject(
    refusal(1, 'several solutions'),
  );
  expect(mazewright(['contest', 'init', target])).toMatchObject(refusal(2, 'either your own puzzles or --zoo'));
  expect(mazewright(['contest', 'init', target, '--zoo', '--timeout', '0.0001'])).toMatchObject(
    refusal(3, '--timeout'),
  );
  expect(existsSync(target)).toBe(false);
  expect(mazewright(['contest', 'init', folder, '--zoo'])).toMatchObject(refusal(2, 'new or empty folder'));
  expect(mazewright(['contest', 'init', '', '--zoo', '--timeout', '0.0001'])).toMatchObject(refusal(2, 'is empty'));
  expect(mazewright(['contest', 'init', join(folder, 'flawed.puzzle', 'new'), '--zoo'])).toMatchObject(
    refusal(2, 'a file stands where'),
  );
});

test('init warns of a puzzle that is given twice', () => {
  const twice = ['examples/masyu.puzzle', 'examples/masyu.puzzle'];
  expect(mazewright(['contest', 'init', join(folder, 'twice'), ...twice]).stderr).toContain(
    '02-masyu.puzzle is the same as 01-masyu.puzzle',
  );
});

test('serve refuses a flawed puzzle and bad settings, and standings need a contest that was served', () => {
  const contest = fresh();
  writeFileSync(contest.path('04.puzzle'), FLAWED);
  expect(contest.run('serve')).toMatchObject(refusal(1, '04.puzzle: this puzzle has several solutions'));
  expect(fresh('title: A / minutes: soon').run('serve')).toMatchObject(refusal(2, 'contest.txt:2:10: minutes: "soon"'));
  expect(contest.run('standings')).toMatchObject(refusal(2, 'not been served'));
  expect(mazewright(['contest', 'serve', folder])).toMatchObject(refusal(2, 'no contest.txt'));
});

test('the booklets follow the settings, and the secret is shown once', async () => {
  const contest = fresh();
  contest.setSettings('minutes: 45 / opens: 2031-03-01 10:00 / time-zone: Asia/Tokyo');
  await contest.serveAndDraw();
  expect(textOfPdf(readFileSync(contest.path('instructions.pdf')))).toMatch(
    /2031-03-01 10:00 Asia\/Tokyo.*45 minutes/s,
  );
  expect(contest.output).toContain(contest.secret);
  await contest.stop();
  expect((await contest.serve()).output).not.toContain('secret');
  await contest.organiser();
});

test('a module is sent without comments, and not before the start if its example is a puzzle', async () => {
  const puzzle = readFileSync('examples/rules/pearl-yajilin.puzzle', 'utf8');
  const practice = 'type: pearl-yajilin\ngrid:\n. . . . .\n. o . . o\n. . . # .\nx1 . . . .\n1> . . . .\n';
  const module = `// Spoiler\n${readFileSync('examples/rules/pearl-yajilin.mjs', 'utf8')}`;
  const contest = fresh();
  mkdirSync(contest.path('rules'));
  writeFileSync(contest.path('rules/own.mjs'), module.replace('name:', `example: ${JSON.stringify(puzzle)}, name:`));
  writeFileSync(contest.path('04.puzzle'), puzzle);
  writeFileSync(contest.path('practice/0.puzzle'), practice);
  const solver = await (await contest.serve()).solver('solver');
  const [before, after] = [await solver('/practice/1'), await solver('/puzzles/4')];
  expect([before, after].map(({ status, text }) => [status, text.includes('example: ')])).toEqual([
    [200, false],
    [200, true],
  ]);
  expect(after.text).not.toContain('Spoiler');
});
