// The floors of a maze side by side. Each further axis repeats what there is so far, across and down in turn.
import { pathOf } from '../../core/play/strokes.ts';
import type { Picture, Place, Wall } from '../../picture/picture.ts';
import type { Walls } from './engine/walls.ts';

export class Floors {
  readonly rows: number;
  readonly columns: number;
  /** The cells that the whole takes, down and across. */
  readonly extent: readonly number[];
  private readonly walls: Walls;
  /** By axis from the last, how many cells of the page lie between two neighbours along it. */
  private readonly spans: number[] = [];
  /** A row above the floors, for their names. */
  private readonly top: number;

  constructor(walls: Walls) {
    const sides = walls.shape.toReversed();
    const extent = [1, 1];
    for (const [fromLast, side] of sides.entries()) {
      const way = 1 - (fromLast % 2);
      this.spans.push(fromLast < 2 ? 1 : extent[way] + (fromLast >> 1));
      extent[way] += (side - 1) * this.spans[fromLast];
    }
    this.walls = walls;
    this.columns = sides[0];
    this.rows = sides[1] ?? 1;
    this.top = Number(walls.size > this.rows * this.columns);
    this.extent = [extent[0] + this.top, extent[1]];
  }

  get isSingle(): boolean {
    return this.top === 0;
  }

  /** Only floors that lie in one row can be wrapped, since otherwise their rows and columns are axes. */
  get panes(): Picture['panes'] {
    const { rows, columns, walls } = this;
    if (this.isSingle || walls.shape.length !== 3) return undefined;
    return { count: walls.shape[0], rows: rows + 1, columns: columns + 1 };
  }

  place(cell: number): Place {
    const place: [number, number] = [2 * this.top + 1, 1];
    for (const { side, stride, fromLast } of this.walls.axes)
      place[1 - (fromLast % 2)] += 2 * this.spans[fromLast] * (Math.floor(cell / stride) % side);
    return place;
  }

  /** The cells that a stroke passes, in order. */
  cellsAlong(places: readonly Place[]): number[] {
    const [rows, columns] = this.extent;
    return pathOf(places, 'cells', { rows, columns }).flatMap((place) => this.cellAt(place) ?? []);
  }

  cellAt(place: Place): number | undefined {
    const left = [(place[0] >> 1) - this.top, place[1] >> 1];
    let cell = 0;
    for (const { side, stride, fromLast } of this.walls.axes.toReversed()) {
      const way = 1 - (fromLast % 2);
      const index = Math.floor(left[way] / this.spans[fromLast]);
      if (index < 0 || index >= side) return undefined;
      left[way] -= index * this.spans[fromLast];
      cell += index * stride;
    }
    return left.every((coordinate) => coordinate === 0) ? cell : undefined;
  }

  /** Walls that run on in a line are one. */
  *lines(): Generator<Wall> {
    const { rows, columns, walls } = this;
    for (let first = 0; first < walls.size; first += rows * columns) {
      const [top, left] = this.place(first).map((coordinate) => coordinate - 1);
      for (const isLevel of [true, false]) {
        const [count, length] = isLevel ? [rows, columns] : [columns, rows];
        const bit = 1 << walls.axes.findIndex(({ fromLast }) => fromLast === Number(isLevel));
        const at = (line: number, along: number): Place =>
          isLevel ? [top + 2 * line, left + 2 * along] : [top + 2 * along, left + 2 * line];
        for (let line = 0; line <= count; line++) {
          for (let along = 0, begin = 0; along <= length; along++) {
            const after = first + (isLevel ? line * columns + along : along * columns + line);
            const before = after - (isLevel ? columns : 1);
            if (along < length && this.parts(line > 0 ? before : -1, line < count ? after : -1, bit, isLevel)) continue;
            if (along > begin) yield [at(line, begin), at(line, along)];
            begin = along + 1;
          }
        }
      }
    }
  }

  /** Either cell may be beyond the rim. A single floor is open above its start and below its finish, if they lie there. */
  private parts(before: number, after: number, bit: number, isLevel: boolean): boolean {
    const { walls } = this;
    const hasBefore = before >= 0 && walls.isInside(before);
    const hasAfter = after >= 0 && walls.isInside(after);
    if (hasBefore && hasAfter) return (walls.open[before] & bit) === 0;
    const isGate = (before < 0 && after === walls.start) || (after < 0 && before === walls.soleFinish);
    return (hasBefore || hasAfter) && !(isGate && isLevel && this.isSingle);
  }
}
