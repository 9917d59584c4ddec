// From where a pointer has been to the cells, corners and sides that were meant.
import type { Size } from '../../base/grid.ts';
import { endsOf, type Place } from '../../picture/picture.ts';

/** A drag that only cuts the corner of a cell has not been in it. */
export const REACH = 0.92;
/** A press nearer than this to a side is on that side. */
const SIDE_REACH = 0.38;

export const apart = (one: Place, other: Place): number => Math.hypot(one[0] - other[0], one[1] - other[1]);
export const midway = (one: Place, other: Place): Place => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
export const isSame = (one: Place | undefined, other: Place | undefined): boolean => String(one) === String(other);
export const readPlace = (text: string): Place => text.split(',').map(Number) as unknown as Place;

export const isWithin = ([row, column]: Place, { rows, columns }: Size): boolean =>
  row >= 0 && column >= 0 && row <= 2 * rows && column <= 2 * columns;

export function snapped([row, column]: Place, to: 'cells' | 'corners'): Place {
  const snap = (value: number): number =>
    to === 'cells' ? 2 * Math.floor(value / 2) + 1 : 2 * Math.round(value / 2) + 0;
  return [snap(row), snap(column)];
}

export const withoutRepeats = <Item>(items: readonly Item[]): Item[] =>
  items.filter((item, index) => index === 0 || String(item) !== String(items[index - 1]));

/** The cells or corners that a stroke passes, in order. */
export const pathOf = (places: readonly Place[], on: 'cells' | 'corners', size: Size): Place[] =>
  withoutRepeats(
    places.flatMap((place, index) => {
      const point = snapped(place, on);
      return isWithin(point, size) && (index === 0 || apart(place, point) < REACH) ? [point] : [];
    }),
  );

/** The sides between each two neighbours of a path. */
export const sidesOf = (path: readonly Place[]): Place[] =>
  path.slice(1).flatMap((point, index) => (apart(point, path[index]) === 2 ? [midway(point, path[index])] : []));

export function nearestSide(place: Place): Place {
  const cell = snapped(place, 'cells');
  const corner = snapped(place, 'corners');
  return Math.abs(place[0] - corner[0]) < Math.abs(place[1] - corner[1]) ? [corner[0], cell[1]] : [cell[0], corner[1]];
}

export const isOnSide = (place: Place): boolean =>
  snapped(place, 'corners').some((coordinate, axis) => Math.abs(coordinate - place[axis]) < SIDE_REACH);

/** The two cells beside a side. */
export const cellsBeside = (side: Place): Place[] => endsOf(side, true);

export function nearest<Item>(
  items: Iterable<Item>,
  distanceOf: (item: Item) => number,
  reach = Infinity,
): Item | undefined {
  let best: Item | undefined;
  let least = reach;
  for (const item of items) {
    const distance = distanceOf(item);
    if (distance < least) {
      best = item;
      least = distance;
    }
  }
  return best;
}

export function distanceToLine(place: Place, from: Place, to: Place): number {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const along = ((place[0] - from[0]) * down + (place[1] - from[1]) * across) / (down ** 2 + across ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return apart(place, [from[0] + share * down, from[1] + share * across]);
}

/** Gives the sides of a drag this mark, or takes it from them all if the first has it. */
export function toggled<Value>(
  marks: Readonly<Record<string, Value>>,
  places: readonly Place[],
  value: Value,
): Record<string, Value> {
  const result = { ...marks };
  const erases = marks[String(places[0])] === value;
  for (const place of places) {
    if (!erases) result[String(place)] = value;
    else if (result[String(place)] === value) delete result[String(place)];
  }
  return result;
}
