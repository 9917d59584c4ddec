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

/** What is left of a drag, where going back over its last step takes that step away. */
export function withoutBacktracking<Stop>(path: readonly Stop[]): Stop[] {
  const kept: Stop[] = [];
  for (const stop of withoutRepeats(path)) {
    if (kept.length > 1 && String(stop) === String(kept[kept.length - 2])) kept.pop();
    else kept.push(stop);
  }
  return kept;
}
