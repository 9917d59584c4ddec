import { apart, nearest, nearestSide, REACH, snapped, withoutRepeats } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';
import type { Slots } from '../core/slots.ts';

/** The slots that take clues along a stroke, in order. A group is drawn in the text. */
export function slotsAlong(slots: Slots, places: readonly Place[]): number[] {
  const slotNear = (place: Place, index: number): number[] => {
    const candidates = [snapped(place, 'cells'), snapped(place, 'corners'), nearestSide(place)]
      .flatMap((candidate) => slots.at(candidate) ?? [])
      .filter((slot) => slots.tokensAt(slot).length > 0);
    const distanceOf = (slot: number): number => apart(slots.get(slot).place, place);
    const slot = nearest(candidates, distanceOf, index === 0 ? undefined : REACH);
    return slot === undefined ? [] : [slot];
  };
  return withoutRepeats(places.flatMap(slotNear));
}
