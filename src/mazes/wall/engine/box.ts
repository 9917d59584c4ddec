import { type Axis, type Bits, EqualRows, isBelow, pairedBits } from './tiling.ts';

/** Squares, in any number of dimensions. Direction `2k` is forwards along long axis `k`, counted from the last. */
export class Box extends EqualRows {
  readonly name = 'square';
  override readonly axes: readonly Axis[];
  readonly bits: Int32Array;
  /** By direction, from a cell's number to its neighbour's. */
  readonly offsets: Int32Array;

  constructor(shape: readonly number[]) {
    super(shape);
    const axes: Axis[] = [];
    let stride = 1;
    for (const [fromLast, side] of shape.toReversed().entries()) {
      if (side > 1) axes.push({ side, stride, fromLast });
      stride *= side;
    }
    this.axes = axes;
    this.bits = pairedBits(axes.length);
    this.offsets = Int32Array.from(axes.flatMap((axis) => [axis.stride, -axis.stride]));
  }

  /** For speed this does not look for the rim. Beyond it, it gives a cell to which there is never a passage. */
  step(cell: number, direction: number): number {
    return cell + this.offsets[direction];
  }

  override markRoom(room: Bits, outside: Uint8Array | undefined, tick: () => void): void {
    const { size } = this;
    room.fill(2 ** this.axes.length - 1);
    for (const [axis, { side, stride }] of this.axes.entries()) {
      const others = ~(1 << axis);
      for (let end = side * stride; end <= size; end += side * stride)
        for (let cell = end - stride; cell < end; cell++) room[cell] &= others;
      for (let cell = 0; outside !== undefined && cell + stride < size; cell++)
        if ((outside[cell] | outside[cell + stride]) !== 0) room[cell] &= others;
      tick();
    }
  }

  override coordinates(cell: number): number[] {
    const coordinates = this.shape.map(() => 0);
    for (const { side, stride, fromLast } of this.axes)
      coordinates[this.shape.length - 1 - fromLast] = ((cell / stride) | 0) % side;
    return coordinates;
  }

  override cellAt(coordinates: readonly number[]): number | undefined {
    const { shape } = this;
    const fits = coordinates.length === shape.length && coordinates.every((place, axis) => isBelow(place, shape[axis]));
    return fits ? coordinates.reduce((cell, place, axis) => cell * shape[axis] + place, 0) : undefined;
  }
}
