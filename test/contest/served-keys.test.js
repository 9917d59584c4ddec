import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { boardOf } from '../support/browser.js';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file } from '../support/examples.js';
import { strokesFor } from '../support/strokes.js';
import { bareContests, copiesOf, PASSWORD, textOfPdf, visitor } from './support.js';
import { browsers } from './tabs.js';

const fresh = bareContests(['lar', 'masyu', 'wall', 'fractal'].map(exampleText));
/** Served by release 0.1.0: a wall maze, a fractal maze, lar, Masyu, International Borders and an endless fractal maze. */
const stored = copiesOf('test/stored/contest-mazes');
const STANDINGS = JSON.parse(readFileSync('test/stored/contest-mazes-standings.json', 'utf8'));
const { folder, save } = scratch();
const open = browsers();

const bookletOf = (path) => textOfPdf(readFileSync(path)).replace(/\s+/g, ' ');

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

test('a key of the wrong shape is never right, says what is wrong, and costs nothing', async () => {
  const contest = await fresh('grading: instant / penalty: 4').serve();
  const solver = await contest.solver('solver');
  expect((await solver.enter(1, '24,23935')).json.message).toBe(
    'Saved, but check it: it has 5 digits after the comma, and this key should be a number, a comma and 6 digits.',
  );
  for (const [puzzle, key] of [
    [1, '2,4239335'],
    [2, '4'],
    [3, '14'],
    [4, '12'],
    [4, 'yes'],
  ])
    expect((await solver.enter(puzzle, key)).json.status, key).toBe('misshapen');
  const printed = bookletOf(contest.path('solutions.pdf')).match(/(?<=Answer: )\S+/g);
  for (const [index, key] of ['24,239335', '4006424', '3255,442221,159', '12,5,4,3,1,3,6,1,2,3,2,6'].entries()) {
    expect(printed).toContain(key);
    await solver.enter(index + 1, key);
  }
  expect(contest.standings().solvers[0].scores).toEqual([10, 10, 10, 10]);
});

test('init refuses a puzzle that can have no key that needs solving, and names each', () => {
  const target = join(folder, 'refused');
  const inputs = [
    save('givens.puzzle', file('type: nonconsecutive-fillomino / marked: r1 / grid: / 1 3 3 3 1 / . . . . .')),
    'test/stored/contest-mazes/06-f-endless.puzzle',
  ];
  const { status, stderr } = mazewright(['contest', 'init', target, ...inputs]);
  expect([status, existsSync(target)]).toEqual([1, false]);
  expect(stderr).toMatch(/givens.puzzle: its answer key "13331" is printed on the board.*give a larger puzzle/);
  expect(stderr).toMatch(/endless.puzzle: its answer key cannot be made.*a finite route/);
});

test('init gives a key of the whole board in place of weak letters, and serve warns of them', async () => {
  const target = join(folder, 'replaced');
  const text = exampleText('castle-wall').replace(/[D-F]/g, '.');
  const { status, stderr } = mazewright(['contest', 'init', target, save('few.puzzle', text)]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('"435" is so short that it could be guessed, so')]);
  expect(readFileSync(join(target, '01-few.puzzle'), 'utf8')).not.toContain('letters:');
  expect(bookletOf(join(target, 'puzzles.pdf'))).toContain('turns of the loop');
  expect(bookletOf(join(target, 'solutions.pdf'))).toMatch(/Answer: \d{7}\b/);

  const contest = fresh();
  writeFileSync(contest.path('05-few.puzzle'), text);
  expect((await contest.serve()).output).toContain('warning: the answer key "435" of 05-few is so short');
});

test('a contest of release 0.1.0 keeps its keys and standings, in its pages and booklets too', async () => {
  const contest = stored();
  contest.setClock(13);
  await contest.serveAndDraw();
  expect(contest.standings()).toEqual(STANDINGS);
  const solutions = bookletOf(contest.path('solutions.pdf'));
  for (const key of ['10', '29', '24,239335', 'yes']) expect(solutions).toContain(`Answer: ${key} `);
  expect(bookletOf(contest.path('puzzles.pdf'))).toContain('The number of moves in the shortest solution.');
  for (const part of ['instructions', 'puzzles'])
    expect(bookletOf(contest.path(`${part}.pdf`))).not.toContain("route's cells");

  const solver = visitor(contest);
  await solver('/login', { name: 'Birch', password: PASSWORD });
  const pages = await Promise.all(['/puzzles/1', '/practice/1', '/puzzles/3'].map((path) => solver(path)));
  expect(pages.map(({ text }) => text.includes('data-keyless'))).toEqual([true, true, false]);
  expect(pages[0].text).toContain('The number of moves in the shortest solution.');
  expect(pages[1].text).not.toContain('Answer key.');
  expect((await solver.enter(1, '10')).json.status).toBe('right');
});

test('the player offers no key where the contest keeps one of another kind', async () => {
  const contest = stored();
  contest.leaveOutExamples();
  contest.setClock(13);
  const { page, join: register, sees } = await open(await contest.serve(), '');
  await register('Cedar');
  await page.getByRole('link', { name: '1. Wall Maze' }).click();
  const board = boardOf(page);
  for (const { spots } of strokesFor(parse(readFileSync(contest.path('01-a-wall.puzzle'))))) await board.drag(spots);
  await sees('Length 10');
  expect(await page.locator('.card output').count()).toBe(0);
  expect(await page.getByLabel('Answer key of puzzle 1').inputValue()).toBe('');
});

test('a key outlasts a new title, but not a new board', async () => {
  const contest = stored();
  contest.leaveOutExamples();
  contest.setClock(13);
  await (await contest.serve()).stop();
  edit(contest.path('01-a-wall.puzzle'), (text) => `title: Hedges\n${text}`);
  await (await contest.serve(['--accept-changes'])).stop();
  expect(contest.standings().solvers).toEqual(STANDINGS.solvers);
  writeFileSync(contest.path('01-a-wall.puzzle'), exampleText('wall'));
  expect(contest.run('serve').stderr).toContain('the answer key of 01-a-wall is "3255,442221,159" and no longer "10"');
});

test('a contest that was never served gets the keys of today', async () => {
  const contest = stored();
  rmSync(contest.path('contest.db'));
  expect(contest.run('serve').stderr).toContain('no answer key can be made of the solution of 06-f-endless');
  renameSync(contest.path('06-f-endless.puzzle'), contest.path('endless.txt.old'));
  contest.leaveOutExamples();
  await contest.serveAndDraw();
  expect(bookletOf(contest.path('solutions.pdf'))).toMatch(/Answer: \d{6},\d{6} /);
  await contest.stop();
  edit(contest.path('contest.txt'), (text) => `${text}minutes: 30\n`);
  expect((await contest.serveAndDraw()).output).toContain('replace any copies that you have printed');
});
