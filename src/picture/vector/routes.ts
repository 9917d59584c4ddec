// A maze's moves. Those that pass over nothing make one flowing line, in lanes where it comes back; jumps are numbered arcs.
import { pace } from '../../base/pace.ts';
import { type MarkOf, marksOf, type Picture, type Place, Places } from '../picture.ts';
import type { Cast } from './cast.ts';
import {
  arrowhead,
  between,
  distance,
  HALF,
  type Item,
  moved,
  rectangle,
  rightOf,
  type Spot,
  wayFrom,
  written,
} from './drawing.ts';
import type { Frame } from './frame.ts';
import { fitted, widthOf } from './lettering.ts';

const LANE = 6.5;
const LINE = 3;
/** A route of up to this many moves has each numbered, and a longer one every fifth. */
const FEW_MOVES = 16;
const MANY_JUMPS = 40;

type Move = MarkOf<'move'>;

/** A straight stretch. One that crosses a glued side is cut in two, and each half is open at the rim. */
interface Stretch {
  readonly from: Spot;
  readonly to: Spot;
  readonly move: Move;
  readonly endsMove: boolean;
  readonly isFresh: boolean;
  readonly isCut: boolean;
  offset: number;
}

/** The middles of the two sides by which these triangles are glued, if they lie apart. */
function gluedSides(from: Place, to: Place, frame: Frame): Spot[] | undefined {
  const [one, other] = [from, to].map((at) => frame.spots.get(at.join())?.facet);
  const label = one?.joins.find((join) => join && other?.joins.includes(join));
  if (!one || !other || !label) return undefined;
  return [one, other].map((facet) => {
    const corners = frame.cornersOf(facet);
    const side = facet.joins.indexOf(label);
    return between(corners[side], corners[(side + 1) % 3]);
  });
}

/** Several beams may run at once, so each move goes after the one that it carries on from. */
function strandsOf(moves: readonly Move[]): Move[][] {
  const strands: Move[][] = [];
  const open = new Map<string, Move[]>();
  for (const move of moves) {
    pace();
    const key = `${move.number - 1} ${move.from[0]}`;
    const strand = open.get(key) ?? strands[strands.push([]) - 1];
    open.delete(key);
    open.set(`${move.number} ${move.at}`, strand);
    strand.push(move);
  }
  return strands;
}

const isWait = ({ from, at }: Move): boolean => from.length === 1 && from[0][0] === at[0] && from[0][1] === at[1];

function stretchesOf(strand: readonly Move[], frame: Frame): Stretch[] {
  const going = strand.filter((move) => !isWait(move));
  return going.flatMap((move, number) =>
    move.from.flatMap((place, index) => {
      pace();
      const next = move.from[index + 1] ?? move.at;
      const from = frame.locate(place);
      const to = frame.locate(next);
      const whole = {
        from,
        to,
        move,
        endsMove: next === move.at,
        isFresh: number + index === 0,
        isCut: false,
        offset: 0,
      };
      const sides = gluedSides(place, next, frame);
      if (!sides) return [whole];
      const beyond = (inside: Spot, side: Spot): Spot => between(inside, side, 2);
      return [
        { ...whole, to: beyond(from, sides[0]), endsMove: false, isCut: true },
        { ...whole, from: beyond(to, sides[1]), isFresh: true },
      ];
    }),
  );
}

/** Each keeps to the right of those that come the other way. Beside a network's edge no lane is in the middle. */
function giveLanes(stretches: readonly Stretch[], isBesideEdge: boolean): void {
  const shared = new Map<string, Stretch[]>();
  const keyOf = (from: Spot, to: Spot): string => `${written(from)} ${written(to)}`;
  for (const stretch of stretches)
    if (!shared.get(keyOf(stretch.from, stretch.to))?.push(stretch))
      shared.set(keyOf(stretch.from, stretch.to), [stretch]);
  for (const along of shared.values()) {
    const against = shared.get(keyOf(along[0].to, along[0].from))?.length ?? 0;
    const count = along.length + against;
    const lane = Math.min(LANE, 28 / count);
    for (const [index, stretch] of along.entries())
      stretch.offset = isBesideEdge ? 7.5 + 0.8 * lane * index : lane * (against + index - (count - 1) / 2);
  }
}

