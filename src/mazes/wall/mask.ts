// The shape of a flat maze, from a text or from pixels.

import type { Allowance } from '../../base/budget.ts';
import { controls } from '../../base/controls.ts';
import { InputError, START } from '../../base/errors.ts';
import { linesOf, refuseManyLines } from '../../base/text/lines.ts';
import { plural } from '../../base/words.ts';
import type { GeneratorContext, Pixels } from '../../core/making.ts';
import { readCells, scanCharacters } from './blocks.ts';
import { scanDrawing } from './drawn-mask.ts';
import { Written } from './ends.ts';
import { DisjointSets } from './engine/disjoint-sets.ts';
import { UNDER } from './engine/flat-tilings.ts';
import type { TilingName } from './engine/tiling.ts';
import { Walls } from './engine/walls.ts';
import type { Characters } from './large-grid.ts';
import { layoutOf } from './picture.ts';
import { isDarkAt, type Raster, rasterOfPixels, sizeWithin } from './raster.ts';
import { tilingOfSize } from './shape.ts';

/** Without a size, a picture with more pixels than this along a side is made smaller. */
const MOST_PIXELS = 100;

/** A grid of `.` among `#` or `X`, or else anything that is drawn on a blank ground. */
function scanMask(text: string): { characters: Characters; isGrid: boolean } {
  refuseManyLines(text, 'a mask');
  const lines = Array.from(linesOf(text), (line) => line.text);
  const isGrid = text.includes('.') && /[#■xX]/.test(text) && !/[^\s,;".#■xXsSfF\ufeff]/.test(text);
  const block = {
    label: { ...START, text: 'the mask' },
    tabbed: false,
    locate: (line: number, index: number) => ({ line: line + 1, column: index + 1 }),
  };
  const characters = isGrid
    ? scanCharacters({ ...block, lines: lines.map((line) => line.replace(/x/gi, '#')) })
    : scanDrawing(lines);
  return { characters, isGrid };
}

const rasterOfCells = ({ shape: [rows, columns], outside }: Walls): Raster => ({
  rows,
  columns,
  isDark: (row, column) => !outside?.[row * columns + column],
});

export const readRaster = (picture: string | Pixels): Raster =>
  typeof picture === 'string'
    ? rasterOfCells(readCells(scanMask(picture).characters, START).walls)
    : rasterOfPixels(picture);

function partsOf(walls: Walls, allow: Allowance): DisjointSets {
  const parts = new DisjointSets(walls.size, allow);
  const room = walls.room(allow);
  // A tunnel needs a cell above it, so it joins nothing that is not joined anyway.
  const directions = walls.tiling.name === 'weave' ? UNDER : 2 * walls.tiling.bitCount;
  for (let way = 0; way < directions; way += 2) {
    for (let cell = 0; cell < walls.size; cell++)
      if (walls.has(room, cell, way)) parts.join(cell, walls.step(cell, way));
    allow(0);
  }
  return parts;
}

/** The first cell inside that is not joined to this one, or a negative number. */
function firstCutOff(walls: Walls, from: number, allow: Allowance): number {
  const parts = partsOf(walls, allow);
  return walls.open.findIndex((_, cell) => walls.isInside(cell) && parts.leaderOf(cell) !== parts.leaderOf(from));
}

/** A character for each cell. */
function readText(text: string, tiling: TilingName, allow: Allowance): Written {
  const { characters, isGrid } = scanMask(text);
  const written = readCells(characters, START, tiling);
  const { walls } = written;
  const cut = firstCutOff(walls, written.start ?? walls.usualEnds()[0], allow);
  if (cut < 0) return written;
  const [row, column] = walls.coordinates(cut);
  const triangles = tiling === 'triangle' ? ', and a triangle touches only one of the rows above and below' : '';
  throw new InputError(
    `this cell is cut off from the rest of the mask; its cells${isGrid ? ', which are the dots,' : ''} have to be connected side to side${triangles}`,
    characters.locate(row, column),
  );
}

/** For each cell, whether a picture that is stretched over the whole maze is dark there. */
export function darkCells(walls: Walls, raster: Raster, allow: Allowance): Uint8Array {
  const layout = layoutOf(walls);
  const [rows, columns] = layout.extent;
  allow(walls.size);
  return Uint8Array.from({ length: walls.size }, (_, cell) => {
    if (cell % 2 ** 14 === 0) allow(0);
    const [down, across] = layout.place(cell);
    return Number(isDarkAt(raster, [down / rows / 2, across / columns / 2], [1 / rows, 1 / columns]));
  });
}

/** Keeps the largest part of the dark cells, since a picture that is sampled leaves crumbs. */
function cutOut(walls: Walls, raster: Raster, { allow, warn }: GeneratorContext): void {
  const dark = darkCells(walls, raster, allow);
  if (!dark.includes(1)) throw new InputError('the mask has no dark cells at this size');
  for (const [cell, isDark] of dark.entries()) if (!isDark) walls.exclude(cell);
  const parts = partsOf(walls, allow);
  const largest = dark.reduce(
    (best, isDark, cell) => (isDark && parts.sizeOf(cell) > parts.sizeOf(best) ? cell : best),
    dark.indexOf(1),
  );
  let lost = 0;
  for (const [cell, isDark] of dark.entries()) {
    if (!isDark || parts.leaderOf(cell) === parts.leaderOf(largest)) continue;
    walls.exclude(cell);
    lost++;
  }
  if (lost > 0) warn(`the maze leaves out ${plural(lost, 'dark cell')} of the mask, with no way to its largest part`);
}

/** The rows and columns that give a picture about its own proportions. */
export function sizeOfPicture(raster: Raster, tiling: TilingName, most = MOST_PIXELS): number[] {
  const [rows, columns] = sizeWithin(raster, most);
  if (tiling === 'hex') return [Math.round((2 * rows) / Math.sqrt(3)), columns];
  if (tiling === 'polar') return [rows, columns].fill(Math.max(rows, columns));
  return tiling === 'triangle' ? [rows, Math.round(Math.sqrt(3) * columns)] : [rows, columns];
}

/** Pixels are stretched over the maze. So is a text over rings, which have no columns to match its characters. */
export function readMask(
  mask: string | Pixels,
  tiling: TilingName,
  size: readonly number[] | undefined,
  context: GeneratorContext,
): Written {
  const { allow } = context;
  if (typeof mask === 'string' && tiling !== 'polar') return readText(mask, tiling, allow);
  const drawn = typeof mask === 'string' ? readCells(scanMask(mask).characters, START) : undefined;
  if (drawn && (drawn.start !== undefined || drawn.finishes.size > 0))
    throw new InputError(
      `the mask of a polar maze marks no ends; give them with ${controls.setting('start', '')} and ${controls.setting('finish', '')}`,
    );
  if (size && size.length > 2) throw new InputError(`a mask is flat, and the size is ${size.join('x')}`);
  const raster = readRaster(mask);
  const walls = new Walls(tilingOfSize(tiling, size ?? sizeOfPicture(raster, tiling)), allow);
  cutOut(walls, raster, context);
  return new Written(walls);
}
