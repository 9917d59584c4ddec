// Giving a wall maze another shape. Whatever that drops or moves is told.
import { InputError } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import { filled, type Revision, type Rows } from '../../core/play/editor.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { cutOff, movedTo } from '../shared/revisions.ts';
import { lockedPlaces } from './edits.ts';
import { cellsKey } from './ends.ts';
import type { Tiling } from './engine/tiling.ts';
import { Walls } from './engine/walls.ts';
import { strayTunnels } from './engine/weave.ts';
import { passageWords, tokenRows } from './passages.ts';
import { wallsOf } from './puzzle.ts';
import { readShape, tilingOf } from './shape.ts';

const MOST_CELLS_EDITED = 40_000;

export const passagesOf = (walls: Walls): Rows => tokenRows(walls, passageWords(walls));

/** A tunnel goes with its bridge. */
export function withoutStrayTunnels(walls: Walls): Walls {
  for (let cell = 0; walls.tiling.name === 'weave' && cell < walls.size; cell++)
    for (const way of strayTunnels(walls, cell)) walls.close(walls.open, cell, way);
  return walls;
}

/** The cell of a maze at some coordinates. Axes come and go at the front, and count as being at their first place. */
function sameCell(walls: Walls, place: readonly number[]): number | undefined {
  const axes = walls.coordinates(0);
  const extra = place.length - axes.length;
  if (place.slice(0, Math.max(0, extra)).some(Boolean)) return undefined;
  return walls.cellAt(axes.map((_, axis) => place[axis + extra] ?? 0));
}

/** The cells and passages that a maze has within another tiling of its kind. */
export function reshaped(old: Walls, tiling: Tiling): Walls {
  const walls = new Walls(tiling);
  const oldBit = (bit: number): number =>
    walls.isBox ? old.axes.findIndex(({ fromLast }) => fromLast === walls.axes[bit].fromLast) : bit;
  const room = walls.room();
  for (let cell = 0; cell < walls.size; cell++) {
    const source = sameCell(old, walls.coordinates(cell));
    if (source === undefined) continue;
    if (!old.isInside(source)) walls.exclude(cell);
    for (let bit = 0; bit < tiling.bitCount; bit++)
      if (oldBit(bit) >= 0 && old.has(old.open, source, 2 * oldBit(bit))) walls.open[cell] |= room[cell] & (1 << bit);
  }
  return withoutStrayTunnels(walls);
}

export function resized(draft: Puzzle, text: string): Revision {
  const walls = wallsOf(draft);
  const shape = readShape(text);
  const tiling = tilingOf(walls.tiling.name, shape);
  if (tiling.size > MOST_CELLS_EDITED)
    throw new InputError(`a maze that is edited here has at most ${MOST_CELLS_EDITED} cells`);
  const changed = reshaped(walls, tiling);
  const left = (cells: Iterable<number>): number[] =>
    [...cells].flatMap((cell) => sameCell(changed, walls.coordinates(cell)) ?? []);
  const notices = cutOff(walls.size - left(Array(walls.size).keys()).length, 'cell');

  /** An end in its usual corner goes with that corner, and so does one that is cut off. */
  function keyOf(end: 'start' | 'finish', cells: readonly number[]): string | undefined {
    const [before, after] = [walls, changed].map((maze) => maze.usualEnds()[Number(end === 'finish')]);
    const kept = left(cells);
    if (kept.length > 0 && String(cells) !== String(before)) {
      notices.push(...cutOff(cells.length - kept.length, 'further F'));
      return cellsKey(changed, kept);
    }
    if (after >= 0 && kept[0] !== after) notices.push(movedTo(end, formatStop(changed.coordinates(after))));
    return undefined;
  }

  const locks = lockedPlaces(draft);
  const keptLocks = locks.flatMap((place) => sameCell(changed, place) ?? []);
  const keys = {
    shape: shape.join(' '),
    start: keyOf('start', [walls.start]),
    finish: keyOf('finish', [...walls.finishes]),
    locked: keptLocks.map((cell) => formatStop(changed.coordinates(cell))).join(' ') || undefined,
  };
  notices.push(...cutOff(locks.length - keptLocks.length, 'lock'));
  const { grid } = draft.blocks;
  if (!grid || shape.length !== 2) return { keys, blocks: { grid: undefined, passages: passagesOf(changed) }, notices };
  const rows = filled({ rows: shape[0], columns: shape[1] }, (row, column) =>
    grid[row]?.[column] === '#' ? '#' : '.',
  );
  return { keys, blocks: { grid: rows }, notices };
}
