// The highlights of a step of reasoning. They differ in form as well as in colour: a tint for reasons, a ring for results.
import { type Mark, marksOf, type Picture, type Place } from '../picture.ts';
import type { Cast } from './cast.ts';
import { circle, HALF, type Item, painted, square } from './drawing.ts';
import type { Frame } from './frame.ts';

/** A ring keeps clear of the cell's sides, so that it is not taken for a border. */
const INSET = 3.5;
const ROUND_SIDE = 11;

const isCell = ([row, column]: Place): boolean => (row & column & 1) === 1;
const isDark = (mark: Mark): boolean => mark.shape === 'shade' || (mark.shape === 'block' && mark.tone === 'black');

const placesOf = ({ marks }: Picture, role: 'reason' | 'result'): Place[] =>
  marksOf(marks, 'highlight').flatMap((mark) => (mark.role === role ? [mark.at] : []));

const ringAt = (at: Place, frame: Frame): string =>
  isCell(at) ? square(frame.locate(at), HALF - INSET, 7) : circle(frame.locate(at), ROUND_SIDE);

export function* drawReasons(picture: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const reasons = placesOf(picture, 'reason');
  if (reasons.length === 0) return;
  const dark = new Set(picture.marks.filter(isDark).map(({ at }) => String(at)));
  const tinted = reasons
    .filter((at) => !dark.has(String(at)))
    .map((at) => (isCell(at) ? square(frame.locate(at), HALF - 1.5) : ringAt(at, frame)));
  yield* painted(tinted, { fill: theme.reason });
  // A tint would hide that a cell is dark, so it gets a band of that colour.
  const banded = reasons.filter((at) => dark.has(String(at))).map((at) => square(frame.locate(at), HALF - 5));
  yield* painted(banded, { stroke: theme.reason, width: 2.5, dash: [5, 3], ends: 'cut' });
}

export function* drawResults(picture: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const rings = placesOf(picture, 'result').map((at) => ringAt(at, frame));
  yield* painted(rings, { stroke: theme.paper, width: 5 });
  yield* painted(rings, { stroke: theme.start.strong, width: 2.8 });
}
