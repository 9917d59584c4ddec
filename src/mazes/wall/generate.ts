import { BoardError, InputError } from '../../base/errors.ts';
import { listed, quote } from '../../base/words.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { placeEnds, Written } from './ends.ts';
import { braid } from './engine/braid.ts';
import { Carver, FREE } from './engine/carver.ts';
import { lengthen, shortestRoutes } from './engine/lengthen.ts';
import { METHODS, type Method } from './engine/methods.ts';
import { impose } from './engine/picture-route.ts';
import type { TilingName } from './engine/tiling.ts';
import { Walls } from './engine/walls.ts';
import { weave } from './engine/weave.ts';
import { readMask, readRaster } from './mask.ts';
import { routeOfPicture, sizeOfSolution, withMargin } from './picture-solution.ts';
import { holdPassages } from './puzzle.ts';
import type { Raster } from './raster.ts';
import { readShape, requireRoom, tilingOfSize } from './shape.ts';

const USUAL_SIZES = { square: [10, 20], hex: [10, 15], triangle: [10, 25], polar: [9], weave: [10, 20] };
const MOST_TIES = 200;
/** Finding the route takes more memory than making the maze, so a huge one has no `intended:` unless a length is asked for. */
const MOST_CELLS_MEASURED = 50_000;

function methodNamed(name = 'tributaries'): Method {
  const found = Object.entries(METHODS).find(([known]) => known === name.toLowerCase());
  if (found) return found[1];
  throw new InputError(`there is no algorithm ${quote(name)}; use ${listed(Object.keys(METHODS), 'or')}`);
}

/** A maze that grows from its start leads a solver on. One that grows from elsewhere has long false paths towards that cell. */
const fromAnyCell =
  (method: Method): Method =>
  (carver) => {
    const { marks, random } = carver;
    const root = marks.indexOf(FREE, random.below(marks.length));
    method(carver, root < 0 ? undefined : root);
  };

/** Marks an error as one whose line and column are in the file of this flag. */
function within<Result>(flag: 'mask' | 'solution', read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? Object.assign(error, { cause: flag }) : error;
  }
}

function readPicture({ solution }: GeneratorContext): Raster | undefined {
  if (solution === undefined) return undefined;
  const raster = within('solution', () => readRaster(solution));
  return typeof solution === 'string' ? withMargin(raster) : raster;
}

/** The cells, and the ends that a mask marks. */
function boardOf(context: GeneratorContext, picture: Raster | undefined): Written {
  const { keys, mask, allow } = context;
  const tiling = (keys.tiling ?? 'square') as TilingName;
  const stated = [context.size, keys.shape].flatMap((text) => (text === undefined ? [] : [readShape(text)]));
  if (stated.length > 1 && stated[0].join() !== stated[1].join())
    throw new InputError(`shape= is ${stated[1].join('x')}, and the size is ${stated[0].join('x')}`);
  // One number is the side of a square, where it cannot be the rings or a single axis.
  const isFlat = tiling !== 'square' || picture !== undefined || typeof mask === 'object';
  const isSide = stated[0]?.length === 1 && isFlat && tiling !== 'polar';
  const size = isSide ? [stated[0][0], stated[0][0]] : stated[0];
  if (size) requireRoom(size);
  if (mask !== undefined) {
    const written = within('mask', () => readMask(mask, tiling, size, context));
    const { shape } = written.walls;
    if (!size || tiling === 'polar' || size.join() === shape.join()) return written;
    throw new InputError(`the mask is ${shape.join('x')}, and the size is ${size.join('x')}`);
  }
  const usual = picture ? sizeOfSolution(picture, tiling) : USUAL_SIZES[tiling];
  const walls = new Walls(tilingOfSize(tiling, size ?? usual), allow);
  if (tiling === 'triangle' && walls.shape[1] === 1 && walls.shape[0] > 2)
    throw new InputError('the triangles of a single column are not connected; ask for two columns or more');
  return new Written(walls);
}

