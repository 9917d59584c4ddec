import { apart, nearest, nearestSide, REACH, snapped, withoutRepeats } from '../../core/play/strokes.ts';
import { spell } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { Slots } from '../core/slots.ts';

/** The slots that take clues along a stroke, in order. If some near its start take `text`, it keeps to those that do. */
export function slotsAlong(slots: Slots, places: readonly Place[], text?: string): number[] {
  const near = (place: Place): number[] =>
    [snapped(place, 'cells'), snapped(place, 'corners'), nearestSide(place)]
      .flatMap((candidate) => slots.allAt(candidate))
      .filter((slot) => slots.tokensAt(slot).length > 0);
  const takesText = (slot: number): boolean => text !== undefined && spell(slots.tokensAt(slot), text) !== undefined;
  const isChoosy = near(places[0]).some(takesText);
  const slotNear = (place: Place, index: number): number[] => {
    const candidates = near(place).filter((slot) => !isChoosy || takesText(slot));
    const distanceOf = (slot: number): number => apart(slots.get(slot).place, place);
    const slot = nearest(candidates, distanceOf, index === 0 ? undefined : REACH);
    return slot === undefined ? [] : [slot];
  };
  return withoutRepeats(places.flatMap(slotNear));
}
