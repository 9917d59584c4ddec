// A circuit diagram. Where two wires cross, the upright one passes under the other with a gap; a dot is a junction.
import { type MarkOf, marksOf, type Picture } from '../picture.ts';
import type { Cast } from './cast.ts';
import {
  arrowhead,
  between,
  circle,
  distance,
  type Item,
  line,
  moved,
  painted,
  polyline,
  rectangle,
  type Spot,
  wayFrom,
} from './drawing.ts';
import type { Frame } from './frame.ts';
import { fitted } from './lettering.ts';
import { drawBadge } from './routes.ts';

const NET_HUES = 'brgpky';
const MOST_MOVES_SHOWN = 4;

type Wire = MarkOf<'wire'>;
type Stretch = readonly [from: Spot, to: Spot];

/** A label lies level, so on an upright wire it covers the neighbours. */
const roomOn = ([from, to]: Stretch): number => distance(from, to) * (from[1] === to[1] ? 1 : 0.3);

function* drawWires(wires: readonly Wire[], frame: Frame, { theme }: Cast, isLive = false): Generator<Item> {
  const isSolved = wires.some(({ moves }) => moves);
  const styled = wires.map((wire) => {
    const spots = [wire.at, ...wire.bends].map((place) => frame.locate(place));
    const stretches = spots.slice(1).map((to, index): Stretch => [spots[index], to]);
    const hue = theme.hues[NET_HUES[wire.net % NET_HUES.length]].strong;
    const isUsed = Boolean(wire.moves?.length);
    const paint =
      isSolved && (isUsed || !isLive)
        ? { stroke: isUsed ? hue : theme.grid, width: isUsed ? 3.6 : 1.3 }
        : { stroke: hue, width: 2.2 };
    const longest = stretches.toSorted((one, other) => roomOn(other) - roomOn(one))[0];
    return { wire, spots, stretches, paint, longest };
  });
  for (const { spots, paint } of styled) yield { path: polyline(spots), ...paint };
  for (const { stretches, paint } of styled) {
    const level = stretches.filter(([from, to]) => from[1] === to[1] && distance(from, to) > 12);
    const inner = level.map(([from, to]) => line(moved(from, wayFrom(from, to), 6), moved(to, wayFrom(from, to), -6)));
    yield* painted(inner, { stroke: theme.paper, width: paint.width + 5, ends: 'cut' });
    yield* painted(inner, paint);
  }
  for (const { wire, spots, paint, stretches, longest } of styled) {
    const [last, end] = stretches[stretches.length - 1];
    // A gap may have been cut where this wire joins another from above or below.
    if (wire.endsOnWire)
      yield { path: line(moved(end, wayFrom(end, last), 6), end) + circle(end, 2.6), ...paint, fill: paint.stroke };
    const way = wayFrom(...longest);
    if (wire.isOneWay && spots.length > 1)
      yield {
        path: arrowhead(moved(longest[0], way, 0.25 * distance(...longest) + 8), way, 11, 0.45),
        fill: paint.stroke,
      };
  }
  const labelled = new Set<number>();
  for (const { wire, longest } of styled.toSorted((one, other) => roomOn(other.longest) - roomOn(one.longest))) {
    const { net, moves = [] } = wire;
    if (moves.length === 0 || labelled.has(net)) continue;
    labelled.add(net);
    const text = moves.length > MOST_MOVES_SHOWN ? `${moves.slice(0, MOST_MOVES_SHOWN - 1)}…` : moves.join();
    if (moves[0] > 0) yield* drawBadge(text, between(...longest, 0.45 + 0.1 * (net % 3)), theme.ink, theme.paper);
  }
}

export function* drawCircuit({ marks, isLive }: Picture, frame: Frame, cast: Cast): Generator<Item> {
  const { theme } = cast;
  for (const { at, to, name } of marksOf(marks, 'box')) {
    const from = frame.locate(at);
    const far = frame.locate(to);
    yield {
      path: rectangle(from, far, 6),
      fill: name === undefined ? undefined : theme.grey,
      stroke: theme.ink,
      width: name === undefined ? 3 : 1.8,
    };
    if (name !== undefined)
      yield fitted(name, between(from, far), far[0] - from[0] - 30, { size: 26, fill: theme.ink, isBold: true });
  }
  yield* drawWires(marksOf(marks, 'wire'), frame, cast, isLive);
  for (const { at, to, name, isEnd } of marksOf(marks, 'terminal')) {
    const margin = isEnd ? 10 : 8;
    const from = moved(frame.locate(at), [-margin, -margin]);
    const far = moved(frame.locate(to), [margin, margin]);
    const fill = isEnd ? theme[name === '+' ? 'start' : 'finish'].strong : theme.paper;
    yield { path: rectangle(from, far, margin), fill, stroke: theme.ink, width: 1.4 };
    const lettering = { size: isEnd ? 17 : 10, fill: isEnd ? theme.paper : theme.ink, isBold: true };
    yield fitted(name === '-' ? '−' : name, between(from, far), far[0] - from[0] - 2.5, lettering);
  }
}