/** Where neighbours differ in parity, all routes between two cells are odd or all are even. */
function longestRoute(walls: Walls): number {
  const inside = walls.outside?.reduce((count, isOutside) => count - isOutside, walls.size) ?? walls.size;
  const finish = walls.soleFinish;
  if (walls.finishes.has(walls.start)) return 0;
  if (finish === undefined || !['square', 'triangle'].includes(walls.tiling.name)) return inside - walls.finishes.size;
  const parity = [walls.start, finish].flatMap((end) => walls.coordinates(end)).reduce((sum, place) => sum + place);
  return inside - 1 - ((inside - 1 + parity) % 2);
}

function requireRoomFor(length: number, walls: Walls): void {
  const most = longestRoute(walls);
  if (length > most)
    throw new InputError(
      `no route here can have a length of ${length}, since it would pass a cell twice; the most is ${most}`,
    );
}

/** Makes a perfect maze, which has this route if one is given. */
function carve(carver: Carver, method: Method, route: readonly number[] | undefined): void {
  const { walls } = carver;
  const taken = new Set(route);
  // A single line of cells has just one maze, which a random walk would take very long to find.
  if (walls.isBox && walls.axes.length < 2) walls.open.set(carver.room);
  else if (walls.tiling.name === 'weave') weave(carver, method, (cell) => taken.has(cell));
  else method(carver);
  if (route) impose(carver, route);
}

/** Makes perfect mazes until one is long enough and has a single shortest route. Nearly always, the first has. */
function carveUnique(walls: Walls, method: Method, route: number[] | undefined, context: GeneratorContext): Carver {
  const { length, random } = context;
  let best = 0;
  const reached = (found: number): void => {
    best = Math.max(best, found);
    context.reached(`a length of ${best}`);
  };
  // Each attempt's arrays replace the last one's, so only the first is counted.
  for (let ties = 0, allow = context.allow; ties < MOST_TIES; allow = () => context.allow(0), walls.open.fill(0)) {
    const carver = new Carver(walls, random, allow);
    carve(carver, method, route);
    if (length !== undefined && !route && !lengthen(carver, length, reached)) continue;
    if (walls.finishes.size === 1) return carver;
    const shortest = shortestRoutes(walls, allow);
    if (!shortest.isTied && (!route || shortest.length === route.length - 1)) return carver;
    ties++;
  }
  throw new InputError(`none of ${MOST_TIES} mazes had just one shortest route to these finishes; move one of them`);
}

export function generateWalls(context: GeneratorContext): PuzzleData {
  const { keys, length, algorithm, braid: share = 0, random, allow, warn } = context;
  const named = methodNamed(algorithm);
  const method = context.difficulty === 'hard' ? fromAnyCell(named) : named;
  if (!(share >= 0 && share <= 1))
    throw new InputError(`the share of dead ends to braid should be from 0 to 1, not ${share}`);
  const picture = readPicture(context);
  const written = boardOf(context, picture);
  const { walls } = written;
  try {
    placeEnds(written, { keys }, 'mask');
  } catch (error) {
    throw error instanceof BoardError ? new InputError(error.message) : error;
  }
  if (length !== undefined) requireRoomFor(length, walls);
  const hasOwnEnds = 'start' in keys || 'finish' in keys || written.start !== undefined || written.finishes.size > 0;
  const route = picture && routeOfPicture(new Carver(walls, random, allow), picture, hasOwnEnds, context);
  if (route && route.length <= (length ?? 0))
    throw new InputError(
      `the route through the picture has a length of only ${route.length - 1}; ask for a larger size`,
    );
  const carver = carveUnique(walls, method, route, context);
  const { wanted, kept } = share > 0 ? braid(carver, share, length === undefined && !route) : { wanted: 0, kept: 0 };
  if (kept > 0)
    warn(
      `${kept} of the ${wanted} dead ends to remove stay, since no way to open them was found that keeps the shortest route unique`,
    );
  const isMeasured = length !== undefined || walls.size <= MOST_CELLS_MEASURED;
  return holdPassages(walls, {
    ...(route && { filled: keys.filled ?? 'yes' }),
    ...(isMeasured && { intended: String(shortestRoutes(walls, allow).length) }),
  });
}
