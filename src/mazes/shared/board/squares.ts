import { formatSize, type Point, type Size, type Stop } from '../../../base/grid.ts';
import { COLUMN_STEPS, COMPASS, type Heading, ORTHOGONAL, ROW_STEPS } from '../../../base/heading.ts';
import { pace } from '../../../base/pace.ts';
import { cellPlace, type Form, type Mark, type Picture, type Place } from '../../../picture/picture.ts';
import type { Layout } from './layout.ts';

/** For each set of ways, a bit for each compass heading, the orthogonal ones among them. */
const HEADINGS = Array.from({ length: 256 }, (_, ways) => ORTHOGONAL.filter(({ index }) => (ways >> index) & 1));

const waysWhere = (test: (index: number) => boolean): number =>
  COMPASS.reduce((ways, { index }) => (test(index) ? ways | (1 << index) : ways), 0);

/** Cells in equal rows. By itself, a grid of squares with diagonals. */
export class Squares implements Layout {
  readonly rows: number;
  readonly columns: number;
  readonly size: number;
  readonly measure: string;
  readonly compass = COMPASS;
  /** For each cell, a bit for each heading in which one step can be taken. */
  protected readonly ways: Uint8Array;
  protected readonly offsets: Int32Array;

  constructor({ rows, columns }: Size) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
    this.measure = formatSize(this);
    this.offsets = Int32Array.from(COMPASS, ({ index }) => ROW_STEPS[index] * columns + COLUMN_STEPS[index]);
    const ways = new Uint8Array(this.size).fill(0xff);
    const close = (first: number, count: number, stride: number, closed: number): void => {
      for (let index = 0; index < count; index++) ways[first + index * stride] &= ~closed;
    };
    close(
      0,
      columns,
      1,
      waysWhere((index) => ROW_STEPS[index] < 0),
    );
    close(
      this.size - columns,
      columns,
      1,
      waysWhere((index) => ROW_STEPS[index] > 0),
    );
    close(
      0,
      rows,
      columns,
      waysWhere((index) => COLUMN_STEPS[index] < 0),
    );
    close(
      columns - 1,
      rows,
      columns,
      waysWhere((index) => COLUMN_STEPS[index] > 0),
    );
    this.ways = ways;
  }

  step(cell: number, { index }: Heading, distance: number): number | undefined {
    if (distance === 1) return (this.ways[cell] >> index) & 1 ? cell + this.offsets[index] : undefined;
    const row = (cell / this.columns) | 0;
    return this.at(row + distance * ROW_STEPS[index], cell - row * this.columns + distance * COLUMN_STEPS[index]);
  }

  headings(cell: number): readonly Heading[] {
    return HEADINGS[this.ways[cell]];
  }

  stop(cell: number): Point {
    return [(cell / this.columns) | 0, cell % this.columns];
  }

  find(stop: Stop): number | undefined {
    return typeof stop === 'string' ? undefined : this.at(stop[0], stop[1]);
  }

  place(cell: number): Place {
    return cellPlace(this.stop(cell));
  }

  outline(): Picture {
    return { rows: this.rows, columns: this.columns, ground: 'squares', marks: [] };
  }

  /** As `step`, where each single step on the way has to be open. */
  protected stepByStep(cell: number, { index }: Heading, distance: number): number | undefined {
    const { ways } = this;
    let reached = cell;
    for (let left = distance; left > 0; left--) {
      if (((ways[reached] >> index) & 1) === 0) return undefined;
      reached += this.offsets[index];
    }
    return reached;
  }

  protected at(row: number, column: number): number | undefined {
    const isInside = row >= 0 && column >= 0 && row < this.rows && column < this.columns;
    return isInside ? row * this.columns + column : undefined;
  }

  protected spots(form: Form): Mark[] {
    const marks: Mark[] = [];
    for (let cell = 0; cell < this.size; cell++) {
      pace();
      if (this.find(this.stop(cell)) !== undefined) marks.push({ shape: 'spot', form, at: this.place(cell) });
    }
    return marks;
  }
}

const HEXAGONAL = COMPASS.filter(({ index }) => COLUMN_STEPS[index] !== 0);

/** Rows of hexagons, of which every second is shifted half a cell to the right. There is no north or south. */
export class Hexagons extends Squares {
  override step(cell: number, { index }: Heading, distance: number): number | undefined {
    if (COLUMN_STEPS[index] === 0) return undefined;
    const [row, column] = this.stop(cell);
    const toRow = row + distance * ROW_STEPS[index];
    const halves = 2 * column + (row & 1) + distance * COLUMN_STEPS[index] * (ROW_STEPS[index] === 0 ? 2 : 1);
    return this.at(toRow, halves >> 1);
  }

  override headings(cell: number): readonly Heading[] {
    return HEXAGONAL.filter((heading) => this.step(cell, heading, 1) !== undefined);
  }

  override place(cell: number): Place {
    const [row, column] = this.stop(cell);
    return [2 * row + 1, 2 * column + 1 + (row & 1)];
  }

  override outline(): Picture {
    return { ...super.outline(), ground: 'spots', marks: this.spots('hexagon') };
  }
}
