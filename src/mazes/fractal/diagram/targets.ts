// The part of a diagram that a pointer means.
import { distanceToLine, midway, nearest } from '../../../core/play/strokes.ts';
import { marksOf, type Picture, type Place } from '../../../picture/picture.ts';
import type { Diagram } from './picture.ts';

const TERMINAL_REACH = 3.2;
const WIRE_REACH = 2.2;

export function placeOfTerminal({ pads }: Diagram, terminal: number): Place | undefined {
  const pins = pads.find((pad) => pad.terminal === terminal)?.pins;
  return pins && (midway(pins[0], pins[pins.length - 1]).map((coordinate) => 2 * coordinate) as unknown as Place);
}

export const terminalAt = ({ pads }: Diagram, place: Place): number | undefined =>
  nearest(
    pads,
    ({ pins }) => distanceToLine([place[0] / 2, place[1] / 2], pins[0], pins[pins.length - 1]),
    TERMINAL_REACH / 2,
  )?.terminal;

export const netAt = ({ marks }: Picture, place: Place): number | undefined =>
  nearest(
    marksOf(marks, 'wire'),
    ({ at, bends }) => Math.min(...bends.map((to, index) => distanceToLine(place, bends[index - 1] ?? at, to))),
    WIRE_REACH,
  )?.net;

export const moduleAt = ({ modules }: Diagram, place: Place): string | undefined =>
  modules.find(({ from, to }) =>
    place.every((coordinate, axis) => coordinate >= 2 * from[axis] && coordinate <= 2 * to[axis]),
  )?.name;
