// Each layer is played, and each site of clues is edited, in the first type that has it.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { format, generate, parse } from '../../src/index.ts';
import { boardOf, launch, serving } from '../support/browser.js';
import { exampleText, typesOf } from '../support/examples.js';
import { ruleSetOf } from '../support/pencil/boards.js';
import { RUNS } from '../support/runs.js';
import { strokesFor } from '../support/strokes.js';

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const DESK = { viewport: { width: 1280, height: 900 } };
let browser;
let server;
let page;
const faults = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serving(['studio'])]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const pages = new Map();
let opened = 0;

/** The studio is loaded once for each device. Under a title of its own, a puzzle has nothing stored. */
async function play(text, device) {
  if (!pages.has(device)) {
    pages.set(device, await browser.newPage(device));
    pages.get(device).on('pageerror', (error) => faults.push(error.message));
  }
  page = pages.get(device);
  const title = `Puzzle ${++opened}`;
  await page.goto(`${server.address}#${shareFragment(`title: ${title}\n${text.replace(/^title:.*\n/m, '')}`)}`);
  await page.getByRole('heading', { name: title, exact: true }).waitFor();
  const board = boardOf(page);
  await board.settled();
  return board;
}

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const fileText = () => page.getByLabel('The puzzle file').inputValue();

/** For each name that `namesOf` gives some type, the first such type. */
function firstWithEach(namesOf) {
  const pairs = typesOf('pencil').flatMap((type) => namesOf(ruleSetOf(type)).map((name) => [name, type.name]));
  return pairs.filter(([name], index) => pairs.findIndex(([other]) => other === name) === index);
}

const nameOf = ({ name, places, pencil }) =>
  `${name} on ${places.points}${pencil.fillFromBorders ? ', in groups' : ''}`;
const LAYERS = firstWithEach(({ shown }) => (shown.length === 1 ? shown.map(nameOf) : []));

test.each(LAYERS)('%s: %s is solved on a phone', async (_, type) => {
  // Each stroke takes the browser long, and playing.test.js enters those of the whole example.
  const text = RUNS > 1 ? exampleText(type) : format(generate(type, { size: '5x5', difficulty: 'easy', seed: 1 }));
  const board = await play(text, PHONE);
  const tap = async (spot) => {
    const [{ x, y }] = await board.onScreen([spot]);
    await page.touchscreen.tap(x, y);
  };
  for (const { spots, at, text: typed } of strokesFor(parse(text))) {
    if (spots?.length > 1) await board.swipe(spots);
    else await tap(at ?? spots[0]);
    for (const digit of typed ?? '') {
      // A genre of letters has those on its keys.
      const hasText = new RegExp(`^[${digit}${'0ABCDEFGHI'[digit]}]$`);
      await page.locator('.keypad button', { hasText }).dispatchEvent('click');
    }
  }
  await page.getByText(/^Solved in/).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a play link of a hybrid has its rules, and a tool for each layer', async () => {
  const puzzle = generate('tapa + star-battle with holes', { seed: 1, size: '5x5' });
  const board = await play(format(puzzle), DESK);
  await page.getByText('Shading and stars may share a cell.').first().waitFor({ state: 'attached' });
  for (const { tool, spots } of strokesFor(puzzle)) {
    await page.getByText(tool, { exact: true }).click();
    await board.drag(spots);
  }
  await page.getByText(/^Solved in/).waitFor();
});

test('candidates are pencilled with Shift, and give way to a number', async () => {
  const type = 'sudoku';
  const board = await play(exampleText(type), DESK);
  const texts = async () => {
    await board.settled();
    return page.locator('.room svg text').allTextContents();
  };
  const clues = await texts();
  await board.click(strokesFor(parse(exampleText(type)))[0].at);
  for (const key of ['Shift+Digit3', 'Shift+Digit1']) await page.keyboard.press(key);
  await expect.poll(texts).toEqual([...clues, '1', '3']);
  await page.keyboard.press('2');
  await expect.poll(texts).toHaveLength(clues.length + 1);
});

describe('editing', () => {
  const TYPES = new Map(firstWithEach(({ tokensByBlock }) => [...tokensByBlock.keys()]));

  test.each([
    ['top', 'ArrowUp ArrowRight', 'the top of column 2', [0, 1], [100, -20], [0, 2]],
    ['corners', 'ArrowDown ArrowRight', 'the top left corner of r2c2', [1, 1], [80, 0], [0, 2]],
  ])('a clue in %s: is typed at the cursor, and under the mouse', async (block, keys, place, first, spot, second) => {
    const board = await play(exampleText(TYPES.get(block)), DESK);
    await press('Edit');
    await press('Clear');
    await page.locator('.room').focus();
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await page.getByText(place, { exact: true }).waitFor();
    await page.keyboard.press('2');
    const [{ x, y }] = await board.onScreen([spot]);
    await page.mouse.move(x, y);
    await page.keyboard.press('1');
    const clues = async () => {
      const rows = parse(await fileText()).blocks[block];
      return [first, second].map(([row, column]) => rows[row][column]);
    };
    await expect.poll(clues).toEqual(['2', '1']);
  });
});
