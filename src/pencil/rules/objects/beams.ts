import { type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import { defineToken } from '../../../core/token.ts';
import type { Corner } from '../../../picture/picture.ts';
import type { Board } from '../../core/board.ts';

const MIRRORS = ['#NE', '#SE', '#SW', '#NW'];

export const mirror = defineToken<Corner>({
  looks: '#NE #SE #SW #NW',
  means: 'a mirror, named for its two solid sides',
  solid: true,
  called: 'mirrors',
  read: (text) => (/^#[ns][ew]$/i.test(text) ? (text.slice(1).toUpperCase() as Corner) : undefined),
  values: () => MIRRORS,
  scatter: { texts: MIRRORS, share: 0.07 },
  turned(text, turn) {
    const [down, across] = turn.point([text[1] === 'N' ? -1 : 1, text[2] === 'W' ? -1 : 1]);
    return `#${down < 0 ? 'N' : 'S'}${across < 0 ? 'W' : 'E'}`;
  },
  write: (corner) => `#${corner}`,
  draw: (solid) => [{ shape: 'mirror', solid }],
});

const OPEN_SIDES: Readonly<Record<Corner, readonly Direction[]>> = {
  NE: [DOWN, LEFT],
  SE: [UP, LEFT],
  SW: [UP, RIGHT],
  NW: [DOWN, RIGHT],
};

/** The way that light takes over a board. */
export class Beams {
  private readonly board: Board;
  private readonly mirrors: ReadonlyMap<number, Corner>;

  constructor(board: Board) {
    this.board = board;
    this.mirrors = new Map(board.clues(mirror).map(({ cell, clue }) => [cell, clue]));
  }

  /** Visits the open cells that light from `start` passes, until it is stopped or is back where it began. */
  follow(start: number, direction: Direction, visit: (cell: number, heading: Direction) => void): void {
    const { board, mirrors } = this;
    let heading = direction;
    const { sides } = board;
    for (let cell = sides[4 * start + heading]; cell >= 0; cell = sides[4 * cell + heading]) {
      if (board.isSolid(cell)) {
        const corner = mirrors.size > 0 ? mirrors.get(cell) : undefined;
        const entry = corner ? OPEN_SIDES[corner].indexOf(opposite(heading)) : -1;
        if (!corner || entry < 0) return;
        heading = OPEN_SIDES[corner][1 - entry];
      } else if (cell === start && heading === direction) return;
      else visit(cell, heading);
    }
  }
}
