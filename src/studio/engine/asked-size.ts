import { plain } from '../../base/words.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { requireRoom } from './scene.ts';

/** Refuses a size before a board of it is made. Whether it is a size at all is for the type to say. */
export function requireRoomForSize(size: string, type: PuzzleType): void {
  const [rows = 0, ...rest] = plain(size).match(/\d+/g)?.map(Number) ?? [];
  // One number is the side of a square, except where a type has any number of axes.
  const columns = rest.length === 0 && !type.readRaw ? rows : rest.reduce((product, side) => product * side, 1);
  requireRoom({ rows, columns });
}
