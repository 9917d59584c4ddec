// Each layer is played, and each site of clues is edited, in the first type that has it.
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { format, generate, parse } from '../../src/index.ts';
import { boardOf, isPaintedAt, launch, serving } from '../support/browser.js';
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

/** Each stroke takes the browser long, and playing.test.js enters those of the whole example. */
const puzzleOf = (type) =>
  RUNS > 1 ? exampleText(type) : format(generate(type, { size: '5x5', difficulty: 'easy', seed: 1 }));

/** The arrow keys that lead from one spot to another. */
function arrowsBetween(from, to) {
  const along = (axis, back, forth) =>
    Array(Math.abs(to[axis] - from[axis]) / 40).fill(to[axis] < from[axis] ? back : forth);
  return [...along(0, 'ArrowLeft', 'ArrowRight'), ...along(1, 'ArrowUp', 'ArrowDown')];
}

function keysFor({ at, text, spots = [at] }, cursor, { span }) {
  const leading = arrowsBetween(cursor, spots[0]);
  if (spots.length === 1) return [...leading, ...(text ?? ['Space'])];
  // The first step of a bridge draws all of it.
  const drawing = spots
    .slice(1)
    .flatMap((spot, leg) =>
      arrowsBetween(spots[leg], spot).map((key, step) => (span && step > 0 ? key : `Shift+${key}`)),
    );
  return [...leading, ...drawing];
}

/** A loop is one stroke, and in two it can be shared. */
function halved(stroke) {
  const middle = (stroke.spots?.length ?? 0) >> 1;
  return middle < 2 ? [stroke] : [{ spots: stroke.spots.slice(0, middle + 1) }, { spots: stroke.spots.slice(middle) }];
}

describe.each(LAYERS)('%s: %s', (_, type) => {
  const [layer] = ruleSetOf(parse(exampleText(type)).type).shown;
  const firstStop = layer.places.points === 'cells' ? 20 : 0;
  let text;
  beforeAll(() => {
    text = puzzleOf(type);
  });

  test('is solved on a phone', async () => {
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

  test('is solved by the keyboard, with no click or hover first, and then by the mouse', async () => {
    const board = await play(text, DESK);
    await page.mouse.move(0, 0);
    const strokes = strokesFor(parse(text)).flatMap(halved);
    const lastByMouse = strokes.splice(-Math.min(2, strokes.length >> 1));
    let cursor = [firstStop, firstStop];
    await page.keyboard.press('ArrowUp');
    for (const stroke of strokes) {
      for (const key of keysFor(stroke, cursor, layer)) await page.keyboard.press(key);
      cursor = stroke.at ?? stroke.spots.at(-1);
    }
    for (const { at, spots = [at], text: typed = '' } of lastByMouse) {
      await board.drag(spots);
      await page.keyboard.type(typed);
    }
    await page.getByText(/^Solved in/).waitFor();
  });

  test('takes a stroke that starts outside the rim, and the page stays still', async () => {
    const board = await play(text, PHONE);
    const bottom = 40 * parse(text).rows;
    const [outside, inside, end] = [bottom + 7, bottom - firstStop, bottom - firstStop - 120].map((y) => [
      firstStop + 40,
      y,
    ]);
    const drawing = () => board.settled().then(() => page.locator('.room > svg').innerHTML());
    const drawnBy = async (draw, spots) => {
      await draw(spots);
      const drawn = await drawing();
      // Where numbers are typed, a stroke only moves the cursor.
      for (const key of ['Control+z', 'ArrowRight']) await page.keyboard.press(key);
      return drawn;
    };
    const empty = await drawing();
    const drawn = await drawnBy(board.drag, [inside, end]);
    expect(drawn).not.toBe(empty);
    expect(await drawnBy(board.drag, [outside, end])).toBe(drawn);
    expect(await drawnBy(board.swipe, [outside, end])).toBe(drawn);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test('a finger draws along the rim from beside it, and further off it scrolls the page', async () => {
  const board = await play(`type: slitherlink\ngrid:\n${'2 .\n'.repeat(12)}`, PHONE);
  const upwardsAt = (x) => board.swipe([240, 160, 80].map((y) => [x, y]));
  await upwardsAt(80 + 15);
  await page.waitForSelector('.room path[d*="M80 80L80 120"]', { state: 'attached' });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await upwardsAt(80 + 90);
  await page.waitForFunction(() => scrollY > 0);
  await page.evaluate(() => scrollTo(0, 0));
});

test('rows and columns are labelled outside the margins, and stay in sight on a zoomed board', async () => {
  const board = await play(exampleText('skyscrapers'), PHONE);
  const boxOf = (text) => page.locator(`.ruler [data-text=${text}]`).boundingBox();
  async function expectLabels() {
    const [[cell], row, column, room] = await Promise.all([
      board.onScreen([[140, 100]]),
      boxOf('r3'),
      boxOf('c4'),
      page.locator('.room').boundingBox(),
    ]);
    expect(Math.abs(row.y + row.height / 2 - cell.y) + Math.abs(column.x + column.width / 2 - cell.x)).toBeLessThan(2);
    expect([row.x >= room.x, column.y >= room.y, row.height]).toEqual([true, true, 14]);
    return [row, column];
  }
  const [row, column] = await expectLabels();
  const [margin] = await board.onScreen([[-40, -40]]);
  expect([row.x + row.width <= margin.x, column.y + column.height <= margin.y]).toEqual([true, true]);
  for (let step = 0; step < 3; step++) await press('Zoom in');
  expect(await page.locator('.room').evaluate((room) => room.scrollLeft * room.scrollTop)).toBeGreaterThan(0);
  await expectLabels();
});

test('a large board that is painted stroke by stroke looks as it does when painted whole', async () => {
  const board = await play(`type: fillomino\ngrid:\n${`${'2 . . . '.repeat(10)}\n`.repeat(40)}`, DESK);
  // How dark each pixel is on white paper.
  const pixels = async () => {
    await board.settled();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const address = await page.$eval('.room canvas', (canvas) => canvas.toDataURL());
    const { data } = PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
    return new Uint8Array(data.length / 4).map((_, at) => ((255 - data[4 * at + 1]) * data[4 * at + 3]) / 255);
  };
  const differences = (one, other) => one.filter((darkness, at) => Math.abs(darkness - other[at]) > 60).length;
  const empty = await pixels();
  await board.drag([
    [20, 20],
    [100, 20],
    [100, 300],
  ]);
  await board.drag([
    [400, 800],
    [600, 800],
  ]);
  for (const key of ['Control+z', 'ArrowRight', '7', 'ArrowRight', 'Shift+Digit3']) await page.keyboard.press(key);
  const drawn = await pixels();
  await page.reload();
  expect(differences(drawn, empty)).toBeGreaterThan(100);
  expect(differences(drawn, await pixels())).toBe(0);

  for (let step = 0; step < 4; step++) await press('Zoom in');
  await page.locator('.room').evaluate((room) => room.scrollTo(room.scrollWidth, room.scrollHeight));
  await page.waitForFunction(isPaintedAt, [1580, 1600]);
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
