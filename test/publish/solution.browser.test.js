import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit, launch } from '../support/browser.js';
import { mazewright, scratch } from '../support/command.js';

const SIDE = 20;
const { folder, save } = scratch();
const site = join(folder, 'site');

let browser;
beforeAll(async () => {
  const rows = Array.from({ length: SIDE }, (_, row) =>
    row === 0 ? `S ${'. '.repeat(SIDE - 2)}F` : '# '.repeat(SIDE),
  );
  const maze = save('one-way-turn.puzzle', `type: one-way-turn\nforbid: left\ngrid:\n${rows.join('\n')}\n`);
  expect(mazewright(['book', maze, '-o', site]).status).toBe(0);
  browser = await launch();
});
afterAll(() => browser.close());

test.each([
  ['phone', { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true }, 'tap', 30],
  ['large screen', { viewport: { width: 1600, height: 1000 } }, 'click', 40],
])("on a %s, an archive's solution is large enough to read and can be hidden again", async (_, device, press, cell) => {
  const page = await browser.newPage(device);
  await page.goto(pathToFileURL(join(site, 'puzzles', 'one-way-turn.html')).href);
  const solution = page.getByRole('img', { name: 'The solution' });
  await page.getByRole('button', { name: 'Show the solution' })[press]();
  expect((await solution.boundingBox()).width / SIDE).toBeGreaterThanOrEqual(cell);
  await audit(page);
  await page.getByRole('button', { name: 'Hide the solution' })[press]();
  await solution.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Show the solution' })[press]();
  await solution.waitFor();
});
