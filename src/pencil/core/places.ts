// The places of a board, on the lattice of half cells that pictures use.

import {
  type Direction,
  DOWN,
  formatPoint,
  type Grid,
  nearestCell,
  type Point,
  RIGHT,
  type Size,
  UP,
} from '../../base/grid.ts';
import { listOf } from '../../base/lists.ts';
import { listed } from '../../base/words.ts';
import { cellNear, cellPlace, type Place } from '../../picture/picture.ts';

export type Site = 'cell' | 'side' | 'corner' | 'margin';

/** The places of one site, numbered from 0 so that a layer can keep its values in an array. */
export interface Places {
  readonly site: Site;
  /** Whether they are, or join, the centres of cells or their corners. */
  readonly points: 'cells' | 'corners';
  count(size: Size): number;
  at(index: number, size: Size): Place;
  indexOf(place: Place, size: Size): number | undefined;
  /** The cell that a place is, or one beside it. */
  cellOf(index: number, size: Size): number;
  /** The cell or corner that a place is, or the two that it joins. */
  ends(index: number, size: Size): readonly Point[];
}

const pointsOf = ({ rows, columns }: Size, points: Places['points']): Size =>
  points === 'cells' ? { rows, columns } : { rows: rows + 1, columns: columns + 1 };

function pointPlaces(points: Places['points']): Places {
  const shift = points === 'cells' ? 1 : 0;
  const pointAt = (index: number, size: Size): Point => {
    const width = size.columns + 1 - shift;
    return [Math.floor(index / width), index % width];
  };
  return {
    site: points === 'cells' ? 'cell' : 'corner',
    points,
    count: ({ rows, columns }) => (rows + 1 - shift) * (columns + 1 - shift),
    at(index, size) {
      const [row, column] = pointAt(index, size);
      return [2 * row + shift, 2 * column + shift];
    },
    indexOf(place, size) {
      const { rows, columns } = pointsOf(size, points);
      const row = (place[0] - shift) / 2;
      const column = (place[1] - shift) / 2;
      const isPoint = Number.isInteger(row) && Number.isInteger(column);
      return isPoint && row >= 0 && column >= 0 && row < rows && column < columns ? row * columns + column : undefined;
    },
    cellOf(index, size) {
      if (points === 'cells') return index;
      const [row, column] = nearestCell(pointAt(index, size), size);
      return row * size.columns + column;
    },
    ends: (index, size) => [pointAt(index, size)],
  };
}

/** Two to a point: the side to its right, and the one below it. Those that lead off the board keep their numbers. */
function sidePlaces(nodes: Places): Places {
  return {
    site: 'side',
    points: nodes.points,
    count: (size) => 2 * nodes.count(size),
    at(index, size) {
      const [row, column] = nodes.at(index >> 1, size);
      return index & 1 ? [row + 1, column] : [row, column + 1];
    },
    indexOf([row, column], size) {
      const left = nodes.indexOf([row, column - 1], size);
      if (left !== undefined) return nodes.indexOf([row, column + 1], size) === undefined ? undefined : 2 * left;
      const above = nodes.indexOf([row - 1, column], size);
      return above === undefined || nodes.indexOf([row + 1, column], size) === undefined ? undefined : 2 * above + 1;
    },
    cellOf: (index, size) => nodes.cellOf(index >> 1, size),
    ends(index, size) {
      const [[row, column]] = nodes.ends(index >> 1, size);
      return [[row, column], index & 1 ? [row + 1, column] : [row, column + 1]];
    },
  };
}

export const CELLS = pointPlaces('cells');
export const CORNERS = pointPlaces('corners');
/** From the centre of a cell to that of the next, across the side that they share. */
export const STEPS = sidePlaces(CELLS);
/** From a corner to the next, along a side. */
export const EDGES = sidePlaces(CORNERS);

/** Whether a number of `STEPS` or `EDGES` stands for a side that leads off the board. */
export function leadsOff({ points }: Places, index: number, size: Size): boolean {
  const { rows, columns } = pointsOf(size, points);
  const point = index >> 1;
  return index & 1 ? point >= (rows - 1) * columns : point % columns === columns - 1;
}

