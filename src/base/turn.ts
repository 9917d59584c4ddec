// The eight ways to turn or mirror a board.
import { ARROWS, type Direction, type Point, type Size } from './grid.ts';

const STEPS: readonly Point[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** The flips come first, and then rows and columns are swapped. */
export class Turn {
  readonly flipsRows: boolean;
  readonly flipsColumns: boolean;
  readonly swaps: boolean;

  constructor(flipsRows: boolean, flipsColumns: boolean, swaps: boolean) {
    this.flipsRows = flipsRows;
    this.flipsColumns = flipsColumns;
    this.swaps = swaps;
  }

  /** Whether left and right change places, as they do in a mirror. */
  get mirrors(): boolean {
    return (this.flipsRows !== this.flipsColumns) !== this.swaps;
  }

  get inverse(): Turn {
    return this.swaps ? new Turn(this.flipsColumns, this.flipsRows, true) : this;
  }

  /** This turn, and then another. */
  followedBy(other: Turn): Turn {
    const image = String(other.point(this.point([1, 2])));
    return TURNS.find((turn) => String(turn.point([1, 2])) === image) as Turn;
  }

  size({ rows, columns }: Size): Size {
    return this.swaps ? { rows: columns, columns: rows } : { rows, columns };
  }

  /** A point among rows and columns that run from 0 to these last ones. */
  point([row, column]: Readonly<Point>, lastRow = 0, lastColumn = 0): Point {
    const down = this.flipsRows ? lastRow - row : row;
    const across = this.flipsColumns ? lastColumn - column : column;
    return this.swaps ? [across, down] : [down, across];
  }

  /** A place on the lattice of half cells of a board of this size. */
  place(place: Readonly<Point>, { rows, columns }: Size): Point {
    return this.point(place, 2 * rows, 2 * columns);
  }

  cell(cell: number, { rows, columns }: Size): number {
    const [row, column] = this.point([Math.floor(cell / columns), cell % columns], rows - 1, columns - 1);
    return row * (this.swaps ? rows : columns) + column;
  }

  direction(direction: Direction): Direction {
    const [down, across] = this.point(STEPS[direction]);
    return STEPS.findIndex(([row, column]) => row === down && column === across) as Direction;
  }

  rows<Item>(rows: readonly (readonly Item[])[]): Item[][] {
    const turned: Item[][] = Array.from({ length: this.swaps ? rows[0].length : rows.length }, () => []);
    rows.forEach((items, row) => {
      items.forEach((item, column) => {
        const [down, across] = this.point([row, column], rows.length - 1, items.length - 1);
        turned[down][across] = item;
      });
    });
    return turned;
  }
}

/** The first leaves all as it is. */
export const TURNS: readonly Turn[] = [0, 1, 2, 3, 4, 5, 6, 7].map(
  (bits) => new Turn((bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0),
);

/** For a clue that may end in one of `^ > v <`. */
export const turnArrow = (text: string, turn: Turn): string =>
  text.replace(/[\^>v<]$/, (arrow) => ARROWS[turn.direction(ARROWS.indexOf(arrow) as Direction)]);
