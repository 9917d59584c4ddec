// From a click on the editor's board to the new verdict on the page, in Chromium.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { check, format, generate, parse } from 'mazewright';
import type { Browser } from 'playwright-core';
// @ts-expect-error The tests' helpers have no declarations.
import { boardOf, launch, middleOf, serving } from '../test/support/browser.js';
import { figure, median, printTable, seeded } from './measure.ts';
import { PENCIL_TYPES } from './pencil-making.ts';

const TYPES = [...PENCIL_TYPES, 'lar', 'one-way-turn', 'inconstant-knight', 'forty-five'];
const EDITS = 11;
const LOADS = {
  'the studio, before any type': ['index.html', 'studio.css', 'studio.js', 'chunks/board.js'],
  'the player of an archive': ['player.css', 'player.js', 'board.js'],
  "the studio's solver, before any type": ['chunks/solver.js'],
  'the solver in one piece': ['solver.js'],
  '3D, on demand': ['solid.js'],
};

/** Runs in the page. It gives the time from the next lifting of the pointer until a verdict stands on the changed file. */
const STOPWATCH = `new Promise((resolve) => {
  const text = () => document.querySelector('textarea').value;
  const before = text();
  addEventListener('pointerup', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (text() === before || document.querySelector('.verdict').textContent === 'Checking…') return;
      observer.disconnect();
      resolve(performance.now() - timeStamp);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  }, { once: true, capture: true });
})`;

/** Each edit takes a clue or a wall away, or makes a hole, and is then undone. Beside its time is that of `check` alone in Node. */
async function timeEdits(browser: Browser, address: string, type: string): Promise<[page: number, node: number][]> {
  const puzzle = generate(type, { size: '10x10', seed: 1 });
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const board = boardOf(page);
  await page.goto(address);
  await page.getByRole('button', { name: 'Open' }).click();
  await page.locator('textarea').fill(format(puzzle));
  await page.locator('dialog button.main').click();
  await page.getByText(/^One solution/).waitFor();
  const { grid, regions } = puzzle.blocks;
  const cells = (grid ?? regions).flatMap((texts, row) =>
    texts.flatMap((text, column) => (/^[.SF]$/.test(text) ? [] : [[row, column]])),
  );
  await page.getByRole('button', { name: grid ? 'Erase' : 'Hole' }).click();
  const next = seeded(1);
  const times: [number, number][] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.evaluate(`void (self.stopwatch = ${STOPWATCH})`);
    await board.click(middleOf(cells[Math.floor(next() * cells.length)]));
    const time = await page.evaluate<number>('self.stopwatch');
    const text = await page.locator('textarea').inputValue();
    const began = performance.now();
    check(parse(text), { timeout: 20 });
    times.push([time, performance.now() - began]);
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.getByText(/^One solution/).waitFor();
  }
  await page.close();
  return times;
}

export async function timeStudio(): Promise<void> {
  const [browser, server] = await Promise.all([launch(), serving(['studio'])]);
  const rows: [string, [number, number][]][] = [];
  try {
    for (const type of TYPES) rows.push([type, await timeEdits(browser, server.address, type)]);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  rows.push(['all', rows.flatMap(([, times]) => times)]);
  printTable(
    ['10x10', 'edit to verdict, median ms', 'slowest, ms', 'check in Node, median ms'],
    rows.map(([type, times]) => {
      const [inPage, inNode] = [0, 1].map((index) => times.map((pair) => pair[index]));
      return [type, ...[median(inPage), Math.max(...inPage), median(inNode)].map(figure)];
    }),
  );
  const sizeOf = (name: string): number => gzipSync(readFileSync(`dist/studio/${name}`)).length / 1000;
  printTable(
    ['load', 'kB, gzipped'],
    Object.entries(LOADS).map(([name, files]) => [name, figure(files.reduce((sum, own) => sum + sizeOf(own), 0))]),
  );
}
