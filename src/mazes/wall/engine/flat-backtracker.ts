// The backtracker for two long axes, which is by far the most usual case. With a rim round the marks it needs no test for
// the edge of the board, and with a table no loop over directions.
import type { Allowance } from '../../../base/budget.ts';
import type { Random } from '../../../base/random.ts';
import { CELLS_PER_CLOCK } from './flood.ts';
import type { Walls } from './walls.ts';

/** Any number of directions divides it. */
const DRAWS = 12;
/** By a bit for each free neighbour and a random draw, the direction to take. */
const PICKS = Uint8Array.from({ length: 16 * DRAWS }, (_, index) => {
  const free = [0, 1, 2, 3].filter((direction) => (Math.floor(index / DRAWS) >> direction) & 1);
  return free[(index % DRAWS) % free.length];
});

/** The mark of a cell is this until it is carved, and then twice the direction that it was entered in. */
const FREE = 1;

export function backtrackFlat(walls: Walls, random: Random, allow: Allowance): void {
  const { open, outside, start, offsets } = walls;
  const [{ side: columns }, { side: rows }] = walls.axes;
  const pitch = columns + 1;
  allow((rows + 2) * pitch);
  const marks = new Uint8Array((rows + 2) * pitch);
  const placeOf = (cell: number): number => cell + Math.floor(cell / columns) + pitch;
  for (let first = 0; first < walls.size; first += columns) marks.fill(FREE, placeOf(first), placeOf(first) + columns);
  outside?.forEach((isOutside, cell) => {
    if (isOutside) marks[placeOf(cell)] = 0;
  });
  const steps = Int32Array.of(1, -1, pitch, -pitch);
  let place = placeOf(start);
  marks[place] = 0;
  for (let cell = start, untilClock = CELLS_PER_CLOCK; ; ) {
    const free =
      (marks[place + 1] & 1) |
      ((marks[place - 1] & 1) << 1) |
      ((marks[place + pitch] & 1) << 2) |
      ((marks[place - pitch] & 1) << 3);
    if (free === 0) {
      if (cell === start) return;
      const entry = marks[place] >> 1;
      cell -= offsets[entry];
      place -= steps[entry];
      continue;
    }
    const direction = PICKS[free * DRAWS + random.below(DRAWS)];
    open[cell + (offsets[direction] & -(direction & 1))] |= 1 << (direction >> 1);
    cell += offsets[direction];
    place += steps[direction];
    marks[place] = direction << 1;
    if (--untilClock > 0) continue;
    untilClock = CELLS_PER_CLOCK;
    allow(0);
  }
}
