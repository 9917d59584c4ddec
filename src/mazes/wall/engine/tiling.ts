export const TILINGS = ['square', 'hex', 'triangle', 'polar', 'weave'] as const;
export type TilingName = (typeof TILINGS)[number];

/** For each cell, a bit for each passage that it owns. */
export type Bits = Uint8Array | Uint32Array;

/** An axis with more than one cell along it. */
export interface Axis {
  readonly side: number;
  readonly stride: number;
  /** Its place among all axes, counted from the last. */
  readonly fromLast: number;
}

/**
 * Which cells there are, numbered row by row, and which are neighbours. A passage is a bit of one of its two cells.
 * Direction `2k` leaves that cell by its bit `k`, and an odd direction comes to it.
 */
export abstract class Tiling {
  abstract readonly name: TilingName;
  /** As `shape:` gives it. */
  abstract readonly shape: readonly number[];
  abstract readonly size: number;
  /** The rows that `passages:` has. */
  abstract readonly rows: number;
  /** Only a box has any. */
  readonly axes: readonly Axis[] = [];
  /** By direction, the bit of that passage. */
  abstract readonly bits: Int32Array;

  /** The neighbour in a direction, or a negative number if there is none. */
  abstract step(cell: number, direction: number): number;

  /** The first cell of a row. That of the row after the last is `size`. */
  abstract firstOf(row: number): number;

  abstract rowOf(cell: number): number;

  /** How many bits a cell has. */
  get bitCount(): number {
    return this.bits.length >> 1;
  }

  widthOf(row: number): number {
    return this.firstOf(row + 1) - this.firstOf(row);
  }

  /** The direction that undoes this step. */
  back(_cell: number, direction: number): number {
    return direction ^ 1;
  }

  /** Sets the bit of each passage between two neighbours that are both inside. */
  markRoom(room: Bits, outside: Uint8Array | undefined, tick: () => void): void {
    for (let bit = 0; bit < this.bitCount; bit++) {
      for (let cell = 0; cell < this.size; cell++) {
        const next = this.step(cell, 2 * bit);
        if (next >= 0 && (outside === undefined || (outside[cell] | outside[next]) === 0)) room[cell] |= 1 << bit;
      }
      tick();
    }
  }

  /** From 0. */
  coordinates(cell: number): number[] {
    const row = this.rowOf(cell);
    return [row, cell - this.firstOf(row)];
  }

  cellAt(coordinates: readonly number[]): number | undefined {
    const [row, place] = coordinates;
    const fits = coordinates.length === 2 && isBelow(row, this.rows) && isBelow(place, this.widthOf(row));
    return fits ? this.firstOf(row) + place : undefined;
  }
}

export const isBelow = (place: number, side: number): boolean => Number.isInteger(place) && place >= 0 && place < side;

/** The bits of directions that come in opposite pairs. */
export const pairedBits = (pairs: number): Int32Array =>
  Int32Array.from({ length: 2 * pairs }, (_, direction) => 1 << (direction >> 1));

/** A tiling whose rows are all as long as its last axis. */
export abstract class EqualRows extends Tiling {
  readonly shape: readonly number[];
  readonly size: number;
  readonly rows: number;
  readonly columns: number;

  constructor(shape: readonly number[]) {
    super();
    this.shape = shape;
    this.size = shape.reduce((product, side) => product * side, 1);
    this.columns = shape[shape.length - 1];
    this.rows = this.size / this.columns;
  }

  firstOf(row: number): number {
    return row * this.columns;
  }

  rowOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  /** The cell in a row and column, or a negative number off the board. */
  at(row: number, column: number): number {
    return row < 0 || row >= this.rows || column < 0 || column >= this.columns ? -1 : row * this.columns + column;
  }
}
