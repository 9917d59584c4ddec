// The kinds of damage that once got past a reader. `npm run bench -- --only fuzz` looks for more.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pngOf } from '../../bench/fuzz/png.ts';
import { typedArrow } from '../../src/formats/penpa/arrows.ts';
import { pixelsOfPng } from '../../src/host/png.ts';
import { parse } from '../../src/index.ts';
import { readBookletSettings, readCellSize } from '../../src/publish/booklet/settings.ts';
import { parseCatalogue } from '../../src/publish/site/catalogue.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { exampleText } from '../support/examples.js';

test.each([
  ['+--+--+\n|S#   |\n+--+--+', 'start is marked at r1c1'],
  ['+--+--+\n|S  ##E\n+--+--+', 'finish is marked at r1c2'],
])('an end on a cell that is outside the maze is refused: %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("an archive's index is refused if any of its values is of the wrong kind", () => {
  const text = readFileSync('test/stored/second-release/archive/mazewright-archive.json', 'utf8');
  const values = [...text.matchAll(/"[^"]*"(?!:)(?=,?\n)|true|false/g)];
  expect(values.length).toBeGreaterThan(40);
  for (const { 0: value, index } of values) {
    const damaged = `${text.slice(0, index)}null${text.slice(index + value.length)}`;
    expect(() => parseCatalogue(damaged, 'index'), value).toThrow('is damaged');
  }
});

test.each(['x', { '1,1 cell': 'x' }, { '1,1 corner': 'g' }])('the stored colours %j cost no marks', (colours) => {
  const { play } = playing(new Workbench([]));
  const sceneOf = (position) => play({ text: exampleText('nurikabe'), goal: 0 }, position, undefined, {}).screen.scene;
  expect(sceneOf({ '1,1': 'shaded', colours })).toEqual(sceneOf({ '1,1': 'shaded' }));
});

test.each([
  ['IHDR 1 1 8 0 0 0 0\nIHDR 9000 9000 8 0 0 0 0\nIDAT 0 0', 'just one header'],
  ['IHDR 0 99999999 8 0 0 0 0\nIDAT 0 0', 'no pixels'],
  [`IHDR 1 1 8 0 0 0 1\nIDAT${' 0'.repeat(1000)}`, 'larger than 9 bytes'],
])('a PNG cannot get round the limit on its pixels (%#)', async (chunks, message) => {
  await expect(pixelsOfPng(pngOf(`${chunks}\nIEND`))).rejects.toThrow(message);
});

test('an interlaced PNG with the most bytes to a pixel is read', async () => {
  const pixels = await pixelsOfPng(pngOf('IHDR 1 1 16 6 0 0 1\nIDAT 0 0 0 0 0 0 0 255 255\nIEND'));
  expect([...pixels.data]).toEqual([0, 0, 0, 255]);
});

// Each of these would take many minutes if its time grew with the square of its length.
test('long runs of one character are read or refused', () => {
  const [spaces, digits, commas] = [' ', '1', ','].map((character) => character.repeat(1_000_000));
  expect(() => readCellSize(`${digits}x`)).toThrow('should be a length');
  expect(() => readBookletSettings(`logo: a${spaces}b`, '.')).toThrow('there is no');
  expect(() => parse(`+  +${spaces}x`)).toThrow('has no type');
  expect(typedArrow(`3${spaces}→`).text).toBe('3');
  expect(typedArrow(`3${spaces}xx`).ways).toEqual([]);
  expect(() => parse(`type: two-turn\nnodes:\nS 0 0\nF 1 ${digits}x\nedges:\nS - F`)).toThrow('should be a number');
  expect(() => parse(`${exampleText('number-jump')}also: with=a${commas}b`)).toThrow(/rule|condition/);
});
