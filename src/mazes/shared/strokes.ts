import { apart, isSame, nearest, REACH, snapped, withoutRepeats } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';
import type { Layout } from './board/layout.ts';

/** The cells of a maze that a stroke passes, in order. */
export function cellsAlong(places: readonly Place[], layout: Layout): number[] {
  const all = Array.from({ length: layout.size }, (_, cell) => cell);
  const cellAt = (place: Place, index: number): number[] => {
    const reach = index === 0 ? Math.SQRT2 : REACH;
    const distanceOf = (cell: number): number => apart(layout.place(cell), place);
    const guess = layout.find([Math.floor(place[0] / 2), Math.floor(place[1] / 2)]);
    const isSquare = guess !== undefined && isSame(layout.place(guess), snapped(place, 'cells'));
    const cell = nearest(isSquare && distanceOf(guess) < 1 ? [guess] : all, distanceOf, reach);
    return cell === undefined ? [] : [cell];
  };
  return withoutRepeats(places.flatMap(cellAt));
}
