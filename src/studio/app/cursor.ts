// Where the arrow keys lead.
import { formatPoint } from '../../base/grid.ts';
import { CELL, distance, HALF, moved, type Spot, wayAt, wayFrom } from '../../picture/vector/drawing.ts';
import type { Scene } from '../engine/scene.ts';

export const ARROW_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};

type Lattice = 'cells' | 'corners';

/** The cosine of the angle between a way and the line from one spot to another. */
export function alignment(from: Spot, to: Spot, degrees: number): number {
  const way = wayAt(degrees);
  const actual = wayFrom(from, to);
  return way[0] * actual[0] + way[1] * actual[1];
}

export function stopNear({ stops }: Scene, lattice: Lattice, spot: Spot): Spot {
  if (!('rows' in stops))
    return stops.reduce((best, stop) => (distance(stop, spot) < distance(best, spot) ? stop : best));
  const shift = lattice === 'cells' ? HALF : 0;
  const snap = (value: number, count: number): number =>
    Math.max(shift, Math.min(count * CELL - shift, Math.round((value - shift) / CELL) * CELL + shift));
  return [snap(spot[0], stops.columns), snap(spot[1], stops.rows)];
}

export function stopBeyond(scene: Scene, lattice: Lattice, from: Spot, degrees: number): Spot {
  const { stops } = scene;
  if ('rows' in stops) return stopNear(scene, lattice, moved(from, wayAt(degrees), CELL));
  const cost = (stop: Spot): number => distance(from, stop) / alignment(from, stop, degrees) ** 2;
  return (
    stops.filter((stop) => alignment(from, stop, degrees) > 0.45).sort((one, other) => cost(one) - cost(other))[0] ??
    from
  );
}

/** As in `r2c3`, on a board of squares. */
export const nameOfStop = ({ stops }: Scene, [x, y]: Spot): string =>
  'rows' in stops ? formatPoint([Math.floor(y / CELL), Math.floor(x / CELL)]) : '';
