import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { audit, boardOf, launch, middleOf, serving } from '../support/browser.js';
import { file } from '../support/examples.js';

let browser;
let server;
let page;
let board;
let drafts = 0;
const faults = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serving(['studio'])]);
  page = await browser.newPage({ viewport: { width: 1280, height: 900 }, hasTouch: true });
  page.on('pageerror', (error) => faults.push(error.message));
  board = boardOf(page);
  await page.goto(server.address);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const sees = (text) => page.getByText(text).first().waitFor();
const field = (name) => page.getByLabel(name, { exact: true });
const fileField = () => page.getByLabel('The puzzle file');
const hasFile = (text) => expect.poll(() => fileField().inputValue()).toBe(file(text));

async function edit(text) {
  await page.evaluate(
    ([id, draft]) => {
      localStorage[`mazewright.1.draft.${id}`] = JSON.stringify({ text: draft, changed: 1 });
      location.hash = `edit=${id}`;
    },
    [`draft${++drafts}`, file(text)],
  );
  await hasFile(text);
  await board.settled();
}

test('twins are placed, and a part is moved by mouse, finger and keys', async () => {
  const withGrid = (rows) => `type: masyu / grid: / ${rows}`;
  await edit(withGrid('. . . . / . . . . / . . . .'));
  await page.getByRole('group', { name: 'Arranging' }).getByLabel('Symmetry').selectOption('half turn');
  await press('*');
  await board.click(middleOf([0, 0]));
  await hasFile(withGrid('* . . . / . . . . / . . . *'));
  await press('Select');
  await board.drag([middleOf([0, 0]), middleOf([1, 1])]);
  await board.swipe([middleOf([0, 0]), middleOf([0, 1])]);
  await hasFile(withGrid('. * . . / . . . . / . . . *'));
  for (const key of ['r', 'Shift+ArrowLeft', 'Shift+ArrowRight', 'ArrowDown', 'Escape']) await page.keyboard.press(key);
  await hasFile(withGrid('. . . . / . . * . / . . . *'));
  await page.locator('.selection').waitFor({ state: 'detached' });
  await press('Turn right');
  await hasFile(withGrid('. . . / . . . / . * . / * . .'));
});

test('what is forced and the repairs move no control, and the verdict follows a rule', async () => {
  await edit('type: masyu / grid: / * . . . / . . . . / . . . .');
  const where = await field('size').boundingBox();
  await sees('The clues so far force the marks shown');
  await page.getByRole('region', { name: 'Repairs' }).getByRole('button').first().waitFor();
  expect(await field('size').boundingBox()).toEqual(where);
  await page.getByText('Add or drop rules').click();
  await field('Search the rules').fill('anti king');
  await page
    .locator('li', { has: field('anti-king') })
    .getByText('does not fit')
    .waitFor();
  await field('anti-king').click();
  await sees('Not done: anti-king needs numbers');
  await field('Search the rules').fill('full');
  await field('full-loop').click();
  await sees('One solution');
  expect(await fileField().inputValue()).toContain('with: full-loop');
  await audit(page);
});

test('a refused size leaves its field, Undo mends a broken text, and Fill in follows a title', async () => {
  const text = 'type: akari / grid: / . . . . / . # . . / . . . . / . . . .';
  await edit(text);
  await field('size').fill('0x0');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('should be rows and columns').waitFor();
  expect(await field('size').inputValue()).toBe('4x4');
  await fileField().fill('type: akari\ngrid:\n! !');
  await sees('cannot stand');
  await press('Undo');
  await hasFile(text);
  await page.getByText('Fill in the rest', { exact: true }).click();
  await page.getByLabel('difficulty').selectOption('easy');
  await field('title').fill('Lamps');
  await press('Fill in');
  await expect.poll(() => fileField().inputValue()).toMatch(/generated:/);
  expect(await fileField().inputValue()).toContain('title: Lamps');
});

test('a reload keeps a field that is being typed, and a route that is being recorded', async () => {
  await edit('type: one-way-turn / forbid: left / grid: / S . / F .');
  await field('author').fill('Half a na');
  // A key may come as soon as the field is there, so it has the focus by the very next task.
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll('input')].some(({ value }) => value === 'Half a na')) return;
      observer.disconnect();
      scheduler.postTask(() => Object.assign(self, { firstFocus: String(document.activeElement.value) }), {
        priority: 'user-blocking',
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => self.firstFocus)).toBe('Half a na');
  await page.keyboard.press('Enter');
  await expect.poll(() => fileField().inputValue()).toContain('author: Half a na');
  await press('Record the intended route');
  await sees('Moves: 0');
  await board.drag([middleOf([0, 0]), middleOf([0, 1])]);
  await sees('Moves: 1');
  await board.settled();
  await page.reload();
  await sees('Moves: 1');
  await board.drag([middleOf([0, 1]), middleOf([1, 1]), middleOf([1, 0])]);
  await expect.poll(() => fileField().inputValue()).toContain('intended: r1c1 r1c2 r2c2 r2c1');
  await press('Record the intended route');
  await sees('Moves: 0');
});
