import { listOf } from './lists.ts';
import { zeros } from './slab.ts';

/** Directions run clockwise, so that turning is arithmetic. */
export type Direction = 0 | 1 | 2 | 3;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS: readonly Direction[] = [UP, RIGHT, DOWN, LEFT];

/** How each direction is written in a puzzle file. */
export const ARROWS = '^>v<';

export const opposite = (direction: Direction): Direction => (direction ^ 2) as Direction;
/** The two directions at right angles to this one. */
export const sideways = (direction: Direction): Direction[] => (direction & 1 ? [UP, DOWN] : [RIGHT, LEFT]);

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A row and a column, from 0. */
export type Point = [row: number, column: number];

export const formatPoint = ([row, column]: Point): string => `r${row + 1}c${column + 1}`;

/** A place on a route: a cell's coordinates from 0, the name of a node, or an address. */
export type Stop = number[] | string;

export function formatStop(stop: Stop): string {
  if (typeof stop === 'string') return stop;
  return stop.length === 2 ? formatPoint(stop as Point) : `(${stop.map((place) => place + 1)})`;
}

export const formatSize = ({ rows, columns }: Size): string => `${rows}x${columns}`;

/** Reads `10x20`, or `10` for a square. Both sides are NaN for any other text. */
export function parseSize(text: string): Size {
  const [, rows, columns = rows] = /^(\d+)(?:\s*[x*]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  return { rows: Number(rows), columns: Number(columns) };
}

/** The cell at a point, or the nearest one if the point is on the board's last row or column of corners. */
export const nearestCell = ([row, column]: Point, { rows, columns }: Size): Point => [
  Math.min(row, rows - 1),
  Math.min(column, columns - 1),
];

export function parsePoint(text: string): Point | undefined {
  const match = /^r(\d{1,9})c(\d{1,9})$/i.exec(text);
  return match ? [Number(match[1]) - 1, Number(match[2]) - 1] : undefined;
}

/** Generating makes thousands of boards of one size. The corners of a board are a grid too, so two are kept. */
let recentSides: (Size & { readonly sides: Int32Array })[] = [];
const MOST_CELLS_KEPT = 2 ** 16;

function sidesOf(rows: number, columns: number): Int32Array {
  const known = recentSides.find((recent) => recent.rows === rows && recent.columns === columns);
  if (known) return known.sides;
  const sides = new Int32Array(4 * rows * columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      sides[4 * cell + UP] = row > 0 ? cell - columns : -1;
      sides[4 * cell + RIGHT] = column + 1 < columns ? cell + 1 : -1;
      sides[4 * cell + DOWN] = row + 1 < rows ? cell + columns : -1;
      sides[4 * cell + LEFT] = column > 0 ? cell - 1 : -1;
    }
  }
  if (rows * columns <= MOST_CELLS_KEPT) recentSides = [{ rows, columns, sides }, ...recentSides.slice(0, 1)];
  return sides;
}