const inLane = ({ from, to, offset }: Stretch, share: number): Spot =>
  moved(between(from, to, share), rightOf(wayFrom(from, to)), offset);

/** From the middle of one stretch to the middle of the next. */
function bend(last: Stretch, next: Stretch, trim: number): string {
  const shareOf = ({ from, to }: Stretch): number => Math.min(0.5, trim / distance(from, to));
  const start = inLane(last, 1 - shareOf(last));
  const end = inLane(next, shareOf(next));
  const [before, after] = [last, next].map(({ from, to }) => wayFrom(from, to));
  const isReversal = before[0] * after[0] + before[1] * after[1] < -0.9;
  const reach = isReversal ? 1.2 * distance(start, last.to) : 0.48 * distance(start, end);
  const handles = [moved(start, before, reach), moved(end, after, -reach), end];
  return `M${written(inLane(last, 0.5))}L${written(start)}C${handles.map(written).join(' ')}L${written(inLane(next, 0.5))}`;
}

export function* drawBadge(text: string, at: Spot, fill: string, paper: string): Generator<Item> {
  const half = Math.max(6.5, widthOf(text, 9, true) / 2 + 1.5);
  yield { path: rectangle(moved(at, [-half, -6.5]), moved(at, [half, 6.5]), 6.5), fill, stroke: paper, width: 1 };
  yield { text, at, size: 9, fill: paper, isBold: true };
}

export interface Route {
  readonly lines: Item[];
  readonly labels: Item[];
}

function drawLanes(moves: readonly Move[], frame: Frame, stroke: string, paper: string, numbersAll: boolean): Route {
  const stretches = strandsOf(moves).flatMap((strand) => stretchesOf(strand, frame));
  const isNetwork = frame.form === 'node';
  giveLanes(stretches, isNetwork);
  const route: Route = { lines: [], labels: [] };
  for (const [index, stretch] of stretches.entries()) {
    const last = stretches[index - 1];
    const next = stretches[index + 1];
    const stub = (from: number, to: number): string =>
      `M${written(inLane(stretch, from))}L${written(inLane(stretch, to))}`;
    let lead: string;
    if (stretch.isFresh) lead = last?.isCut ? '' : stub(0, 0.5);
    else lead = bend(last, stretch, isNetwork ? 17 : HALF);
    const path = lead + (!stretch.isCut && (next?.isFresh ?? true) ? stub(0.5, 1) : '');
    // The casing shows which of two lines that cross is the later.
    if (path && !isNetwork) route.lines.push({ path, stroke: paper, width: LINE + 3, ends: 'cut' });
    if (path) route.lines.push({ path, stroke, width: LINE });
  }
  const hasLongMoves = moves.some(
    ({ from, at }) => from.length > 1 || (frame.form === 'square' && distance(from[0], at) > 3),
  );
  const comesBack = new Set(moves.map(({ at }) => at.join())).size < moves.length;
  const needsEveryNumber = numbersAll || hasLongMoves;
  const stride = needsEveryNumber || (moves.length <= FEW_MOVES && comesBack) ? 1 : 5;
  const taken = new Set<string>();
  for (const stretch of stretches) {
    const way = wayFrom(stretch.from, stretch.to);
    const place = written(between(stretch.from, stretch.to));
    if (stretch.endsMove && stretch.move.number % stride === 0 && (needsEveryNumber || !taken.has(place))) {
      let share = 0.5;
      if (needsEveryNumber) share = taken.has(`${place} ${way}`) ? 0.4 : 0.66;
      else if (stretch.isFresh && stretch.move.number > 1) share = 0.62;
      route.labels.push(...drawBadge(String(stretch.move.number), inLane(stretch, share), stroke, paper));
      taken.add(place).add(`${place} ${way}`);
    } else route.lines.push({ path: arrowhead(moved(inLane(stretch, 0.5), way, 4), way, 8, 0.52), fill: stroke });
  }
  return route;
}

