// Where the arrow keys lead.
import type { Size } from '../../base/grid.ts';
import type { Tool } from '../../core/play/game.ts';
import { namePlace, siteOf } from '../../pencil/core/places.ts';
import type { Place } from '../../picture/picture.ts';
import { distance, HALF, moved, type Spot, wayAt, wayFrom } from '../../picture/vector/drawing.ts';
import type { Scene } from '../engine/scene.ts';

export const ARROW_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};

/** The places that a cursor may stand on. */
export type Lattice = Pick<Tool, 'cursor' | 'alsoOn'>;

/** In half cells. From anywhere on a board, the nearest stop is no further than this. */
const OFFSETS = [0, -1, 1];

const placeAt = ([x, y]: Spot): Place => [Math.round(y / HALF), Math.round(x / HALF)];
const spotAt = ([row, column]: Place): Spot => [column * HALF, row * HALF];

/** The cosine of the angle between a way and the line from one spot to another. */
export function alignment(from: Spot, to: Spot, degrees: number): number {
  const [way, own] = [wayAt(degrees), wayFrom(from, to)];
  return way[0] * own[0] + way[1] * own[1];
}

function marginAt([row, column]: Place, { rows, columns }: Size): string | undefined {
  const isAlong = (position: number, length: number): boolean => position % 2 === 1 && position < 2 * length;
  if (isAlong(column, columns) && row === -1) return 'top';
  if (isAlong(column, columns) && row === 2 * rows + 1) return 'bottom';
  if (isAlong(row, rows) && column === -1) return 'left';
  return isAlong(row, rows) && column === 2 * columns + 1 ? 'right' : undefined;
}

function isStop(place: Place, size: Size, { cursor = 'cells', alsoOn = [] }: Lattice): boolean {
  const site = siteOf(place, size);
  if (site === 'margin') return alsoOn.some((block) => block === marginAt(place, size));
  if (site === 'cell') return cursor === 'cells';
  // The way from a cell to its corner leads over a side.
  if (alsoOn.includes('dots')) return true;
  return alsoOn.includes('corners') || (site === 'side' ? alsoOn.includes('sides') : cursor === 'corners');
}

const nearestOf = (stops: readonly Spot[], spot: Spot): Spot =>
  stops.reduce((best, stop) => (distance(stop, spot) < distance(best, spot) ? stop : best));

export function stopNear({ stops }: Scene, lattice: Lattice, spot: Spot): Spot {
  if (!('rows' in stops)) return nearestOf(stops, spot);
  const within = (position: number, length: number): number => Math.max(0, Math.min(2 * length, position));
  const [row, column] = placeAt(spot);
  const places = OFFSETS.flatMap((down) =>
    OFFSETS.map((across): Place => [within(row, stops.rows) + down, within(column, stops.columns) + across]),
  );
  // Of stops that are equally near, the one below and to the right is taken.
  const nudged = moved(spot, [0.01, 0.01]);
  return nearestOf(places.filter((place) => isStop(place, stops, lattice)).map(spotAt), nudged);
}

export function stopBeyond(scene: Scene, lattice: Lattice, from: Spot, degrees: number): Spot {
  const { stops } = scene;
  if ('rows' in stops) {
    const ahead = [1, 2].map((steps) => placeAt(moved(from, wayAt(degrees), steps * HALF)));
    const next = ahead.find((place) => isStop(place, stops, lattice));
    return next ? spotAt(next) : from;
  }
  const cost = (stop: Spot): number => distance(from, stop) / alignment(from, stop, degrees) ** 2;
  return (
    stops.filter((stop) => alignment(from, stop, degrees) > 0.45).sort((one, other) => cost(one) - cost(other))[0] ??
    from
  );
}

/** Whether a stop lies on the lines of a board of squares, where the cursor is small. */
export const isBetweenCells = ({ stops }: Scene, spot: Spot): boolean =>
  'rows' in stops && placeAt(spot).some((position) => position % 2 === 0);

/** As in `r2c3` or `the top of column 2`, on a board of squares. */
export const nameOfStop = ({ stops }: Scene, spot: Spot): string =>
  'rows' in stops ? namePlace(placeAt(spot), stops) : '';
