// `generate --solution`: the route that spells out a picture.
import { InputError } from '../../base/errors.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { Carver } from './engine/carver.ts';
import { routeByGrowing } from './engine/growing-route.ts';
import { routeThroughBlocks } from './engine/picture-route.ts';
import type { TilingName } from './engine/tiling.ts';
import type { Walls } from './engine/walls.ts';
import { darkCells, sizeOfPicture } from './mask.ts';
import { isDarkAt, type Raster } from './raster.ts';

const MOST_CELLS = 1_000_000;
/** Without a size, a picture with more pixels than this along a side is made smaller. */
const MOST_PIXELS = 50;

/** A drawing has no ground round it, and the route needs room to pass. */
export const withMargin = ({ rows, columns, isDark }: Raster): Raster => ({
  rows: rows + 2,
  columns: columns + 2,
  isDark: (row, column) => row > 0 && column > 0 && row <= rows && column <= columns && isDark(row - 1, column - 1),
});

/** Each pixel is two cells wide, so that the route can go in and out of the thinnest stroke. */
export const sizeOfSolution = (raster: Raster, tiling: TilingName): number[] =>
  sizeOfPicture(raster, tiling, MOST_PIXELS).map((side) => 2 * side);

function darkBlocks({ shape, size }: Walls, raster: Raster): Uint8Array {
  const columns = shape[1];
  const [high, wide] = shape.map((side) => side >> 1);
  return Uint8Array.from({ length: size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / columns) >> 1, (cell % columns) >> 1];
    const middle = [(row + 0.5) / high, (column + 0.5) / wide];
    return Number(row < high && column < wide && isDarkAt(raster, middle, [1 / high, 1 / wide]));
  });
}

/** Leads a route on to the bottom of a maze with an odd number of rows. */
function downToRim(walls: Walls, route: number[]): number[] {
  const below = route[route.length - 1] + walls.shape[1];
  return walls.shape[0] % 2 === 1 && below >= walls.size - walls.shape[1] && walls.isInside(below)
    ? [...route, below]
    : route;
}

/** Moves the ends of the maze to those of the route, unless they have been asked for. */
export function routeOfPicture(
  carver: Carver,
  raster: Raster,
  hasOwnEnds: boolean,
  context: GeneratorContext,
): number[] {
  const { walls, allow } = carver;
  const { name } = walls.tiling;
  if (walls.isBox && walls.shape.length !== 2)
    throw new InputError('only the solution of a flat maze can be a picture');
  if (walls.size > MOST_CELLS)
    throw new InputError(`a maze whose solution is a picture has at most ${MOST_CELLS} cells`);
  const isInBlocks = (name === 'square' || name === 'weave') && !hasOwnEnds;
  const dark = isInBlocks ? darkBlocks(walls, raster) : darkCells(walls, raster, allow);
  const total = (cells: readonly number[] | Uint8Array): number => [...cells].reduce((sum, count) => sum + count, 0);
  const wanted = total(dark.map((isDark, cell) => isDark & Number(walls.isInside(cell))));
  if (wanted === 0) throw new InputError('the picture has no dark cells at this size');
  const route = isInBlocks ? downToRim(walls, routeThroughBlocks(carver, dark)) : routeByGrowing(carver, dark);
  if (!route) throw new InputError('the other finishes leave no way to the first');
  if (isInBlocks) {
    walls.start = route[0];
    walls.finishes = new Set(route.slice(-1));
  }
  const missed = wanted - total(route.map((cell) => dark[cell]));
  if (missed > 0) context.warn(`the route misses ${missed} of the ${wanted} dark cells of the picture`);
  return route;
}