export function sideOf(size: Size, cell: number, direction: Direction): Place {
  const [row, column] = CELLS.at(cell, size);
  if (direction === UP || direction === DOWN) return [direction === UP ? row - 1 : row + 1, column];
  return [row, direction === RIGHT ? column + 1 : column - 1];
}

/** The number among `STEPS` or `EDGES` of the side that leaves a point this way. Undefined if it leads off the board. */
export function indexOfStep(points: Grid, point: number, direction: Direction): number | undefined {
  const next = points.sides[4 * point + direction];
  if (next < 0) return undefined;
  return 2 * Math.min(point, next) + (direction === UP || direction === DOWN ? 1 : 0);
}

export function siteOf([row, column]: Place, { rows, columns }: Size): Site {
  if (row < 0 || column < 0 || row > 2 * rows || column > 2 * columns) return 'margin';
  return (['corner', 'side', 'cell'] as const)[(row & 1) + (column & 1)];
}

/** The cell at a place, or the nearest one. */
export function cellAt([row, column]: Place, size: Size): number {
  const point = cellNear([Math.max(0, row), Math.max(0, column)], size);
  return point[0] * size.columns + point[1];
}

/** The cells that touch a place, in reading order. For a margin they are its row or column, from there inwards. */
export function cellsAt(place: Place, size: Size): number[] {
  const { rows, columns } = size;
  const beside = (position: number, length: number): number[] => {
    if (position < 0) return listOf(length, (index) => index);
    if (position > 2 * length) return listOf(length, (index) => length - 1 - index);
    if (position & 1 || position === 0) return [position >> 1];
    return position === 2 * length ? [length - 1] : [position / 2 - 1, position / 2];
  };
  const across = beside(place[1], columns);
  const cells: number[] = [];
  for (const row of beside(place[0], rows)) for (const column of across) cells.push(row * columns + column);
  return cells;
}

/** How people name a place: `r2c3`, `the top left corner of r1c1`, `the left of row 2`. */
export function namePlace(place: Place, size: Size): string {
  const [row, column] = place;
  const site = siteOf(place, size);
  if (site === 'margin') {
    if (row < 0 || row > 2 * size.rows) return `the ${row < 0 ? 'top' : 'bottom'} of column ${(column >> 1) + 1}`;
    return `the ${column < 0 ? 'left' : 'right'} of row ${(row >> 1) + 1}`;
  }
  const cell = nearestCell([row >> 1, column >> 1], size);
  if (site === 'cell') return formatPoint(cell);
  const centre = cellPlace(cell);
  const level = row < centre[0] ? 'top' : 'bottom';
  const hand = column < centre[1] ? 'left' : 'right';
  if (site === 'corner') return `the ${level} ${hand} corner of ${formatPoint(cell)}`;
  return `the ${row === centre[0] ? hand : level} of ${formatPoint(cell)}`;
}

const MOST_PLACES_NAMED = 4;

export function namePlaces(places: readonly Place[], size: Size): string {
  const names = places.slice(0, MOST_PLACES_NAMED).map((place) => namePlace(place, size));
  return listed(places.length > names.length ? [...names, `${places.length - names.length} more`] : names);
}

/** Whether these cells, all different, fill a rectangle. */
export function isRectangle(grid: Grid, cells: readonly number[]): boolean {
  const spanOf = (positions: readonly number[]): number =>
    1 + positions.reduce((one, other) => Math.max(one, other)) - positions.reduce((one, other) => Math.min(one, other));
  return spanOf(cells.map((cell) => grid.row(cell))) * spanOf(cells.map((cell) => grid.column(cell))) === cells.length;
}

/** `the rectangle from r1c1 to r2c3`, or `the area r1c1 r1c2 r2c1`. */
export function nameArea(grid: Grid, cells: readonly number[]): string {
  const names = cells.toSorted((one, other) => one - other).map((cell) => formatPoint(grid.point(cell)));
  if (names.length === 1) return 'an area by itself';
  return isRectangle(grid, cells) ? `the rectangle from ${names[0]} to ${names.at(-1)}` : `the area ${names.join(' ')}`;
}

/** `row 2`, or `column 3`. */
export const nameLine = (grid: Grid, [first, second = first]: readonly number[]): string =>
  grid.row(first) === grid.row(second) ? `row ${grid.row(first) + 1}` : `column ${grid.column(first) + 1}`;
