import { type Allowance, UNLIMITED } from '../../../base/budget.ts';

/** For each cell, a bit for each long axis. */
export type Bits = Uint8Array | Uint32Array;

/** An axis with more than one cell along it. */
export interface Axis {
  readonly side: number;
  readonly stride: number;
  /** Its place among all axes, counted from the last. */
  readonly fromLast: number;
}

/**
 * A box of cells in any number of dimensions, numbered in row-major order, and the passages between them. Direction `2k`
 * is forwards along long axis `k`, counted from the last, and `2k + 1` is backwards.
 */
export class Walls {
  readonly shape: readonly number[];
  readonly size: number;
  readonly axes: readonly Axis[];
  /** By direction, from a cell's number to its neighbour's. */
  readonly offsets: Int32Array;
  /** Whether a cell is open to the next along each axis. */
  readonly open: Bits;
  /** 1 for a cell that is no part of the maze. Undefined if there is none. */
  outside: Uint8Array | undefined;
  start = 0;
  finish: number;

  constructor(shape: readonly number[], allow: Allowance = UNLIMITED) {
    const axes: Axis[] = [];
    let size = 1;
    for (const [fromLast, side] of shape.toReversed().entries()) {
      if (side > 1) axes.push({ side, stride: size, fromLast });
      size *= side;
    }
    this.shape = shape;
    this.size = size;
    this.axes = axes;
    this.finish = size - 1;
    this.offsets = Int32Array.from(axes.flatMap(({ stride }) => [stride, -stride]));
    this.open = this.newBits(allow);
  }

  isInside(cell: number): boolean {
    return this.outside === undefined || this.outside[cell] === 0;
  }

  exclude(cell: number): void {
    this.outside ??= new Uint8Array(this.size);
    this.outside[cell] = 1;
  }

  /** The first and the last cell inside, which are the ends unless others are named. Negative if there is none. */
  usualEnds(): [start: number, finish: number] {
    return this.outside ? [this.outside.indexOf(0), this.outside.lastIndexOf(0)] : [0, this.size - 1];
  }

  /** Whether these bits, such as `open`, have the way from a cell in a direction. */
  has(bits: Bits, cell: number, direction: number): boolean {
    const owner = (direction & 1) === 0 ? cell : cell + this.offsets[direction];
    return owner >= 0 && ((bits[owner] >> (direction >> 1)) & 1) === 1;
  }

  /** Opens a passage, and returns the cell that it leads to. */
  dig(cell: number, direction: number): number {
    const next = cell + this.offsets[direction];
    this.open[(direction & 1) === 0 ? cell : next] |= 1 << (direction >> 1);
    return next;
  }

  passagesOf(cell: number): number {
    let count = 0;
    for (let direction = 0; direction < this.offsets.length; direction++)
      if (this.has(this.open, cell, direction)) count++;
    return count;
  }

  /** An end has a way in or out, and so is no dead end. */
  isDeadEnd(cell: number): boolean {
    return cell !== this.start && cell !== this.finish && this.passagesOf(cell) === 1;
  }

  /** Every passage that there could be: between any two neighbours that are both inside. */
  room(allow: Allowance = UNLIMITED): Bits {
    const { size, outside } = this;
    const room = this.newBits(allow);
    this.axes.forEach(({ side, stride }, axis) => {
      for (let first = 0; first < size; first += side * stride) {
        for (let cell = first, end = first + (side - 1) * stride; cell < end; cell++) {
          if (outside === undefined || (outside[cell] | outside[cell + stride]) === 0) room[cell] |= 1 << axis;
        }
      }
      allow(0);
    });
    return room;
  }

  /** From 0. */
  coordinates(cell: number): number[] {
    const coordinates = this.shape.map(() => 0);
    for (const { side, stride, fromLast } of this.axes)
      coordinates[this.shape.length - 1 - fromLast] = ((cell / stride) | 0) % side;
    return coordinates;
  }

  cellAt(coordinates: readonly number[]): number | undefined {
    const { shape } = this;
    const fits =
      coordinates.length === shape.length &&
      coordinates.every((place, axis) => Number.isInteger(place) && place >= 0 && place < shape[axis]);
    return fits ? coordinates.reduce((cell, place, axis) => cell * shape[axis] + place, 0) : undefined;
  }

  private newBits(allow: Allowance): Bits {
    const Kind = this.axes.length <= 8 ? Uint8Array : Uint32Array;
    allow(Kind.BYTES_PER_ELEMENT * this.size);
    return new Kind(this.size);
  }
}
