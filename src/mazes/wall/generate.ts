import type { Allowance } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import { listed, quote } from '../../base/words.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { braid } from './engine/braid.ts';
import { Carver } from './engine/carver.ts';
import { Flood } from './engine/flood.ts';
import { lengthen } from './engine/lengthen.ts';
import { METHODS } from './engine/methods.ts';
import { Walls } from './engine/walls.ts';
import { readMask } from './mask.ts';
import { holdPassages } from './puzzle.ts';
import { readShape } from './shape.ts';

const USUAL_SHAPE = [10, 20];
/** Finding the route takes more memory than making the maze, so a huge one has no `intended:` unless a length is asked for. */
const MOST_CELLS_MEASURED = 50_000;

function methodNamed(name = 'tributaries'): (carver: Carver) => void {
  const found = Object.entries(METHODS).find(([known]) => known === name.toLowerCase());
  if (found) return found[1];
  throw new InputError(`there is no algorithm ${quote(name)}; use ${listed(Object.keys(METHODS), 'or')}`);
}

/** Marks an error as one whose line and column are in the mask. */
function maskedWalls(mask: string, allow: Allowance): Walls {
  try {
    return readMask(mask, allow);
  } catch (error) {
    throw error instanceof InputError ? Object.assign(error, { cause: 'mask' }) : error;
  }
}

/** Neighbours differ in parity, so all routes between two cells are odd or all are even. */
function longestRoute(walls: Walls): number {
  const inside = walls.outside?.reduce((count, isOutside) => count - isOutside, walls.size) ?? walls.size;
  const parity = [walls.start, walls.finish]
    .flatMap((end) => walls.coordinates(end))
    .reduce((sum, place) => sum + place);
  return walls.start === walls.finish ? 0 : inside - 1 - ((inside - 1 + parity) % 2);
}

function lengthenTo(wanted: number, carver: Carver, { reached }: GeneratorContext): void {
  const most = longestRoute(carver.walls);
  if (wanted > most)
    throw new InputError(
      `no route here can have a length of ${wanted}, since it would pass a cell twice; the most is ${most}`,
    );
  let best = 0;
  lengthen(carver, wanted, (length) => {
    best = Math.max(best, length);
    reached(`a length of ${best}`);
  });
}

export function generateWalls(context: GeneratorContext): PuzzleData {
  const { size, length, algorithm, braid: share = 0, mask, random, allow, warn } = context;
  const method = methodNamed(algorithm);
  if (!(share >= 0 && share <= 1))
    throw new InputError(`the share of dead ends to braid should be from 0 to 1, not ${share}`);
  const shape = size === undefined ? undefined : readShape(size);
  const walls = mask === undefined ? new Walls(shape ?? USUAL_SHAPE, allow) : maskedWalls(mask, allow);
  if (shape && shape.join() !== walls.shape.join())
    throw new InputError(`the mask is ${walls.shape.join('x')}, and the size is ${shape.join('x')}`);
  const carver = new Carver(walls, random, allow);
  // A single line of cells has just one maze, which a random walk would take very long to find.
  if (walls.axes.length < 2) walls.open.set(carver.room);
  else method(carver);
  if (length !== undefined) lengthenTo(length, carver, context);
  const { wanted, kept } = share > 0 ? braid(carver, share, length === undefined) : { wanted: 0, kept: 0 };
  if (kept > 0)
    warn(
      `${kept} of the ${wanted} dead ends to remove stay, since no way to open them was found that keeps the shortest route unique`,
    );
  if (length === undefined && walls.size > MOST_CELLS_MEASURED) return holdPassages(walls, {});
  return holdPassages(walls, { intended: String(new Flood(walls, walls.start, allow).levels[walls.finish] - 1) });
}
