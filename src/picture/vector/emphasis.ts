// The highlights of a step of reasoning. They differ in form as well as in colour: a tint for reasons, a ring for results.
import { endsOf, type Mark, marksOf, type Picture, type Place } from '../picture.ts';
import type { Cast } from './cast.ts';
import { circle, HALF, type Item, line, painted, square } from './drawing.ts';
import type { Frame } from './frame.ts';

/** A ring keeps clear of the cell's sides, so that it is not taken for a border. */
const INSET = 3.5;
const ROUND_SIDE = 10;
/** The width of what lies along a line. */
const BAND = 17;
const RING = 2.8;
/** How far from a side the ring round its mark reaches. */
export const RING_REACH = Math.ceil(ROUND_SIDE + RING / 2);

const isCell = ([row, column]: Place): boolean => (row & column & 1) === 1;
const isDark = (mark: Mark): boolean => mark.shape === 'shade' || (mark.shape === 'block' && mark.tone === 'black');

/** The places of one role. Those that a line runs through are given as that line. */
function highlightsOf(
  { marks }: Picture,
  frame: Frame,
  role: 'reason' | 'result',
): { places: Place[]; lines: string[] } {
  const places = new Map<string, Place>();
  for (const mark of marksOf(marks, 'highlight')) if (mark.role === role) places.set(String(mark.at), mark.at);
  const lines = (places.size > 0 ? marks : [])
    .filter(({ shape, at }) => (shape === 'step' || shape === 'edge') && places.delete(String(at)))
    .map(({ shape, at }) => line(...endsOf(at, shape === 'step').map((end) => frame.locate(end))));
  return { places: [...places.values()], lines };
}

const ringAt = (at: Place, frame: Frame): string =>
  isCell(at) ? square(frame.locate(at), HALF - INSET, 7) : circle(frame.locate(at), ROUND_SIDE);

export function* drawReasons(picture: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const { places: reasons, lines } = highlightsOf(picture, frame, 'reason');
  yield* painted(lines, { stroke: theme.reason, width: BAND });
  if (reasons.length === 0) return;
  const dark = new Set(picture.marks.filter(isDark).map(({ at }) => String(at)));
  const tinted = reasons
    .filter((at) => !dark.has(String(at)))
    .map((at) => (isCell(at) ? square(frame.locate(at), HALF - 1.5) : ringAt(at, frame)));
  yield* painted(tinted, { fill: theme.reason });
  // A tint would hide that a cell is dark, so it gets a band of that colour.
  const banded = reasons.filter((at) => dark.has(String(at))).map((at) => square(frame.locate(at), HALF - 5));
  yield* painted(banded, { stroke: theme.reason, width: 2.5, dash: [5, 3], ends: 'cut' });
  // Without colour, a tint looks like a grey cell.
  const grey = new Set(marksOf(picture.marks, 'block').flatMap(({ tone, at }) => (tone === 'grey' ? String(at) : [])));
  const onGrey = reasons.filter((at) => grey.has(String(at))).map((at) => square(frame.locate(at), HALF - 2));
  yield* painted(onGrey, { stroke: theme.quiet, width: 1.8, dash: [5, 3], ends: 'cut' });
}

export function* drawResults(picture: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const { places, lines } = highlightsOf(picture, frame, 'result');
  if (places.length + lines.length === 0) return;
  // A new dot on a new line is within that line's ring already.
  const ringed = new Set(
    marksOf(picture.marks, 'highlight').flatMap(({ role, at }) => (role === 'result' ? String(at) : [])),
  );
  const passed = marksOf(picture.marks, 'step').flatMap(({ at }) =>
    ringed.has(String(at)) ? endsOf(at, true).map(String) : [],
  );
  const within = new Set(
    marksOf(picture.marks, 'dot')
      .map(({ at }) => String(at))
      .filter((at) => passed.includes(at)),
  );
  const rings = places.filter((at) => !within.has(String(at))).map((at) => ringAt(at, frame));
  yield* painted(rings, { stroke: theme.paper, width: 5 });
  yield* painted(rings, { stroke: theme.start.strong, width: RING });
  // Lines that meet share one ring.
  yield* painted(lines, { stroke: theme.start.strong, width: BAND });
  yield* painted(lines, { stroke: theme.paper, width: BAND - 2 * RING });
}
