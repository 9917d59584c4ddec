import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { boardOf } from '../support/browser.js';
import { strokesFor } from '../support/strokes.js';
import { contests, KEYS } from './support.js';
import { browsers, PHONE } from './tabs.js';

const fresh = contests();
const freshWithOwnRules = contests(
  [readFileSync('examples/rules/tilt.puzzle', 'utf8')],
  // A practice puzzle of this type takes long to make, and is not needed.
  ['--rules', 'examples/rules/tilt.mjs', '--timeout', '3'],
);
const open = browsers();

test('two solvers tie on points, and the one with more time left wins', async () => {
  const contest = await fresh().serve();
  // The browsers' own date is years from the server's, which must not matter.
  const [desk, phone] = [await open(contest, ''), await open(contest, '', PHONE)];
  await phone.audit();
  await desk.join('Desk');
  contest.setClock(10);
  await phone.join('Phone');

  await desk.page.getByRole('link', { name: '1. Wombat' }).click();
  const board = boardOf(desk.page);
  for (const { spots } of strokesFor(parse(readFileSync(contest.path('01-own-1.puzzle'))))) await board.drag(spots);
  await desk.sees('The key is filled in');
  expect(await desk.page.getByLabel('Answer key of puzzle 1').inputValue()).toBe(KEYS[0]);
  expect(await desk.page.getByRole('button', { name: /hint|solution/i }).count()).toBe(0);
  expect(await desk.page.locator('header').getByRole('timer').textContent()).toMatch(/^1:(50|4\d):/);
  contest.setClock(25);
  await desk.press('Save');
  await desk.sees('Saved.');
  await desk.audit();

  contest.setClock(30);
  const field = phone.page.getByLabel('Answer key of puzzle 2');
  await field.fill('7 6 3');
  await field.press('Enter');
  await phone.sees('this key should be 7 numbers');
  // The first answer is lost on its way back.
  await phone.page.route('**/entries', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await field.fill('7 6 3 2 1 2 5');
  await field.press('Enter');
  await phone.sees('Saved.');
  await phone.audit();

  const boss = await open(contest, 'organiser', { viewport: PHONE.viewport });
  await boss.page.getByLabel('Secret').fill(contest.secret);
  await boss.press('Log in');
  await boss.press('Accept');
  await boss.page.mouse.move(0, 0);
  await boss.sees('Accepted "7 6 3 2 1 2 5" from Phone');
  expect(await boss.page.locator('[data-live=entries] li').count()).toBe(3);
  await contest.solver('Latecomer', false);
  await boss.sees('Latecomer');
  await boss.audit();
  await boss.page.getByRole('checkbox').check();
  await boss.press('End the contest');
  await boss.sees('The contest is over');

  await phone.wake();
  await phone.sees('Right, for 30 of 30 points.');
  await phone.page.getByRole('link', { name: 'Standings', exact: true }).click();
  await phone.sees('Solve rates');
  const rows = await phone.page.getByRole('group', { name: 'Solvers' }).locator('tbody tr').allInnerTexts();
  expect(rows).toEqual(['1\tPhone\t30\t1:40:00\t1', '2\tDesk\t30\t1:35:00\t1']);
  await phone.audit();
});

test("a setter's own rules are copied, served and played", async () => {
  const contest = await freshWithOwnRules().serve();
  const { page, sees, press, join } = await open(contest, '');
  await join('Solver');
  await page.goto(`${contest.address}puzzles/1`);
  const board = boardOf(page);
  await board.settled();
  await page.locator('.room').focus();
  // All at once, so that each key comes before the rules have answered the one before it.
  await page.locator('.room').evaluate((room, ways) => {
    for (const way of ways) room.dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${way}`, bubbles: true }));
  }, 'Down Right Up Left Down Right Up Right Up Left Down Right'.split(' '));
  await sees('The key is filled in');
  await press('Save');
  await sees('Saved.');
  expect(contest.standings().solvers[0].points).toBe(10);
});
