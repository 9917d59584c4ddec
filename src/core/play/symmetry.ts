// The symmetries that a setter can draw with.
import type { Size } from '../../base/grid.ts';
import { TURNS, type Turn } from '../../base/turn.ts';
import type { Place } from '../../picture/picture.ts';

const [, topToBottom, leftToRight, half, diagonal, right, left, otherDiagonal] = TURNS;

export const NAMED_TURNS = { right, left, leftToRight, topToBottom } as const;

/** For each, the turns that take a place to its twins. */
export const SYMMETRIES = {
  none: [],
  'half turn': [half],
  'quarter turn': [right, half, left],
  'left and right': [leftToRight],
  'top and bottom': [topToBottom],
  'both mirrors': [leftToRight, topToBottom, half],
  'diagonal \\': [diagonal],
  'diagonal /': [otherDiagonal],
} as const satisfies Record<string, readonly Turn[]>;

export type SymmetryName = keyof typeof SYMMETRIES;

/** Rows can change places with columns only on a square board. */
export const suits = (name: SymmetryName, { rows, columns }: Size): boolean =>
  rows === columns || !SYMMETRIES[name].some(({ swaps }) => swaps);

/** These places, and then their twins. */
export const withTwins = (places: readonly Place[], twins: readonly Turn[], size: Size): Place[] => [
  ...places,
  ...twins.flatMap((turn) => places.map((place) => turn.place(place, size))),
];
