// The floors of a maze side by side. Each further axis repeats what there is so far, across and down in turn.

import { InputError } from '../../base/errors.ts';
import type { Direction } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import { pathOf } from '../../core/play/strokes.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';
import type { Walls } from './engine/walls.ts';

/** Stairs and solid cells are marks, which are held in memory. */
const MOST_CELLS_MARKED = 250_000;

type Wall = readonly [from: Place, to: Place];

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
    const isGate = (before < 0 && after === walls.start) || (after < 0 && before === walls.finish);
    return (hasBefore || hasAfter) && !(isGate && isLevel && this.isSingle);
  }
}

function floorMarks(walls: Walls, floors: Floors): Mark[] {
  const marks: Mark[] = [];
  for (let cell = 0; cell < walls.size; cell++) {
    pace();
    const at = floors.place(cell);
    if (cell % (floors.rows * floors.columns) === 0) {
      const text = walls
        .coordinates(cell)
        .slice(0, -2)
        .map((coordinate) => coordinate + 1)
        .join(', ');
      marks.push({ shape: 'caption', text, at: [at[0] - 1.6, at[1] + floors.columns - 1] });
    }
    for (const [axis, { fromLast }] of walls.axes.entries()) {
      for (const back of fromLast < 2 ? [] : [0, 1]) {
        const direction = ((1 + (fromLast % 2) + 2 * back) % 4) as Direction;
        if (walls.has(walls.open, cell, 2 * axis + back))
          marks.push({ shape: 'stairs', direction, rank: (fromLast >> 1) - 1, at });
      }
    }
  }
  return marks;
}

/** A line on each floor. Each change of floor has its number where it leaves and where it arrives. */
function routeMarks(route: readonly number[], floors: Floors): Mark[] {
  const marks: Mark[] = [];
  const floorOf = (cell: number): number => Math.floor(cell / (floors.rows * floors.columns));
  const numbers = new Map<number, number[]>();
  for (let move = 1, changes = 0; move < route.length; move++) {
    pace();
    const ends = [route[move - 1], route[move]];
    const [from, to] = ends.map((cell) => floors.place(cell));
    if (floorOf(ends[0]) === floorOf(ends[1]))
      marks.push({ shape: 'step', at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] });
    else {
      changes++;
      for (const cell of ends) numbers.set(cell, [...(numbers.get(cell) ?? []), changes]);
    }
  }
  for (const [cell, numbersHere] of numbers)
    marks.push({ shape: 'badge', text: numbersHere.join(), at: floors.place(cell) });
  return marks;
}

export const hasFloors = (walls: Walls): boolean => !new Floors(walls).isSingle;

export function pictureOfWalls(
  walls: Walls,
  isBlockGrid: boolean,
  route: readonly number[],
  marked: readonly number[],
): Picture {
  const floors = new Floors(walls);
  if (!floors.isSingle && walls.size > MOST_CELLS_MARKED)
    throw new InputError(
      `a picture of a maze with several floors has at most ${MOST_CELLS_MARKED} cells; draw it as text`,
    );
  const marks = floors.isSingle ? [] : floorMarks(walls, floors);
  for (let cell = 0; isBlockGrid && walls.size <= MOST_CELLS_MARKED && cell < walls.size; cell++)
    if (!walls.isInside(cell)) marks.push({ shape: 'block', tone: 'black', at: floors.place(cell) });
  marks.push(
    { shape: 'end', text: 'S', at: floors.place(walls.start) },
    { shape: 'end', text: 'F', at: floors.place(walls.finish) },
  );
  for (const cell of marked) marks.push({ shape: 'highlight', at: floors.place(cell) });
  const notes = [
    ...(floors.isSingle
      ? []
      : ['A triangle leads to the same cell of the next floor, in the direction that it points.']),
    ...(walls.axes.some(({ fromLast }) => fromLast > 3)
      ? ['A hollow triangle leads to the same floor and cell of the next group of floors.']
      : []),
  ];
  const [rows, columns] = floors.extent;
  return {
    rows,
    columns,
    ground: 'paper',
    marks: marks.concat(routeMarks(route, floors)),
    walls: () => floors.lines(),
    notes,
  };
}
