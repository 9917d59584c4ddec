// Thin walls between the cells of a grid. Their block is a lattice over the corners, so its indices are places of a picture.
import { BoardError } from '../../../base/errors.ts';
import { formatPoint, type Size } from '../../../base/grid.ts';
import { COLUMN_STEPS, COMPASS, DIAGONAL, type Heading, ORTHOGONAL, ROW_STEPS } from '../../../base/heading.ts';
import { pace } from '../../../base/pace.ts';
import { wallsKey } from '../../../core/keys.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Mark, Picture, Place } from '../../../picture/picture.ts';
import { type BoardKind, laidGrid } from './boards.ts';
import type { Maze } from './maze.ts';
import { Squares } from './squares.ts';

type Block = readonly (readonly string[])[];

const [, EAST, SOUTH] = ORTHOGONAL;

export const WALLS_SAY = 'A thick line is a wall. No move goes through it or over it.';

export const isWall = (text: string | undefined): boolean => text === '-' || text === '|';
export const wallAt = ([row]: Place): string => (row % 2 === 0 ? '-' : '|');

export const isInnerSide = ([row, column]: Place, { rows, columns }: Size): boolean =>
  (row + column) % 2 === 1 && row > 0 && column > 0 && row < 2 * rows && column < 2 * columns;

/** The sides between two cells, in reading order. */
export function* innerSides({ rows, columns }: Size): Generator<Place> {
  for (let row = 1; row < 2 * rows; row++) {
    pace(columns);
    for (let column = 1 + (row % 2); column < 2 * columns; column += 2) yield [row, column];
  }
}

export const namesBeside = ([row, column]: Place): string[] => [
  formatPoint([(row - 1) >> 1, (column - 1) >> 1]),
  formatPoint([row >> 1, column >> 1]),
];

/** A block with its corners and its rim, and with this text on each side between two cells. */
export function wallBlock(size: Size, textAt: (side: Place) => string): string[][] {
  return Array.from({ length: 2 * size.rows + 1 }, (_, row) =>
    Array.from({ length: 2 * size.columns + 1 }, (_, column) => {
      const place = [row, column] as const;
      if (row % 2 === column % 2) return row % 2 === 0 ? '+' : EMPTY;
      return isInnerSide(place, size) ? textAt(place) : wallAt(place);
    }),
  );
}

/** Squares with walls on some of their sides. The rim is closed, however it was written. */
class WalledSquares extends Squares {
  readonly walls: Place[] = [];

  constructor(size: Size, block: Block) {
    super(size);
    for (let row = 1; row < 2 * this.rows; row++) {
      for (let column = 1 + (row % 2); column < 2 * this.columns; column += 2) {
        if (!isWall(block[row][column])) continue;
        this.walls.push([row, column]);
        this.close(((row - 1) >> 1) * this.columns + ((column - 1) >> 1), row % 2 === 0 ? SOUTH : EAST);
      }
    }
    for (let cell = 0; cell < this.size; cell++) {
      for (let eighth = 0; eighth < 2; eighth++) {
        // A diagonal may graze a corner, so it is open as long as one way round that corner is.
        const diagonal = DIAGONAL[eighth];
        const [one, other] = [COMPASS[diagonal.index - 1], COMPASS[diagonal.index + 1]];
        if (this.isOpen(cell, diagonal) && !this.leadsOn(cell, one, other) && !this.leadsOn(cell, other, one))
          this.close(cell, diagonal);
      }
    }
  }

  override step(cell: number, heading: Heading, distance: number): number | undefined {
    return this.stepByStep(cell, heading, distance);
  }

  override outline(): Picture {
    return { ...super.outline(), marks: this.walls.map((at): Mark => ({ shape: 'border', at })) };
  }

  private isOpen(cell: number, { index }: Heading): boolean {
    return ((this.ways[cell] >> index) & 1) === 1;
  }

  private leadsOn(cell: number, first: Heading, second: Heading): boolean {
    return this.isOpen(cell, first) && this.isOpen(cell + this.offsets[first.index], second);
  }

  private close(cell: number, { index, opposite }: Heading): void {
    this.ways[cell] &= ~(1 << index);
    this.ways[cell + this.offsets[index]] &= ~(1 << opposite.index);
  }
}

export const hasWalls = ({ layout }: Maze): boolean => layout instanceof WalledSquares && layout.walls.length > 0;

/** Whether two cells lie in a straight line that a wall cuts. */
export function isWalledOff(maze: Maze, from: number, to: number): boolean {
  if (!hasWalls(maze)) return false;
  const down = maze.row(to) - maze.row(from);
  const across = maze.column(to) - maze.column(from);
  const distance = Math.max(Math.abs(down), Math.abs(across));
  const heading = COMPASS.find(
    ({ index }) => ROW_STEPS[index] * distance === down && COLUMN_STEPS[index] * distance === across,
  );
  return heading !== undefined && maze.step(from, heading, distance) === undefined;
}

export const takesWalls = ({ keys }: BoardKind): boolean => keys.walls !== undefined;

/** The same kind of grid, which now takes a block `walls:`. */
export function walled<Clue>(board: BoardKind<Clue>): BoardKind<Clue> {
  return {
    ...board,
    keys: { ...board.keys, walls: wallsKey('thin walls, on a lattice over the corners of the cells') },
    lay(blocks, keys, warn) {
      const laid = board.lay(blocks, keys, warn);
      if (!blocks.walls) return laid;
      if (laid.layout.constructor !== Squares) throw new BoardError('walls: needs a grid of squares', 'walls');
      return laidGrid(new WalledSquares(laid.layout, blocks.walls), laid.texts);
    },
  };
}
