// What solvers call the plain uses of a rule, whichever rule it is.
import type { NamedTechnique } from './named-technique.ts';

const named = (name: string, cost: number, says: string): NamedTechnique => ({ name, cost, says });

export const ROUTINE = named('routine', 0, 'A rule leaves no choice next to a mark.');
export const DIRECT_RULE = named('direct rule', 1, 'Anything else here would break a rule at once.');
export const DIRECT_CLUE = named('direct clue', 1, 'Anything else here would go against the clue at once.');
export const COUNT_REACHED = named(
  'count reached',
  1,
  'A count has all that it asks for, so its other places get nothing.',
);
export const JUST_ENOUGH = named(
  'just enough room',
  1,
  'A count has only as many places left as it still needs, so it takes them all.',
);
export const HIDDEN_SINGLE = named(
  'hidden single',
  1,
  'A number has only one cell left in a row, a column or a region.',
);
export const NAKED_SINGLE = named('naked single', 2, 'A cell has only one number left.');
export const ALL_WAYS = named(
  'all ways',
  2,
  'Every way that is left to meet a clue, or to lay a piece, agrees on these places.',
);
export const SUMS = named('sums', 2, 'Nothing else would let the numbers add up.');
export const NO_EARLY_LOOP = named('no early loop', 1, 'This would close a loop that the rules do not allow.');
export const ONLY_EXIT = named(
  'only exit',
  2,
  'What has to be joined cannot be cut off, so its last way out stays open.',
);
export const CUT_CELL = named(
  'cut cell',
  3,
  'A whole area hangs on this one cell, and may not be cut off from the rest.',
);
export const REACH = named(
  'reach',
  2,
  'An area grows only so far from its clue. It takes what it cannot do without, and what none can reach is left.',
);
export const ROOM_TO_GROW = named('room to grow', 2, 'An area has to reach its size, and may not pass it.');
export const SHAPE = named('shape', 3, 'Anything else would leave an area of a shape that the rules do not allow.');
export const OVERLAP = named(
  'overlapping runs',
  2,
  'However the runs of a line are slid along it, they cover or miss these cells.',
);
export const SIDES = named(
  'sides of the loop',
  2,
  'Every line of the loop has the inside on one hand and the outside on the other.',
);
export const PARITY = named('parity', 3, 'A part that is closed off must be able to hold whole areas.');
export const NO_CHEQUERS = named(
  'no chequers',
  2,
  'A chequered block of 2 × 2 cells would cut one of the two colours in two.',
);
export const ONE_STRETCH = named(
  'one stretch of edge',
  3,
  'A second stretch of one colour along the edge would cut the other colour in two.',
);
export const NO_DETOUR = named('no detour', 2, 'By custom, which this puzzle keeps, no line runs beside itself.');
export const FULL_BOARD = named('full board', 1, 'By custom, which this puzzle keeps, the lines fill the board.');
