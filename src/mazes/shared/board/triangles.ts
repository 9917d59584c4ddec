import type { Point, Stop } from '../../../base/grid.ts';
import { COMPASS, type Heading } from '../../../base/heading.ts';
import { pace } from '../../../base/pace.ts';
import type { Facet, Mark, Picture, Place } from '../../../picture/picture.ts';
import type { Layout } from './layout.ts';
import type { Surface } from './surfaces.ts';

/** Side `k` runs from corner `k` to the next, clockwise from the tip. These are the ways across them, as drawn. */
const SIDES = {
  upward: [COMPASS[1], COMPASS[4], COMPASS[7]],
  downward: [COMPASS[5], COMPASS[0], COMPASS[3]],
};

const HEIGHT = Math.sqrt(3) / 2;

/** a to z, then aa and so on. */
const labelOf = (index: number): string =>
  (index < 26 ? '' : labelOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

/** A surface of triangles, listed in rows. Two are joined where they have the same two corners. */
export class Triangles implements Layout {
  readonly rows: number;
  readonly columns: number;
  readonly size: number;
  readonly measure: string;
  readonly compass = COMPASS;
  /** At `3 * cell + side`, the same number for the side that it is joined to, or -1. */
  readonly joins: Int32Array;
  private readonly isUpward: Uint8Array;
  private readonly middles: Int32Array;
  private readonly rowOf: Int32Array;
  private readonly firstOfRow: number[] = [];

  private readonly surface: Surface;

  constructor(widths: readonly number[], surface: Surface) {
    this.surface = surface;
    this.rows = widths.length;
    this.columns = Math.max(...widths);
    this.size = widths.reduce((sum, width) => sum + width, 0);
    this.measure = `${this.size}-triangle`;
    this.joins = new Int32Array(3 * this.size).fill(-1);
    this.isUpward = new Uint8Array(this.size);
    this.middles = new Int32Array(this.size);
    this.rowOf = new Int32Array(this.size);
    const waiting = new Map<number, number>();
    let cell = 0;
    for (const [row, width] of widths.entries()) {
      this.firstOfRow.push(cell);
      for (let index = 0; index < width; index++, cell++) {
        const { corners, isUpward, middle } = surface.triangleAt(row, index, widths.length);
        this.isUpward[cell] = Number(isUpward);
        this.middles[cell] = middle;
        this.rowOf[cell] = row;
        for (let side = 0; side < 3; side++) {
          const from = corners[side];
          const to = corners[(side + 1) % 3];
          const other = waiting.get(to * 2 ** 26 + from);
          if (other === undefined) waiting.set(from * 2 ** 26 + to, 3 * cell + side);
          else {
            waiting.delete(to * 2 ** 26 + from);
            this.joins[other] = 3 * cell + side;
            this.joins[3 * cell + side] = other;
          }
        }
      }
    }
    this.firstOfRow.push(cell);
  }

  step(cell: number, heading: Heading, distance: number): number | undefined {
    const side = SIDES[this.form(cell)].indexOf(heading);
    const join = side < 0 || distance !== 1 ? -1 : this.joins[3 * cell + side];
    return join < 0 ? undefined : (join / 3) | 0;
  }

  headings(cell: number): readonly Heading[] {
    return SIDES[this.form(cell)].filter((_, side) => this.joins[3 * cell + side] >= 0);
  }

  stop(cell: number): Point {
    return [this.rowOf[cell], cell - this.firstOfRow[this.rowOf[cell]]];
  }

  find(stop: Stop): number | undefined {
    if (typeof stop === 'string') return undefined;
    const cell = this.firstOfRow[stop[0]] + stop[1];
    return stop[1] >= 0 && cell < this.firstOfRow[stop[0] + 1] ? cell : undefined;
  }

  place(cell: number): Place {
    return [2 * this.rowOf[cell] + 1, 2 * this.middles[cell] - 1];
  }

  outline(): Picture {
    const corners = Array.from(this.middles, (_, cell) => {
      pace();
      return this.cornersOf(cell);
    });
    const cornerAt = (side: number, step: number): readonly number[] => corners[(side / 3) | 0][(side + step) % 3];
    const labels = new Map<number, string>();
    for (const [side, other] of this.joins.entries()) {
      pace();
      const liesApart = (step: number): boolean =>
        cornerAt(side, step).some((coordinate, axis) => Math.abs(coordinate - cornerAt(other, 1 - step)[axis]) > 0.01);
      if (other < side || !(liesApart(0) || liesApart(1))) continue;
      const label = labelOf(labels.size / 2);
      labels.set(side, label).set(other, label);
    }
    const marks = corners.map((triangle, cell): Mark => {
      pace();
      const facet = { corners: triangle, joins: [0, 1, 2].map((side) => labels.get(3 * cell + side)) };
      return { shape: 'spot', form: this.form(cell), facet, at: this.place(cell) };
    });
    return { rows: this.rows, columns: this.middles.reduce((most, x) => Math.max(most, x)), ground: 'spots', marks };
  }

  /** Where the corners of a triangle are drawn, clockwise from its tip: `top`, `bottom right` and so on. */
  cornersInWords(cell: number): string[] {
    const corners = this.cornersOf(cell);
    const [middleX, middleY] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 3);
    const side = (offset: number, before: string, after: string): string[] =>
      Math.abs(offset) < 0.1 ? [] : [offset < 0 ? before : after];
    return corners.map(([x, y]) =>
      [...side(y - middleY, 'top', 'bottom'), ...side(x - middleX, 'left', 'right')].join(' '),
    );
  }

  private cornersOf(cell: number): Facet['corners'] {
    const x = this.middles[cell] / 2;
    const row = this.rowOf[cell];
    const [tip, base, turn] = this.isUpward[cell] === 1 ? [row, row + 1, 0.5] : [row + 1, row, -0.5];
    return (
      this.surface.unfold?.(...this.stop(cell)) ?? [
        [x, tip * HEIGHT],
        [x + turn, base * HEIGHT],
        [x - turn, base * HEIGHT],
      ]
    );
  }

  private form(cell: number): 'upward' | 'downward' {
    return this.isUpward[cell] === 1 ? 'upward' : 'downward';
  }
}