function drawJumps(moves: readonly Move[], frame: Frame, stroke: string, paper: string): Route {
  const route: Route = { lines: [], labels: [] };
  const times = new Map<string, number>();
  const landings = new Map<string, Move[]>();
  for (const move of moves) if (!landings.get(move.at.join())?.push(move)) landings.set(move.at.join(), [move]);
  // The arcs of a long route that keeps coming back would only hide its numbers.
  const isTangled = moves.length > MANY_JUMPS && moves.length > 1.5 * landings.size;
  for (const move of isTangled ? [] : moves) {
    for (const [index, place] of move.from.entries()) {
      const next = move.from[index + 1] ?? move.at;
      const from = frame.locate(place);
      const to = frame.locate(next);
      const repeats = times.get(`${place} ${next}`) ?? 0;
      times.set(`${place} ${next}`, repeats + 1);
      const bow = Math.min(26, 5 + 0.13 * distance(from, to)) + 7 * Math.min(repeats, 3);
      const handle = moved(between(from, to), rightOf(wayFrom(from, to)), bow);
      const start = moved(from, wayFrom(from, handle), 10);
      const tip = moved(to, wayFrom(to, handle), 11);
      const way = wayFrom(handle, tip);
      route.lines.push({
        path: `M${written(start)}Q${written(handle)} ${written(moved(tip, way, -5))}`,
        stroke,
        width: 1.8,
      });
      route.lines.push({ path: arrowhead(tip, way, 8, 0.42), fill: stroke });
    }
  }
  for (const landing of landings.values()) {
    const numbers = landing.map(({ number }) => number);
    // The first stand along the foot of the cell, and further ones along its head.
    const atFoot = Math.max(3, Math.min(5, numbers.length >> 1));
    for (const [row, some] of [numbers.slice(0, atFoot), numbers.slice(atFoot)].entries()) {
      const at = moved(frame.locate(landing[0].at), [0, row === 0 ? 14 : -14], frame.room / 20);
      const text = some.length > 5 ? `${some.slice(0, 4)}…` : some.join();
      if (text) route.labels.push(fitted(text, at, 37, { size: 10.5, fill: stroke, isBold: true, halo: paper }));
    }
  }
  return route;
}

/** At the foot of each cell in which the walker waits, the numbers of those moves. */
function drawWaits(moves: readonly Move[], frame: Frame, fill: string, paper: string): Item[] {
  return new Places(moves.filter(isWait)).all.map((waits) => {
    const numbers = marksOf(waits, 'move').map(({ number }) => number);
    const at = moved(frame.locate(waits[0].at), [0, 13.5], frame.room / 20);
    return fitted(`wait ${numbers}`, at, 37, { size: 9.5, fill, isBold: true, halo: paper });
  });
}

export function drawRoute({ marks }: Picture, frame: Frame, { theme, colours }: Cast): Route {
  const moves = marksOf(marks, 'move').filter(({ from }) => from.length > 0);
  if (moves.length === 0) return { lines: [], labels: [] };
  const stroke = colours.length > 0 ? theme.ink : theme.answer;
  const places = new Places(marks.filter(({ shape }) => shape !== 'end' && shape !== 'move'));
  const isClear = ([row, column]: Place, to: Place): boolean => {
    pace();
    const [down, across] = [to[0] - row, to[1] - column];
    const count = Math.max(Math.abs(down), Math.abs(across)) / 2;
    if (frame.form === 'hexagon') return count === 1;
    const passed = Array.from({ length: count - 1 }, (_, step) => [
      row + (down * (step + 1)) / count,
      column + (across * (step + 1)) / count,
    ]);
    return (
      count > 0 && passed.every((at) => at.every((coordinate) => coordinate % 2 === 1) && places.at(at).length === 0)
    );
  };
  const going = moves.filter((move) => !isWait(move));
  const flows =
    (frame.form !== 'square' && frame.form !== 'hexagon') ||
    going.every(({ from, at }) => from.every((place, index) => isClear(place, from[index + 1] ?? at)));
  // The numbers of a piece's moves mean nothing without those of the walker's.
  const numbersAll = marks.some(({ shape }) => shape === 'piece-move');
  const { lines, labels } = flows
    ? drawLanes(moves, frame, stroke, theme.paper, numbersAll)
    : drawJumps(going, frame, stroke, theme.paper);
  return { lines, labels: labels.concat(drawWaits(moves, frame, stroke, theme.paper)) };
}
