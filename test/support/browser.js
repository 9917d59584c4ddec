import { deepEqual, equal } from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { findChromium } from './programs.js';

const FINGER_REST_MS = 100;

const QUIET = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((name) => `--disable-${name}`);

export const launch = (...flags) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET, '--no-first-run', '--enable-unsafe-swiftshader', ...flags],
  });

/** Runs a command that serves on a free port, until `stop` is called. */
export async function serving(words, command = resolve('dist/mazewright.cjs')) {
  const child = spawn(process.execPath, [command, ...words, '--port', '0'], { stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  const address = await new Promise((found, fail) => {
    child.stderr.on('data', (piece) => {
      output += piece;
    });
    child.stdout.on('data', (piece) => {
      output += piece;
      const match = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
      if (match) found(match[0]);
    });
    child.once('exit', () => fail(new Error(output)));
  });
  const stop = async (signal) => {
    if (child.kill(signal)) await once(child, 'exit');
  };
  return { address, key: /\?key=(\w+)/.exec(output)?.[1], stop, output: () => output };
}

/** Asserts that axe finds nothing serious in the page, and that nothing in it is too wide. */
export async function audit(page) {
  if (await page.evaluate(() => !self.axe)) await page.evaluate(axe.source);
  // Describing all that passes would take axe longer than the checks do.
  const violations = await page.evaluate(async () => (await self.axe.run({ resultTypes: ['violations'] })).violations);
  const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
  deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

/** In a drawing, where a cell is 40 wide. Whole numbers and a half give sides and corners. */
export const middleOf = ([row, column]) => [40 * column + 20, 40 * row + 20];

/** Runs in the page. Undefined if its board is busy, or not there yet. */
export function pointsOnScreen(spots) {
  const matrix = document.querySelector('.room[aria-busy=false] > svg')?.getScreenCTM();
  return matrix && spots.map((spot) => new DOMPoint(...spot).matrixTransform(matrix)).map(({ x, y }) => ({ x, y }));
}

/** Runs in the page. Whether the canvas of a large board has anything at a spot. */
export function isPaintedAt(spot) {
  const canvas = document.querySelector('.room canvas');
  const { x, y } = new DOMPoint(...spot).matrixTransform(document.querySelector('.room > svg').getScreenCTM());
  const { left, top } = canvas.getBoundingClientRect();
  const pixel = [x - left, y - top].map((offset) => offset * devicePixelRatio);
  return canvas.getContext('2d').getImageData(...pixel, 1, 1).data[3] > 128;
}

/** The board of a page, worked by real input. Spots are in the units of its drawing. */
export function boardOf(page) {
  const settled = () => page.waitForSelector('.room[aria-busy=false]');
  async function onScreen(spots) {
    // Mostly the board is ready, and one look at it costs far less than a wait. It fails while a page is being left.
    const look = () => page.evaluate(pointsOnScreen, spots);
    let points = await look().catch(() => undefined);
    while (!points) points = await settled().then(look);
    return points;
  }
  async function drag(spots, button = 'left') {
    const [first, ...rest] = await onScreen(spots);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down({ button });
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up({ button });
  }
  let device;
  async function swipe(spots) {
    const [first, ...rest] = await onScreen(spots);
    device ??= await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    // A finger that lifts while it moves starts a fling, and Chromium spends the next tap on stopping that.
    await page.waitForTimeout(FINGER_REST_MS);
    await touch('touchEnd');
  }
  return { settled, onScreen, drag, swipe, click: (spot, button) => drag([spot], button) };
}
