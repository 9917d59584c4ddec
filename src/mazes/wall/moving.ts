// A flat wall maze with a part of it moved or turned. Its ends go with that part, but are never copied or lost.
import type { Point } from '../../base/grid.ts';
import { wallsKey } from '../../core/keys.ts';
import { filled, type Revision } from '../../core/play/editor.ts';
import { type Motion, movedBlock } from '../../core/play/motion.ts';
import { cellsBeside } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY } from '../../core/token.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { innerSides, isInnerSide } from '../shared/board/walls.ts';
import { cellsKey } from './ends.ts';
import { Walls } from './engine/walls.ts';
import { wallsOf } from './puzzle.ts';
import { passagesOf } from './resizing.ts';
import { tilingOf } from './shape.ts';

const OUTSIDE = '#';
const PASSAGE = 'open';

const cellAt = (walls: Walls, [row, column]: Place): number => walls.cellAt([row >> 1, column >> 1]) as number;

/** The cell before a side, and its way across that side among these bits. */
function wayAcross(walls: Walls, bits: Walls['open'], side: Place): [cell: number, way: number | undefined] {
  const [from, to] = cellsBeside(side).map((place) => cellAt(walls, place));
  return [from, walls.wayBetween(bits, from, to)];
}

export function moved(draft: Puzzle, motion: Motion): Revision {
  const walls = wallsOf(draft);
  const changed = new Walls(tilingOf('square', [motion.size.rows, motion.size.columns]));
  const follow = (cell: number): number => {
    const place = cellPlace(walls.coordinates(cell) as Point);
    return cellAt(changed, motion.follow(place) ?? place);
  };
  const [start, ...finishes] = [walls.start, ...walls.finishes].map(follow);
  const before = filled(draft, (row, column) => (walls.isInside(row * draft.columns + column) ? EMPTY : OUTSIDE));
  const cells = movedBlock({ layout: 'grid', means: '', tokens: [] }, before, motion).flat();
  for (const end of [start, ...finishes]) cells[end] = EMPTY;
  for (const [cell, text] of cells.entries()) if (text === OUTSIDE) changed.exclude(cell);
  const [first, last] = changed.usualEnds();
  const keys = {
    shape: draft.keys.shape && changed.shape.join(' '),
    start: start === first ? undefined : cellsKey(changed, [start]),
    finish: String(finishes) === String(last) ? undefined : cellsKey(changed, new Set(finishes)),
    locked: motion.followCells(draft.keys.locked),
  };
  if (draft.blocks.grid)
    return { keys, blocks: { grid: filled(motion.size, (row, column) => cells[row * motion.size.columns + column]) } };
  const passages = filled({ rows: 2 * draft.rows + 1, columns: 2 * draft.columns + 1 }, (row, column) =>
    isInnerSide([row, column], draft) && wayAcross(walls, walls.open, [row, column])[1] !== undefined ? PASSAGE : EMPTY,
  );
  const after = movedBlock(wallsKey(''), passages, motion, { blank: () => EMPTY });
  const room = changed.room();
  for (const side of innerSides(motion.size)) {
    const [cell, way] = wayAcross(changed, room, side);
    if (after[side[0]][side[1]] === PASSAGE && way !== undefined) changed.dig(cell, way);
  }
  return { keys, blocks: { passages: passagesOf(changed) } };
}