/** A rectangle of cells, numbered from 0 in reading order. */
export class Grid implements Size {
  readonly rows: number;
  readonly columns: number;
  /** The number of cells. */
  readonly size: number;
  /** @internal At `4 * cell + direction`, the next cell, or a negative number past the edge. */
  readonly sides: Int32Array;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
    this.sides = sidesOf(rows, columns);
  }

  at(row: number, column: number): number | undefined {
    const inside = row >= 0 && column >= 0 && row < this.rows && column < this.columns;
    return inside ? row * this.columns + column : undefined;
  }

  /** @internal Guards what would otherwise take a cell off the board for some other cell. */
  require(cell: number): void {
    if (cell >>> 0 !== cell || cell >= this.size) throw new RangeError(`${cell} is not on the board`);
  }

  row(cell: number): number {
    return (cell / this.columns) | 0;
  }

  column(cell: number): number {
    return cell % this.columns;
  }

  point(cell: number): Point {
    return [this.row(cell), this.column(cell)];
  }

  step(cell: number, direction: Direction): number | undefined {
    const next = this.sides[4 * cell + direction];
    return next < 0 ? undefined : next;
  }

  /** The cells that share a side with this one. */
  around(cell: number): number[] {
    const found: number[] = [];
    for (let side = 4 * cell; side < 4 * cell + 4; side++) if (this.sides[side] >= 0) found.push(this.sides[side]);
    return found;
  }

  /** The cells that share a side or a corner with this one. */
  touching(cell: number): number[] {
    return this.rectangle(this.row(cell) - 1, this.column(cell) - 1, 3, 3).filter((other) => other !== cell);
  }

  /** The cells of a rectangle, as far as it lies on the board. */
  rectangle(top: number, left: number, rows: number, columns: number): number[] {
    const cells: number[] = [];
    for (let row = Math.max(0, top); row < Math.min(this.rows, top + rows); row++) {
      for (let column = Math.max(0, left); column < Math.min(this.columns, left + columns); column++)
        cells.push(row * this.columns + column);
    }
    return cells;
  }

  /** @internal Each block of 2 × 2 cells, in reading order. */
  twoByTwos(): number[][] {
    const { columns } = this;
    const firsts = this.cells((cell) => this.step(cell, RIGHT) !== undefined && this.step(cell, DOWN) !== undefined);
    return firsts.map((cell) => [cell, cell + 1, cell + columns, cell + columns + 1]);
  }

  /** Every cell beyond this one, up to the edge. */
  ray(cell: number, direction: Direction): number[] {
    const found: number[] = [];
    for (let next = this.sides[4 * cell + direction]; next >= 0; next = this.sides[4 * next + direction]) {
      found.push(next);
    }
    return found;
  }

  /** A value for each cell. */
  map<Value>(valueAt: (cell: number) => Value): Value[] {
    const values: Value[] = [];
    for (let cell = 0; cell < this.size; cell++) values.push(valueAt(cell));
    return values;
  }

  cells(test: (cell: number) => boolean = () => true): number[] {
    const found: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (test(cell)) found.push(cell);
    return found;
  }

  /** The cells of each row, then of each column. */
  lines(): number[][] {
    const { rows, columns } = this;
    return [
      ...listOf(rows, (row) => this.rectangle(row, 0, 1, columns)),
      ...listOf(columns, (column) => this.rectangle(0, column, rows, 1)),
    ];
  }

  /** Visits each two adjacent cells once: the second is to the right of the first, or below it. */
  eachPair(visit: (first: number, second: number, direction: Direction) => void): void {
    for (let cell = 0; cell < this.size; cell++) {
      if (this.sides[4 * cell + RIGHT] >= 0) visit(cell, cell + 1, RIGHT);
      if (this.sides[4 * cell + DOWN] >= 0) visit(cell, cell + this.columns, DOWN);
    }
  }

  /** The connected groups of the included cells, each beginning with its first cell in reading order. */
  areas(
    includes: (cell: number) => boolean,
    joins?: (from: number, to: number, direction: Direction) => boolean,
  ): number[][] {
    const seen = zeros(Uint8Array, this.size);
    const areas: number[][] = [];
    for (let first = 0; first < this.size; first++) {
      if (seen[first] || !includes(first)) continue;
      const area = [first];
      seen[first] = 1;
      for (let index = 0; index < area.length; index++) {
        const cell = area[index];
        for (let direction = 0; direction < 4; direction++) {
          const next = this.sides[4 * cell + direction];
          if (next < 0 || seen[next] || !includes(next)) continue;
          if (joins && !joins(cell, next, direction as Direction)) continue;
          seen[next] = 1;
          area.push(next);
        }
      }
      areas.push(area);
    }
    return areas;
  }

  /** The grid of the cells' corners. */
  corners(): Grid {
    return new Grid(this.rows + 1, this.columns + 1);
  }

  /** Cuts one value a cell into rows. */
  toRows<Value>(values: readonly Value[]): Value[][] {
    const rows: Value[][] = [];
    for (let first = 0; first < this.size; first += this.columns) rows.push(values.slice(first, first + this.columns));
    return rows;
  }
}
