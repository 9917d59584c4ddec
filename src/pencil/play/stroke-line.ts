import type { Size } from '../../base/grid.ts';
import { isSame, pathOf } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';

/** The points of the line that a stroke leaves, in which a step back takes the last step away. Undefined for a click. */
export function lineOf(places: readonly Place[], on: 'cells' | 'corners', size: Size): Place[] | undefined {
  const passed = pathOf(places, on, size);
  if (passed.length < 2) return undefined;
  const line: Place[] = [];
  for (const point of passed) {
    if (isSame(point, line.at(-2))) line.pop();
    else line.push(point);
  }
  return line;
}
