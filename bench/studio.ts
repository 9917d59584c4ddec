// How fast the studio answers in Chromium, and how much it loads.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
// @ts-expect-error The tests' helpers have no declarations.
import { launch, serving } from '../test/support/browser.js';
import { figure, printTable } from './measure.ts';
import { StudioPage } from './studio-page.ts';
import { timeLargeStrokes } from './studio-strokes.ts';
import { timeVerdicts } from './studio-verdicts.ts';

const LOADS = {
  'the studio, before any type': ['index.html', 'studio.css', 'studio.js', 'chunks/board.js'],
  'the player of an archive': ['player.css', 'player.js', 'board.js'],
  "the studio's solver, before any type": ['chunks/solver.js'],
  'the solver in one piece': ['solver.js'],
  '3D, on demand': ['solid.js'],
};

export async function timeStudio(types: readonly string[] | undefined): Promise<void> {
  const [browser, server] = await Promise.all([launch(), serving(['studio'])]);
  try {
    const studio = new StudioPage(await browser.newPage({ viewport: { width: 1280, height: 900 } }), server.address);
    await timeVerdicts(studio, types);
    await timeLargeStrokes(studio, types);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  const sizeOf = (name: string): number => gzipSync(readFileSync(`dist/studio/${name}`)).length / 1000;
  printTable(
    ['load', 'kB, gzipped'],
    Object.entries(LOADS).map(([name, files]) => [name, figure(files.reduce((sum, own) => sum + sizeOf(own), 0))]),
  );
}
