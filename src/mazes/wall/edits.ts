import { InputError } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import type { Edit } from '../../core/making.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { wallsOf } from './puzzle.ts';

/** Each change is tried on a copy of the whole maze. */
const MOST_CELLS_TO_MEND = 250_000;

/** The coordinates of each cell that `locked:` lists. */
export function lockedPlaces(puzzle: Puzzle): number[][] {
  const numbers = (puzzle.keys.locked?.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
  const axes = wallsOf(puzzle).coordinates(0).length;
  return numbers.flatMap((_, index) => (index % axes === 0 ? [numbers.slice(index, index + axes)] : []));
}

/** In a block grid a cell may be opened or closed, and otherwise any one passage. A locked cell keeps all its walls. */
export function* editsOfWalls(puzzle: Puzzle): Iterable<Edit> {
  const walls = wallsOf(puzzle);
  if (walls.size > MOST_CELLS_TO_MEND)
    throw new InputError(`a wall maze to repair has at most ${MOST_CELLS_TO_MEND} cells`);
  const [[block, rows]] = Object.entries(puzzle.blocks);
  const locked = new Set(lockedPlaces(puzzle).map((place) => walls.cellAt(place)));
  const room = walls.room();
  for (const [row, words] of rows.entries()) {
    for (const [column, word] of words.entries()) {
      const cell = walls.tiling.firstOf(row) + column;
      const toggled = (block === 'grid' ? [] : walls.waysOf(room, cell))
        .filter((way) => way % 2 === 0 && !locked.has(walls.step(cell, way)))
        .map((way) => String(BigInt(word) ^ (1n << BigInt(walls.axes[way >> 1]?.fromLast ?? way >> 1))));
      const values = block === 'grid' && '.#'.includes(word) ? ['.', '#'] : toggled;
      if (!locked.has(cell)) yield { block, row, column, values, name: formatStop(walls.coordinates(cell)) };
    }
  }
}
