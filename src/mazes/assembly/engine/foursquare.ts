// The search covers the board with tetrominoes. An even number of the path's lines meets at each corner other than its ends,
// which decides most lines long before a tetromino reaches them. A cover is dropped once its lines fall apart.
import type { Allowance } from '../../../base/budget.ts';
import type { Task } from '../../shared/search/task.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { type FoursquareBoard, Lines } from './lines.ts';
import { type Room, roomsOn } from './rooms.ts';

const MOST_OPEN_LINES = 4;

/** Covers the board with rooms. A cover decides every line, and no two covers decide them alike. */
class FoursquareSearch {
  readonly lines: Lines;
  readonly rooms: readonly Room[];
  /** The squares in the order in which they are covered. */
  readonly squares: Int32Array;
  private readonly covered: Uint8Array;

  constructor(board: FoursquareBoard, allow: Allowance) {
    const { rows, columns } = board;
    const size = (rows >> 1) * (columns >> 1);
    allow(rows * columns + 4 * size + (FRAME_BYTES * size) / 4);
    // Working along the shorter side keeps the front narrow, so that a mistake shows sooner.
    const [down, across, width] = columns > rows ? [1, columns, rows >> 1] : [columns, 1, columns >> 1];
    this.lines = new Lines(board, new Effort(allow));
    this.rooms = roomsOn(down, across);
    this.squares = new Int32Array(size).map(
      (_, index) => (2 * Math.floor(index / width) + 1) * down + (2 * (index % width) + 1) * across,
    );
    this.covered = new Uint8Array(rows * columns);
  }

  /** Covers the squares from an index on. `least` is the length if each room to come is a plain 2x2. */
  *cover(from: number, least: number, collector: Collector<number[]>): Task {
    const { lines, squares, covered } = this;
    let index = from;
    while (index < squares.length && covered[squares[index]] === 1) index++;
    if (index === squares.length) return collector.offer(lines.path(), lines.drawn);
    const square = squares[index];
    const { decided } = lines;
    for (const room of this.rooms) {
      const length = least + MOST_OPEN_LINES - room.open.length;
      if (length >= collector.limit || !lines.fits(room, square)) continue;
      if (lines.enclose(room, square)) {
        for (const offset of room.squares) covered[square + offset] = 1;
        yield this.cover(index + 1, length, collector);
        for (const offset of room.squares) covered[square + offset] = 0;
      }
      lines.undoTo(decided);
    }
  }
}

/** Finds each set of lines that is a solution, as the corners of a path over them. */
export function* searchFoursquare(board: FoursquareBoard, collector: Collector<number[]>, allow: Allowance): Task {
  const search = new FoursquareSearch(board, allow);
  const { lines, squares } = search;
  if (squares.length % 4 === 0 && lines.begin())
    yield search.cover(0, lines.dotted - (MOST_OPEN_LINES * squares.length) / 4, collector);
}

/** In how many ways an area of four squares can lie between the solid lines, a line ending inside it or not. */
export function countPlacements(board: FoursquareBoard, allow: Allowance): number {
  const { lines, rooms, squares } = new FoursquareSearch(board, allow);
  const effort = new Effort(allow);
  return squares.reduce((sum, square) => {
    effort.spend(rooms.length);
    return sum + new Set(rooms.filter((room) => lines.fits(room, square)).map((room) => room.squares)).size;
  }, 0);
}
