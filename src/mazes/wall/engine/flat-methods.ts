// Two methods for squares along two long axes, which is by far the most usual case. With a rim round the marks they need
// no test for the edge of the board, and with tables no loop over directions.
import type { Allowance } from '../../../base/budget.ts';
import { IntegerStack } from '../../../base/integer-stack.ts';
import type { Random } from '../../../base/random.ts';
import { CELLS_PER_CLOCK } from './flood.ts';
import type { Walls } from './walls.ts';

/** Sweeps with ever shorter random gaps take the cells in no visible order, and yet read memory from end to end. */
export const MEAN_GAPS = [4096, 512, 64, 16, 4, 2, 1];

/** By a bit for each neighbour that may be entered, their directions. */
const WAYS = Array.from({ length: 16 }, (_, free) => [0, 1, 2, 3].filter((direction) => (free >> direction) & 1));
/** Any number of directions divides it. */
const DRAWS = 12;
/** By those bits and a random draw, the direction to take. */
const PICKS = Uint8Array.from({ length: 16 * DRAWS }, (_, index) => {
  const ways = WAYS[Math.floor(index / DRAWS)];
  return ways[(index % DRAWS) % ways.length];
});
const COUNTS = Uint8Array.from(WAYS, ({ length }) => length);

/** A mark for each cell, at its place among rows that are one longer. The rim and the cells outside have 0. */
class Marks {
  readonly marks: Uint8Array;
  readonly columns: number;
  readonly pitch: number;
  /** By direction, from a place to the next, and from a cell to the next. */
  readonly steps: Int32Array;
  readonly offsets: Int32Array;

  constructor({ axes, size, outside }: Walls, free: number, allow: Allowance) {
    const [{ side: columns }, { side: rows }] = axes;
    this.columns = columns;
    this.pitch = columns + 1;
    this.steps = Int32Array.of(1, -1, this.pitch, -this.pitch);
    this.offsets = Int32Array.of(1, -1, columns, -columns);
    allow((rows + 2) * this.pitch);
    this.marks = new Uint8Array((rows + 2) * this.pitch);
    for (let first = 0; first < size; first += columns)
      this.marks.fill(free, this.placeOf(first), this.placeOf(first) + columns);
    outside?.forEach((isOutside, cell) => {
      if (isOutside) this.marks[this.placeOf(cell)] = 0;
    });
  }

  placeOf(cell: number): number {
    return cell + Math.floor(cell / this.columns) + this.pitch;
  }
}

/** A bit for each neighbour of a place whose mark has this bit. */
const neighboursWith = (marks: Uint8Array, place: number, pitch: number, bit: number): number =>
  ((marks[place + 1] >> bit) & 1) |
  (((marks[place - 1] >> bit) & 1) << 1) |
  (((marks[place + pitch] >> bit) & 1) << 2) |
  (((marks[place - pitch] >> bit) & 1) << 3);

/** A cell's mark is 1 until it is carved, and then twice the direction that it was entered in. */
export function backtrackFlat(walls: Walls, root: number, random: Random, allow: Allowance): void {
  const { open } = walls;
  const board = new Marks(walls, 1, allow);
  const { marks, pitch, steps, offsets } = board;
  let place = board.placeOf(root);
  marks[place] = 0;
  for (let cell = root, untilClock = CELLS_PER_CLOCK; ; ) {
    const free = neighboursWith(marks, place, pitch, 0);
    if (free === 0) {
      if (cell === root) return;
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

// For tributaries, a mark has a bit for each path that may enter the cell: the one from the start, the one from the
// finish, and a later one. Above those is the direction that it was entered in.
const LATER = 2;
const FREE = 0b111;
const CARVED = 1 << LATER;
const ENTRY = 3;

/** Grows a path from each end in turn, until they meet. */
function joinEnds(walls: Walls, board: Marks, random: Random, allow: Allowance): void {
  const { open, start } = walls;
  const [finish] = walls.finishes;
  const { marks, pitch, steps, offsets } = board;
  const cells = Int32Array.of(start, finish);
  const places = cells.map((cell) => board.placeOf(cell));
  marks[places[1]] = FREE ^ 2;
  marks[places[0]] = FREE ^ 1;
  if (start === finish) return;
  for (let moves = 0; ; moves++) {
    const turn = moves & 1;
    let cell = cells[turn];
    let place = places[turn];
    let free = neighboursWith(marks, place, pitch, turn);
    for (; free === 0; free = neighboursWith(marks, place, pitch, turn)) {
      const entry = marks[place] >> ENTRY;
      cell -= offsets[entry];
      place -= steps[entry];
    }
    const direction = PICKS[free * DRAWS + (COUNTS[free] === 1 ? 0 : random.below(COUNTS[free]))];
    open[cell + (offsets[direction] & -(direction & 1))] |= 1 << (direction >> 1);
    place += steps[direction];
    if (marks[place] !== FREE) return;
    marks[place] = (FREE ^ (1 << turn)) | (direction << ENTRY);
    cells[turn] = cell + offsets[direction];
    places[turn] = place;
    if (moves % CELLS_PER_CLOCK === 0) allow(0);
  }
}

/** Grows a path from each free cell that it stops at, until the path joins the maze. */
function sweep({ open, size }: Walls, board: Marks, random: Random, gap: number, allow: Allowance): void {
  const { marks, columns, pitch, steps, offsets } = board;
  const path = new IntegerStack(allow);
  const span = 2 * gap - 1;
  let root = gap === 1 ? 0 : random.below(span);
  for (let end = columns, shift = pitch; root < size; end += columns, shift++) {
    for (; root < end; root += gap === 1 ? 1 : 1 + random.below(span)) {
      let place = root + shift;
      if (marks[place] !== FREE) continue;
      let cell = root;
      for (let direction = 0; ; ) {
        const head = place;
        let free = neighboursWith(marks, place, pitch, LATER);
        marks[head] = direction << ENTRY;
        for (; free === 0; free = neighboursWith(marks, place, pitch, LATER)) {
          const entry = marks[place] >> ENTRY;
          cell -= offsets[entry];
          place -= steps[entry];
        }
        direction = PICKS[free * DRAWS + (COUNTS[free] === 1 ? 0 : random.below(COUNTS[free]))];
        open[cell + (offsets[direction] & -(direction & 1))] |= 1 << (direction >> 1);
        cell += offsets[direction];
        place += steps[direction];
        if (marks[place] !== FREE) {
          marks[head] = CARVED;
          break;
        }
        path.push(head);
      }
      while (path.size > 0) marks[path.pop()] = CARVED;
    }
    if (end % CELLS_PER_CLOCK < columns) allow(0);
  }
}

/** Makes the same maze as the method does on any tiling. */
export function tributariesFlat(walls: Walls, random: Random, allow: Allowance): void {
  const board = new Marks(walls, FREE, allow);
  joinEnds(walls, board, random, allow);
  for (const gap of MEAN_GAPS) sweep(walls, board, random, gap, allow);
}
