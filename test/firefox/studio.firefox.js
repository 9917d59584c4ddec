// npm run test:firefox
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { format, generate, parse } from '../../src/index.ts';
import { isPaintedAt, middleOf, serving } from '../support/browser.js';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file } from '../support/examples.js';
import { strokesFor } from '../support/strokes.js';
import { boardOf, launchFirefox } from './firefox.js';

const RULES = ['--rules', 'examples/rules/tilt.mjs'];
const { folder } = scratch();
let [browser, server, page, board] = [];
const faults = [];

beforeAll(async () => {
  server = await serving(['studio', 'examples/rules/tilt.puzzle', 'examples/lar.puzzle', ...RULES]);
  browser = await launchFirefox();
  page = await browser.newPage();
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 900 });
  board = boardOf(page);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const sees = (text) => page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
const press = (name) => page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space()="${name}"])`).click();
const fileText = () => page.$eval('.workspace textarea', (field) => field.value);
const drawing = () => board.settled().then(() => page.$eval('.room .items', (items) => items.innerHTML));

async function visit(address) {
  await page.goto('about:blank');
  await page.goto(address);
}

async function play(text) {
  await visit(`${server.address}#${shareFragment(text)}`);
  await board.settled();
}

async function solve(text, draw = board.drag) {
  for (const { at, spots = [at], text: typed = '', button } of strokesFor(parse(text))) {
    if (button) await press(button);
    else await draw(spots);
    for (const key of typed) await page.keyboard.press(key);
  }
  await sees('Solved in');
}

const small = (type) => format(generate(type, { size: '5x5', difficulty: 'easy', seed: 1 }));

test.each(['slitherlink', 'nurikabe', 'fillomino'])('%s is solved with the mouse', async (type) => {
  const text = small(type);
  await play(text);
  await solve(text);
});

test.each(['cumulative', 'jigsaw', 'fractal'])('the %s maze is solved with the mouse', async (type) => {
  await play(exampleText(type));
  await solve(exampleText(type));
});

test('a loop is drawn by touch', async () => {
  const text = small('masyu');
  await play(text);
  await solve(text, board.swipe);
});

test('a maze is walked with the arrow keys', async () => {
  await page.mouse.move(0, 0);
  await play(file('type: one-way-turn / forbid: left / grid: / S . / # . / F .'));
  for (const key of ['Right', 'Down', 'Down', 'Left']) await page.keyboard.press(`Arrow${key}`);
  await sees('Solved in');
});

test('a stroke starts outside the rim, the right button makes a cross, and both outlast a reload', async () => {
  await play(exampleText('slitherlink'));
  await board.drag([
    [-12, 40],
    [80, 40],
  ]);
  const lines = await drawing();
  expect(lines).toContain('M0 40L40 40');
  await board.drag([[20, 80]], 'right');
  await expect.poll(drawing).not.toBe(lines);
  const drawn = await drawing();
  await page.reload();
  expect(await drawing()).toBe(drawn);
});

test('a zoomed board is drawn on where the pointer is, and keeps its labels in sight', async () => {
  await play(`type: slitherlink\ngrid:\n${`${'2 . '.repeat(20)}\n`.repeat(40)}`);
  for (let step = 0; step < 4; step++) await page.click('[aria-label="Zoom in"]');
  await board.drag([
    [800, 800],
    [840, 800],
  ]);
  await page.waitForFunction(isPaintedAt, {}, [820, 800]);
  expect(await page.evaluate(isPaintedAt, [860, 800])).toBe(false);
  const isInSight = (label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === label;
  };
  for (const text of ['r20', 'c20']) expect(await page.$eval(`.ruler [data-text=${text}]`, isInSight)).toBe(true);
});

test('the editor judges each change, and a repair is taken', async () => {
  await play(file('type: masyu / grid: / * . . / . . . / . . *'));
  await press('Edit');
  await sees('One solution');
  const [{ x, y }] = await board.onScreen([middleOf([1, 1])]);
  await page.mouse.move(x, y);
  await page.keyboard.type('o*');
  await expect.poll(fileText).toContain('. * .');
  await sees('No solution');
  await page.locator('[aria-label=Repairs] button').click();
  await sees('One solution');
});

test("the gallery opens a file of a setter's own type", async () => {
  await visit(server.address);
  await page.locator('a::-p-text(tilt.puzzle)').click();
  await sees('One solution, of length 12');
});

test("an archive is played from disk, with hints and a setter's own rules", async () => {
  const site = mkdtempSync(join(folder, 'site'));
  const inputs = ['examples/rules/tilt.puzzle', 'examples/akari.puzzle'];
  expect(mazewright(['book', ...inputs, '-o', site, ...RULES]).status).toBe(0);
  await visit(pathToFileURL(join(site, 'puzzles', 'akari.html')).href);
  await press('Hint');
  await sees('again for the technique');
  await solve(exampleText('akari'));
  await page.reload();
  await sees('Solved in');
  await visit(pathToFileURL(join(site, 'puzzles', 'tilt.html')).href);
  await page.locator('.offers button').click();
  await sees('Moves: 1');
});
