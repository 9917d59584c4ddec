// A tiny maze of each kind is solved by the keyboard, the mouse and a finger. playing.test.js solves the examples.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { format, generate, parse } from '../../src/index.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { boardOf, launch, serving } from '../support/browser.js';
import { file } from '../support/examples.js';
import { strokesFor } from '../support/strokes.js';

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const engine = playing(new Workbench([]));
let browser;
let server;
let page;
let board;
const faults = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serving(['studio'])]);
  page = await browser.newPage({ ...PHONE, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => faults.push(error.message));
  // Drawing a solid without a graphics card takes seconds, and browser.test.js does that once.
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  board = boardOf(page);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const says = (pattern, isSaid = true) =>
  page.waitForFunction(
    ([source, wanted]) =>
      document.querySelector('.room[aria-busy=false]') && new RegExp(source).test(document.body.textContent) === wanted,
    [pattern.source, isSaid],
  );
const FINISHED = /Solved in|You got there/;

async function open(title, text) {
  await page.goto(`${server.address}#${shareFragment(`title: ${title}\n${text}`)}`);
  await says(new RegExp(title));
}

const takeTool = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');

/** The arrow that points most nearly at each move, and Enter in case several moves lie that way. */
function keysFor(text) {
  const subject = { text, goal: 0 };
  let { state, screen } = engine.play(subject, engine.brief(subject).start, undefined, {});
  return strokesFor(parse(text)).flatMap(({ tool, spots }) => {
    const [across, down] = spots.at(-1).map((position, axis) => position - screen.walker[axis]);
    ({ state, screen } = engine.play(subject, state, { kind: 'stroke', tool, spots, isEnded: true }, {}));
    if (across === 0 && down === 0) return 'Space';
    const sideways = across > 0 ? 'ArrowRight' : 'ArrowLeft';
    return [Math.abs(across) > Math.abs(down) ? sideways : `Arrow${down > 0 ? 'Down' : 'Up'}`, 'Enter'];
  });
}

async function tap(spot) {
  const [{ x, y }] = await board.onScreen([spot]);
  await page.touchscreen.tap(x, y);
}

const POINTERS = [(spots) => board.drag(spots), (spots) => (spots.length > 1 ? board.swipe(spots) : tap(spots[0]))];

const tiled = (tiling, size) => format(generate('wall', { size, seed: 2, set: { tiling } }));

test.each([
  ['a walk maze', 'type: number-jump / start: r1c1 / grid: / 2 0 1 / 0 0 F'],
  ['a maze with a piece', 'type: theseus / grid: / . S . F / . # . . / . . M .'],
  ['a rolling solid', 'type: tetrahedron / surface: plane / grid: / S r F'],
  ['an equation maze', 'type: equation / max-number: 9 / start: r1c1 / finish: r1c5 / grid: / 1 + 2 = 3'],
  ['an EPR maze', 'type: epr / grid: / S 1 F / . 1 .', 'ArrowRight ArrowRight'],
  [
    'a Foursquare',
    'type: foursquare / lattice: / o-o-S-o-o / |.......| / o.o.o.o.o / |.......| / o-o-F-o-o',
    'ArrowRight ArrowRight Shift+ArrowDown Shift+ArrowDown',
  ],
  [
    'a jigsaw',
    'type: jigsaw / pieces: A / grid: / S . F',
    'ArrowDown ArrowDown Shift+ArrowRight Shift+ArrowUp Shift+ArrowUp',
  ],
  ['a maze of beams', 'type: phase / start: r1c1 / grid: / >v F / . .', 'ArrowRight'],
  [
    'a maze of blocks',
    'type: some-assembly / block: 1x1 / start: r1c1 / grid: / > ^ F',
    'ArrowRight Space Walk ArrowRight ArrowRight',
  ],
  ['a fractal maze', 'type: fractal / ports: 1 2 / modules: A / wires: / + A.1 / 1 2 / A.2 -'],
  ['a wall maze with floors', 'type: wall / shape: 2 1 2 / passages: / 4 0 / 1 0'],
  ['a wall maze of hexagons', tiled('hex', '3x1')],
  ['a round wall maze', tiled('polar', '2')],
])('%s is solved by keys, mouse and touch', async (kind, written, keys) => {
  const text = written.includes('\n') ? written : file(written);
  const strokes = strokesFor(parse(text)).filter(({ spots }) => spots);
  const hasTools = new Set(strokes.map(({ tool }) => tool)).size > 1;
  await open(kind, text);
  await page.evaluate(() => document.querySelector('.room').focus());
  for (const key of keys?.split(' ') ?? keysFor(text))
    await (key === 'Walk' ? takeTool(key) : page.keyboard.press(key));
  await says(FINISHED);
  for (const draw of POINTERS) {
    const undo = page.getByRole('button', { name: 'Undo', exact: true });
    await undo.evaluate((button) => Array.from({ length: 9 }, () => button.click()));
    await says(FINISHED, false);
    for (const { tool, spots } of strokes) {
      if (hasTools) await takeTool(tool);
      await draw(spots);
    }
    await says(FINISHED);
  }
});

test('floors wrap on a phone, and are walked and edited where they then lie', async () => {
  await open(
    'Long floors',
    file('type: wall / shape: 2 1 8 / finish: 2 1 2 / passages: / 4 0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0'),
  );
  const size = () =>
    page.evaluate(() => document.querySelector('.room > svg').getAttribute('viewBox').split(' ').slice(2));
  await expect.poll(size).toEqual(['348', '188']);
  for (const spot of [
    [20, 140],
    [60, 140],
  ])
    await tap(spot);
  await says(FINISHED);
  await takeTool('Edit');
  await takeTool('Passage');
  await board.swipe([
    [100, 60],
    [100, 140],
  ]);
  await expect.poll(() => page.getByLabel('The puzzle file').inputValue()).toContain('4 0 4 0');
  await page.setViewportSize({ width: 800, height: 667 });
  await expect.poll(size).toEqual(['708', '108']);
});

test('a smaller size says that the recorded route has gone, until it is undone', async () => {
  await page.setViewportSize(PHONE.viewport);
  await open('Shrinking', file('type: ice / grid: / S F .'));
  await takeTool('Edit');
  await page.getByLabel('The puzzle file').fill(file('type: ice / intended: r1c1 r1c3 r1c2 / grid: / S F .'));
  await page.getByLabel('size', { exact: true }).fill('1x2');
  await page.keyboard.press('Enter');
  await page.locator('.settings').getByText('The recorded route no longer fits').waitFor();
  await takeTool('Undo');
  await says(/no longer fits/, false);
});
