// Penpa+ draws a cage as lines between the small places in the corners of its cells.
import type { Place } from '../../../picture/picture.ts';
import { shifted } from './points.ts';

const WAYS: readonly Place[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

const scaled = ([down, across]: Place, factor: number): Place => [down * factor, across * factor];

export function* cageOutline(cells: readonly Place[]): Generator<[from: Place, to: Place]> {
  const members = new Set(cells.map(String));
  for (const cell of cells) {
    const has = (way: Place): boolean => members.has(String(shifted(cell, scaled(way, 2))));
    const corner = (way: Place, aside: Place): Place => shifted(cell, scaled(shifted(way, aside), 0.5));
    for (const [index, way] of WAYS.entries()) {
      const asides = [WAYS[(index + 1) % 4], WAYS[(index + 3) % 4]];
      if (!has(way)) yield [corner(way, asides[0]), corner(way, asides[1])];
      // The outline goes on into the next cell, unless the cage is two cells wide there.
      for (const aside of has(way) ? asides : []) {
        if (!has(aside) || !has(shifted(way, aside))) yield [corner(way, aside), shifted(corner(way, aside), way)];
      }
    }
  }
}
