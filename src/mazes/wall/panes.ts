// How a maze of any number of axes lies on a page. A pane shows the last two axes. Each further axis repeats what there is
// so far, across and down in turn, with doors between its floors and at both ends.
import type { Walls } from './engine/walls.ts';

export const GLYPHS = { closed: '∘', portal: '↓', outside: '░', route: '•', bothEnds: '◎' } as const;

/** A column of panes, or a row of them. */
export interface Strip {
  /** Its share of the number of a pane's first cell. At a door, it is that of the floor before. */
  readonly offset: number;
  /** The axes, counted from the last, along which it is at a door. */
  readonly doors: readonly number[];
  /** The door is before the first floor, or after the last. */
  readonly isFirst: boolean;
  readonly isLast: boolean;
  /** How many groups of strips end with it. */
  readonly gap: number;
}

export interface Pane {
  readonly first: number;
  /** Undefined on a floor. A pane at the doors of two axes leads nowhere. */
  readonly door?: {
    readonly stride: number;
    readonly bit: number;
    readonly isEntry: boolean;
    readonly hasBefore: boolean;
    readonly hasAfter: boolean;
  };
}

export class Panes {
  /** The cells of one pane. */
  readonly rows: number;
  readonly columns: number;
  /** The number of panes. */
  readonly across: number;
  readonly down: number;
  /** From the last axis on. */
  private readonly sides: readonly number[];
  private readonly strides: number[] = [1];
  private readonly bits: number[];

  constructor({ shape, axes }: Walls) {
    const sides = [...shape.toReversed(), ...(shape.length === 1 ? [1] : [])];
    for (const side of sides) this.strides.push(side * this.strides[this.strides.length - 1]);
    [this.columns, this.rows] = sides;
    this.sides = sides;
    this.bits = sides.map((_, fromLast) =>
      axes.reduce((bit, axis, index) => (axis.fromLast === fromLast ? 1 << index : bit), 0),
    );
    [this.across, this.down] = [0, 1].map((way) =>
      sides.reduce((count, side, axis) => (axis > 1 && axis % 2 === way ? count * (2 * side + 1) : count), 1),
    );
  }

  get isFlat(): boolean {
    return this.sides.length === 2;
  }

  /** The bits of `open` for the way to the right and the way down within a pane. */
  get rightBit(): number {
    return this.bits[0];
  }

  get downBit(): number {
    return this.bits[1];
  }

  strip(index: number, isDown: boolean): Strip {
    const strip = { offset: 0, doors: [] as number[], isFirst: false, isLast: false, gap: 0 };
    for (let axis = isDown ? 3 : 2, left = index, isEnd = true; axis < this.sides.length; axis += 2) {
      const count = 2 * this.sides[axis] + 1;
      const place = left % count;
      left = Math.floor(left / count);
      strip.offset += ((place - 1) >> 1) * this.strides[axis];
      if (place % 2 === 0) strip.doors.push(axis);
      strip.isFirst ||= place === 0;
      strip.isLast ||= place === count - 1;
      isEnd &&= place === count - 1;
      if (isEnd) strip.gap++;
    }
    return strip;
  }

  pane(row: Strip, column: Strip): Pane {
    const [axis, second] = [...row.doors, ...column.doors];
    const first = row.offset + column.offset;
    if (axis === undefined) return { first };
    const [hasBefore, hasAfter] = [!(row.isFirst || column.isFirst), !(row.isLast || column.isLast)].map(
      (has) => has && second === undefined,
    );
    return {
      first,
      door: {
        stride: this.strides[axis],
        bit: this.bits[axis],
        isEntry: axis === this.sides.length - 1,
        hasBefore,
        hasAfter,
      },
    };
  }
}
