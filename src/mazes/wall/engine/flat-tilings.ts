// The tilings that have only two dimensions.
import { EqualRows, pairedBits, Tiling } from './tiling.ts';

export const RIGHT = 0;
export const LEFT = 1;
export const DOWN = 2;
export const UP = 3;

/** In the order of their directions: right, left, down right, up left, down left and up right. */
const HEX_ROWS = [0, 0, 1, -1, 1, -1];
/** From an even row, and from an odd one. */
const HEX_COLUMNS = [
  [1, -1, 0, -1, -1, 0],
  [1, -1, 1, 0, 0, 1],
];

/** Hexagons that stand on a corner. Every second row is half a cell further right. */
export class Hexagons extends EqualRows {
  readonly name = 'hex';
  readonly bits = pairedBits(3);

  step(cell: number, direction: number): number {
    const row = this.rowOf(cell);
    return this.at(row + HEX_ROWS[direction], cell - row * this.columns + HEX_COLUMNS[row & 1][direction]);
  }
}

/** Triangles that point up and down in turn. The first points up. */
export class Triangles extends EqualRows {
  readonly name = 'triangle';
  readonly bits = pairedBits(2);

  step(cell: number, direction: number): number {
    const row = this.rowOf(cell);
    const column = cell - row * this.columns;
    const ahead = 1 - 2 * (direction & 1);
    if (direction < DOWN) return this.at(row, column + ahead);
    return ((row + column) & 1) === (direction & 1) ? this.at(row + ahead, column) : -1;
  }
}

/** Added to a direction of a weave, it leads under the next cell to the one beyond. */
export const UNDER = 4;

export class Weave extends EqualRows {
  readonly name = 'weave';
  readonly bits = pairedBits(4);

  step(cell: number, direction: number): number {
    const row = this.rowOf(cell);
    const column = cell - row * this.columns;
    const ahead = (1 - 2 * (direction & 1)) * (direction < UNDER ? 1 : 2);
    return (direction & DOWN) === 0 ? this.at(row, column + ahead) : this.at(row + ahead, column);
  }
}

export const CLOCKWISE = 0;
export const ANTICLOCKWISE = 1;
export const INWARD = 2;
/** To the first of the cells outside a cell. Each further one has the next odd direction. */
export const OUTWARD = 3;
const ROUND_CENTRE = 6;

/** The cells of a ring, counted from 0 at the centre. They double as soon as they would be much wider than deep. */
export function cellsInRing(ring: number): number {
  let count = ROUND_CENTRE;
  while (2 * count <= 8 * ring) count *= 2;
  return ring === 0 ? 1 : count;
}

/** Rings round one cell. Each is a row, which begins at the top and runs clockwise. */
export class Rings extends Tiling {
  readonly name = 'polar';
  readonly shape: readonly number[];
  readonly size: number;
  readonly rows: number;
  readonly bits = Int32Array.from({ length: 2 + 2 * ROUND_CENTRE }, (_, direction) => {
    if (direction < INWARD) return 1;
    return direction === INWARD || direction % 2 === 1 ? 2 : 0;
  });
  private readonly firsts: Int32Array;
  private readonly rings: Uint16Array;

  constructor(rows: number) {
    super();
    this.shape = [rows];
    this.rows = rows;
    this.firsts = new Int32Array(rows + 1);
    for (let ring = 0; ring < rows; ring++) this.firsts[ring + 1] = this.firsts[ring] + cellsInRing(ring);
    this.size = this.firsts[rows];
    this.rings = new Uint16Array(this.size);
    for (let ring = 0; ring < rows; ring++) this.rings.fill(ring, this.firsts[ring], this.firsts[ring + 1]);
  }

  override get bitCount(): number {
    return 2;
  }

  firstOf(row: number): number {
    return this.firsts[row];
  }

  rowOf(cell: number): number {
    return this.rings[cell];
  }

  /** How many cells of a ring lie outside each of the ring before. */
  splitOf(ring: number): number {
    if (ring === 1) return ROUND_CENTRE;
    return this.widthOf(ring) > this.widthOf(ring - 1) ? 2 : 1;
  }

  step(cell: number, direction: number): number {
    const { firsts } = this;
    const ring = this.rings[cell];
    const place = cell - firsts[ring];
    if (direction >= OUTWARD) {
      const rank = (direction - OUTWARD) >> 1;
      const split = ring + 1 < this.rows ? this.splitOf(ring + 1) : 0;
      return (direction & 1) === 1 && rank < split ? firsts[ring + 1] + place * split + rank : -1;
    }
    if (ring === 0) return -1;
    if (direction === INWARD) return firsts[ring - 1] + ((place / this.splitOf(ring)) | 0);
    if (direction === CLOCKWISE) return cell + 1 < firsts[ring + 1] ? cell + 1 : firsts[ring];
    return (place > 0 ? cell : firsts[ring + 1]) - 1;
  }

  override back(cell: number, direction: number): number {
    if (direction !== INWARD) return direction < INWARD ? direction ^ 1 : INWARD;
    const ring = this.rings[cell];
    return OUTWARD + 2 * ((cell - this.firsts[ring]) % this.splitOf(ring));
  }
}
