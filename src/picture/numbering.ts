// Where the rows and columns lie that a name such as r3c4 refers to.
import type { Stop } from '../base/grid.ts';
import { cellPlace, type Numbering, type Picture, type Place } from './picture.ts';

interface Cells {
  readonly size: number;
  /** Of a stop with more than two coordinates, the last are its row and column. */
  stop(cell: number): Stop;
  place(cell: number): Place;
}

/** In half cells. Every second row of hexagons is shifted by less than this. */
const MOST_SHIFT = 1.5;

/** By the first cells of each row and of each column. Columns that do not run down the page have no numbers. */
export function numberingOfCells(cells: Cells): Numbering {
  const rows = new Map<number, [number, ...Place[]]>();
  let head: [number, ...Place[]] = [0];
  const columns = new Map<number, readonly [number, Place]>();
  const latestHeads: number[] = [];
  let hasColumns = true;
  for (let cell = 0; cell < cells.size; cell++) {
    const stop = cells.stop(cell);
    if (typeof stop === 'string' || stop.length < 2) return { rows: [], columns: [] };
    const row = stop[stop.length - 2];
    const column = stop[stop.length - 1];
    const place = cells.place(cell);
    if (column === 0) {
      head = [row, place];
      rows.set(place[0], head);
    }
    // In a row of triangles, every second lies higher.
    if (column === 1) head.push(place);
    if (row === 0) {
      columns.set(place[1], [column, place]);
      latestHeads[column] = place[1];
    }
    hasColumns &&= Math.abs(place[1] - latestHeads[column]) < MOST_SHIFT;
  }
  return { rows: [...rows.values()], columns: hasColumns ? [...columns.values()] : [] };
}

export function numberingOf(picture: Picture): Numbering {
  if (picture.numbering) return picture.numbering();
  if (picture.ground !== 'squares' && picture.ground !== 'dots') return { rows: [], columns: [] };
  return {
    rows: Array.from({ length: picture.rows }, (_, row) => [row, cellPlace([row, 0])]),
    columns: Array.from({ length: picture.columns }, (_, column) => [column, cellPlace([0, column])]),
  };
}
