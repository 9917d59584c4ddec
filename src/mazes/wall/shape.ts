import { InputError, type Position } from '../../base/errors.ts';
import { plain, quote } from '../../base/words.ts';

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
