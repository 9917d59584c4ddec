import { InputError, type Position } from '../../base/errors.ts';
import { plain, quote } from '../../base/words.ts';
import { Box } from './engine/box.ts';
import { cellsInRing, Hexagons, Rings, Triangles, Weave } from './engine/flat-tilings.ts';
import type { Tiling, TilingName } from './engine/tiling.ts';

export const MOST_CELLS = 20_000_000;
const MOST_AXES = 100;

export const LIMIT = `a wall maze has at most 20 million cells (${MOST_CELLS}), at least 1 along each of up to ${MOST_AXES} axes`;

export function requireRoom(shape: readonly number[], position?: Position): void {
  const cells = shape.reduce((product, side) => product * side, 1);
  if (cells > MOST_CELLS || shape.length > MOST_AXES)
    throw new InputError(`${quote(shape.join('x'))} is too large; ${LIMIT}`, position);
}

/** Reads sides such as `3 3 4` or `10x20`. */
export function readShape(text: string): number[] {
  const words = plain(text)
    .trim()
    .split(/\s*[x*,;]\s*|\s+/i);
  if (words.some((word) => !/^\d+$/.test(word) || Number(word) === 0))
    throw new InputError(`${quote(text)} should be whole numbers such as 10x20 or 3x3x4; ${LIMIT}`);
  const shape = words.map(Number);
  requireRoom(shape);
  return shape;
}

function rings(shape: readonly number[]): Rings {
  const [count] = shape;
  if (shape.length !== 1) throw new InputError('the shape of a polar maze is one number: its rings, with the centre');
  for (let ring = 0, cells = 0; ring < count; ring++) {
    cells += cellsInRing(ring);
    if (cells > MOST_CELLS) throw new InputError(`${count} rings are too many; ${LIMIT}, which is ${ring} rings`);
  }
  return new Rings(count);
}

/** Throws an `InputError` if the tiling cannot have this shape. */
export function tilingOf(name: TilingName, shape: readonly number[]): Tiling {
  if (name === 'square') return new Box(shape);
  if (name === 'polar') return rings(shape);
  if (shape.length !== 2)
    throw new InputError(`a ${name} maze is flat, and needs rows and columns such as 10x20, not ${shape.join('x')}`);
  return new { hex: Hexagons, triangle: Triangles, weave: Weave }[name](shape);
}

/** For a new maze, whose rings may also be asked for as the rows and columns that their circle fits into. */
export const tilingOfSize = (name: TilingName, size: readonly number[]): Tiling =>
  tilingOf(name, name === 'polar' && size.length === 2 ? [Math.ceil(Math.min(...size) / 2)] : size);
