// What stands round the board in play.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { audit, boardOf, launch, middleOf, serving } from '../support/browser.js';
import { exampleText, file } from '../support/examples.js';

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const ISLANDS = file('type: nurikabe / grid: / 1 . 1 / . . . / 1 . 1');
let browser;
let server;
let page;
let board;
const faults = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serving(['studio'])]);
  page = await browser.newPage(PHONE);
  page.on('pageerror', (error) => faults.push(error.message));
  board = boardOf(page);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(() => expect(faults.splice(0)).toEqual([]));

let opened = 0;

/** Under a title of its own, a puzzle has nothing stored. */
async function play(text) {
  const title = `Puzzle ${++opened}`;
  await page.goto(`${server.address}#${shareFragment(`title: ${title}\n${text.replace(/^title:.*\n/m, '')}`)}`);
  await page.getByRole('heading', { name: title, exact: true }).waitFor();
  await board.settled();
  await toTop();
}

const toTop = () => page.evaluate(() => scrollTo(0, 0));
const press = (name) => page.getByRole('button', { name, exact: true }).tap();
const sees = (text) => page.getByText(text).first().waitFor();
const loses = (text) => page.getByText(text).waitFor({ state: 'detached' });
const boardBox = () => page.locator('.room').boundingBox();

async function keys(names) {
  for (const name of names.split(' ')) await page.keyboard.press(name);
}

/** Each cell is its row and column, as in `01 12`. */
async function tap(cells) {
  const spots = cells.split(' ').map((cell) => middleOf([...cell].map(Number)));
  for (const { x, y } of await board.onScreen(spots)) await page.touchscreen.tap(x, y);
}

async function drawing() {
  await board.settled();
  return page.$$eval('.room path', (paths) =>
    paths.map((path) => ['d', 'fill'].map((name) => path.getAttribute(name))).sort(),
  );
}

async function expectInSight(text, box) {
  const { y, height } = await page.locator('.messages').getByText(text).first().boundingBox();
  expect(y).toBeGreaterThan(box.y + box.height);
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
  expect(await boardBox()).toEqual(box);
}

test('on a phone, hints and broken rules are in sight under a keypad, and the board stays still', async () => {
  await play(exampleText('fillomino'));
  const box = await boardBox();
  await press('Hint');
  await expectInSight('Press Hint again', box);
  await press('Trial');
  for (const cell of ['01', '11']) {
    await tap(cell);
    await press('1');
  }
  await expectInSight('This group of 1s', box);
  await press('Colour');
  await expectInSight('This group of 1s', box);
  await audit(page);
});

test("so are a maze's hidden state, its refusals and the outcome, and the goal outlasts a reload", async () => {
  await play(file('type: one-way-turn / forbid: right / also: forbid=left / grid: / S . / . . / . F'));
  const box = await boardBox();
  await tap('01 11');
  await expectInSight('Moves: 1', box);
  await expectInSight('Never turn right', box);
  await page.getByLabel('Goal').selectOption({ index: 1 });
  await page.reload();
  await sees('Rules of One-Way Turn (no left turns)');
  await toTop();
  await tap('01 11 21');
  await expectInSight(/^Solved in/, box);
});

test('a trial and colours are made by touch and by keys, and outlast a reload and an undo', async () => {
  await play(ISLANDS);
  const empty = await drawing();
  await press('Trial');
  await tap('01');
  await press('Colour');
  await press('2, Yellow');
  await tap('11');
  const tried = await drawing();
  await page.reload();
  await press('Reject');
  await expect.poll(drawing).toEqual(empty);
  await press('Undo');
  await expect.poll(drawing).toEqual(tried);
  await page.locator('.room').focus();
  await keys('n t ArrowRight Space m m 2 ArrowDown Space');
  await expect.poll(drawing).toEqual(tried);
  await keys('y');
  await loses('In a trial');
  expect(await drawing()).not.toEqual(tried);
});

test('the aids are switched off, and Start again asks and can be undone with its time', async () => {
  await play(ISLANDS);
  const inkOfFirstClue = () => page.locator('.room text', { hasText: '1' }).first().getAttribute('fill');
  const ink = await inkOfFirstClue();
  await press('Check');
  await sees('These clues share an area');
  await tap('01 10 02');
  await sees('This clue is shaded');
  expect(await inkOfFirstClue()).not.toBe(ink);
  for (const name of ['Show broken rules', 'Dim satisfied clues']) await page.getByLabel(name).uncheck();
  await loses('This clue is shaded');
  await expect.poll(inkOfFirstClue).toBe(ink);
  await press('Undo');
  await toTop();
  await tap('11 12 21');
  await sees(/^Solved in/);

  // As if it had taken five minutes.
  await page.evaluate((title) => {
    const key = Object.keys(localStorage).find((name) => name.includes('.play.') && localStorage[name].includes(title));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), seconds: 300 });
  }, `Puzzle ${opened}`);
  await page.reload();
  await press('Start again');
  await press('Keep playing');
  await sees('Solved in 5:00');
  await press('Start again');
  await press('Clear the board');
  await loses(/^Solved in/);
  expect(await page.getByRole('timer').textContent()).toMatch(/^0:/);
  await page.reload();
  await press('Undo');
  await sees('Solved in 5:00');
});

test('a tap does not light up the whole board', async () => {
  await play(ISLANDS);
  const colour = await page.$eval('.room > svg', (svg) => getComputedStyle(svg).webkitTapHighlightColor);
  expect(colour).toBe('rgba(0, 0, 0, 0)');
});

test.each([
  ['Hint', 'Press Hint again for the technique.'],
  ['Check', /./],
])('%s waits for a move that is still being applied', async (name, answer) => {
  await play(ISLANDS);
  await page.getByRole('button', { name, exact: true }).evaluate((button) => {
    addEventListener('pointerup', () => button.click(), { once: true });
  });
  await tap('01');
  await page.waitForSelector('button:enabled:text("Undo")');
  await board.settled();
  await page.locator('.messages').getByText(answer).first().waitFor();
});
