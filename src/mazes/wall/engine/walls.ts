import { type Allowance, UNLIMITED } from '../../../base/budget.ts';
import type { Axis, Bits, Tiling } from './tiling.ts';

/** A maze: the passages between the cells of a tiling, and its ends. */
export class Walls {
  readonly tiling: Tiling;
  readonly shape: readonly number[];
  readonly size: number;
  readonly axes: readonly Axis[];
  /** How many directions there are. */
  readonly directions: number;
  readonly open: Bits;
  /** 1 for a cell that is no part of the maze. Undefined if there is none. */
  outside: Uint8Array | undefined;
  start = 0;
  /** A route is over at the first of them that it comes to. */
  finishes: ReadonlySet<number>;
  private readonly bits: Int32Array;

  constructor(tiling: Tiling, allow: Allowance = UNLIMITED) {
    this.tiling = tiling;
    this.shape = tiling.shape;
    this.size = tiling.size;
    this.axes = tiling.axes;
    this.bits = tiling.bits;
    this.directions = tiling.bits.length;
    this.finishes = new Set([tiling.size - 1]);
    this.open = this.newBits(allow);
  }

  /** Whether its cells are plain squares, in any number of dimensions. */
  get isBox(): boolean {
    return this.tiling.name === 'square';
  }

  /** The finish, if there is just one. */
  get soleFinish(): number | undefined {
    return this.finishes.size === 1 ? [...this.finishes][0] : undefined;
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

  /** Only for a direction in which there is room for a passage. */
  step(cell: number, direction: number): number {
    return this.tiling.step(cell, direction);
  }

  /** Whether these bits, such as `open`, have the way from a cell in a direction. */
  has(bits: Bits, cell: number, direction: number): boolean {
    const owner = (direction & 1) === 0 ? cell : this.tiling.step(cell, direction);
    return owner >= 0 && (bits[owner] & this.bits[direction]) !== 0;
  }

  /** The cell that such a way leads to, or a negative number if there is none. */
  through(bits: Bits, cell: number, direction: number): number {
    const next = this.tiling.step(cell, direction);
    return next >= 0 && (bits[(direction & 1) === 0 ? cell : next] & this.bits[direction]) !== 0 ? next : -1;
  }

  /** The directions in which these bits have a way from a cell. */
  waysOf(bits: Bits, cell: number): number[] {
    const ways: number[] = [];
    for (let direction = 0; direction < this.directions; direction++)
      if (this.has(bits, cell, direction)) ways.push(direction);
    return ways;
  }

  /** The direction in which these bits have a way from one cell to another. */
  wayBetween(bits: Bits, from: number, to: number): number | undefined {
    for (let direction = 0; direction < this.directions; direction++)
      if (this.tiling.step(from, direction) === to && this.has(bits, from, direction)) return direction;
    return undefined;
  }

  /** Opens a passage, and returns the cell that it leads to. */
  dig(cell: number, direction: number): number {
    const next = this.tiling.step(cell, direction);
    this.open[(direction & 1) === 0 ? cell : next] |= this.bits[direction];
    return next;
  }

  /** Takes a way out of these bits. */
  close(bits: Bits, cell: number, direction: number): void {
    bits[(direction & 1) === 0 ? cell : this.tiling.step(cell, direction)] &= ~this.bits[direction];
  }

  passagesOf(cell: number): number {
    let count = 0;
    for (let direction = 0; direction < this.directions; direction++) if (this.has(this.open, cell, direction)) count++;
    return count;
  }

  /** An end has a way in or out, and so is no dead end. */
  isDeadEnd(cell: number): boolean {
    return this.passagesOf(cell) === 1 && cell !== this.start && !this.finishes.has(cell);
  }

  /** Every passage that there could be: between any two neighbours that are both inside. */
  room(allow: Allowance = UNLIMITED): Bits {
    const room = this.newBits(allow);
    this.tiling.markRoom(room, this.outside, () => allow(0));
    return room;
  }

  /** From 0. */
  coordinates(cell: number): number[] {
    return this.tiling.coordinates(cell);
  }

  cellAt(coordinates: readonly number[]): number | undefined {
    return this.tiling.cellAt(coordinates);
  }

  private newBits(allow: Allowance): Bits {
    const Kind = this.tiling.bitCount <= 8 ? Uint8Array : Uint32Array;
    allow(Kind.BYTES_PER_ELEMENT * this.size);
    return new Kind(this.size);
  }
}
