// What lies under the figures and the answer: tints, the lines of the board, and a network's edges.
import { pace } from '../../base/pace.ts';
import { endsOf, type Mark, type MarkOf, marksOf, type Picture, type Place, Places } from '../picture.ts';
import type { Cast } from './cast.ts';
import {
  arrowhead,
  between,
  CELL,
  circle,
  HALF,
  type Item,
  line,
  moved,
  type Paint,
  painted,
  polygon,
  rectangle,
  rightOf,
  type Spot,
  square,
  wayFrom,
  written,
} from './drawing.ts';
import type { Frame } from './frame.ts';
import { fitted } from './lettering.ts';
import { themeFor } from './looks.ts';

const HEAVY = 3.2;
const DOT = 2.6;
/** One for each colour of edge. The third is hollow. */
const PATTERNS: readonly Paint[] = [
  { width: 5 },
  { width: 5, dash: [6, 3], ends: 'cut' },
  { width: 6.5 },
  { width: 5, dash: [0.01, 7] },
];
const HOLLOW = 2;
/** How far the middle of each line of a hole's hatching is from that of the hole, across and down. */
const HATCHING = [-15, -10, -5, 0, 5, 10, 15];

export function* drawTints({ marks }: Picture, frame: Frame, cast: Cast): Generator<Item> {
  const { theme } = cast;
  const isTriangular = frame.form === 'upward' || frame.form === 'downward';
  const tintOf = (mark: Mark): string | undefined => {
    const isCell = frame.form === 'square' ? mark.at[0] % 2 === 1 && mark.at[1] % 2 === 1 : frame.form !== 'node';
    if (mark.shape === 'end')
      return isCell && !isTriangular && frame.form !== 'free'
        ? theme[mark.text === 'S' ? 'start' : 'finish'].pale
        : undefined;
    if (mark.shape === 'colour') return isTriangular ? cast.hue(mark.name).pale : undefined;
    if (mark.shape === 'tint') return cast.hue(mark.name).pale;
    if (mark.shape === 'block' && !mark.isHole)
      return { white: theme.paper, grey: theme.grey, black: theme.ink }[mark.tone];
    if (mark.shape === 'shade') return themeFor(mark, theme).shade;
    return mark.shape === 'light' ? theme.light : undefined;
  };
  // Cells of one tint are one path, so that no seam shows between them.
  const tints = new Map<string, string[]>();
  for (const mark of marks) {
    const fill = tintOf(mark);
    if (!fill) continue;
    const isBetweenCells = frame.form === 'square' && (mark.at[0] & mark.at[1] & 1) === 0;
    const outline = isBetweenCells ? square(frame.locate(mark.at), HALF / 3) : frame.outline(mark.at);
    if (!tints.get(fill)?.push(outline)) tints.set(fill, [outline]);
  }
  for (const [fill, paths] of tints) yield* painted(paths, { fill });
}

function* gridLines({ rows, columns }: Picture): Generator<string> {
  for (let row = 1; row < rows; row++) yield `M0 ${row * CELL}H${columns * CELL}`;
  for (let column = 1; column < columns; column++) yield `M${column * CELL} 0V${rows * CELL}`;
}

function* middleLines({ rows, columns }: Picture): Generator<string> {
  for (let row = 0; row < rows; row++) yield `M${HALF} ${row * CELL + HALF}H${columns * CELL - HALF}`;
  for (let column = 0; column < columns; column++) yield `M${column * CELL + HALF} ${HALF}V${rows * CELL - HALF}`;
}

function* dots({ rows, columns }: Picture): Generator<string> {
  for (let row = 0; row <= rows; row++)
    for (let column = 0; column <= columns; column++) yield circle([column * CELL, row * CELL], DOT);
}

/** Each row of dots as one line with dashes of no length, which is far quicker to make again after every stroke. */
function* drawLiveDots({ rows, columns }: Picture, stroke: string): Generator<Item> {
  const lines = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}H${columns * CELL + 1}`);
  yield* painted(lines, { stroke, width: 2 * DOT, dash: [0.01, CELL - 0.01] });
}

function* walls(picture: Picture, frame: Frame): Generator<string> {
  for (const wall of picture.walls?.() ?? []) yield frame.trace(wall);
}

function* middles(picture: Picture, frame: Frame): Generator<string> {
  for (const at of picture.middles?.() ?? []) yield `M${written(frame.locate(at))}h0.01`;
}

function* sidesOf(frame: Frame): Generator<{ ends: [Spot, Spot]; at: Place; label?: string }> {
  for (const { facet, at } of frame.spots.values()) {
    pace();
    const corners = facet ? frame.cornersOf(facet) : [];
    for (const [side, corner] of corners.entries())
      yield { ends: [corner, corners[(side + 1) % 3]], at, label: facet?.joins[side] };
  }
}

/** The sides that only one triangle has. */
function rimOf(frame: Frame): Iterable<string> {
  const rim = new Map<string, string>();
  for (const { ends } of sidesOf(frame)) {
    // The shift keeps round figures away from where rounding tips.
    const key = between(...ends)
      .map((value) => Math.round(value + 0.123))
      .join();
    if (!rim.delete(key)) rim.set(key, line(...ends));
  }
  return rim.values();
}

/** Two sides that are glued together have the same label. */
export function* drawJoins(frame: Frame, { theme }: Cast): Generator<Item> {
  for (const { ends, at, label } of sidesOf(frame)) {
    const middle = between(...ends);
    if (label)
      yield {
        text: label,
        at: moved(middle, wayFrom(frame.locate(at), middle), 7),
        size: 10,
        fill: theme.ink,
        halo: theme.paper,
      };
  }
}

function* drawLinks(links: readonly MarkOf<'link'>[], frame: Frame, cast: Cast): Generator<Item> {
  const { theme, colours } = cast;
  const ends = ({ at, to }: MarkOf<'link'>): [Spot, Spot] => [frame.locate(at), frame.locate(to)];
  const isLabelled = colours.length > PATTERNS.length;
  for (const [rank, colour] of [undefined, ...colours].entries()) {
    const ofColour = links.filter((link) => link.colour === colour);
    const paths = ofColour.map((link) => line(...ends(link)));
    const stroke = colour ? cast.hue(colour).strong : theme.ink;
    yield* painted(paths, { stroke, ...(colour ? PATTERNS[(rank - 1) % PATTERNS.length] : { width: 2.2 }) });
    if ((rank - 1) % PATTERNS.length === HOLLOW) yield* painted(paths, { stroke: theme.paper, width: 2.2 });
    for (const link of ofColour) {
      const middle = between(...ends(link));
      const way = wayFrom(...ends(link));
      const length = colour ? 15 : 11;
      if (link.isOneWay) yield { path: arrowhead(moved(middle, way, length / 2), way, length), fill: stroke };
      if (colour && isLabelled)
        yield fitted(colour, moved(middle, rightOf(way), -10), 36, { size: 10, fill: theme.ink, halo: theme.paper });
    }
  }
}

/** Holes are hatched, and have a rim as the board does. */
function* drawHoles({ marks }: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const holes = marksOf(marks, 'block').filter(({ isHole }) => isHole);
  const hatching = holes.flatMap(({ at }) =>
    HATCHING.map((shift) => {
      const middle = moved(frame.locate(at), [shift, shift]);
      const reach = HALF - Math.abs(shift);
      return line(moved(middle, [-reach, reach]), moved(middle, [reach, -reach]));
    }),
  );
  const rim = new Map<string, Place>();
  for (const { at } of holes) {
    const sides = [-1, 1].flatMap((shift): Place[] => [
      [at[0] + shift, at[1]],
      [at[0], at[1] + shift],
    ]);
    for (const side of sides) if (!rim.delete(String(side))) rim.set(String(side), side);
  }
  const lines = [...rim.values()].map((at) => line(...endsOf(at, false).map((end) => frame.locate(end))));
  yield* painted(hatching, { stroke: theme.grid, width: 1.2, ends: 'cut' });
  yield* painted(lines, { stroke: theme.ink, width: HEAVY, ends: 'square' });
}

function drawPointer([row, column]: Place, frame: Frame, fill: string): Item {
  const way: Spot = column <= 0 ? [1, 0] : [0, 1];
  return { path: arrowhead(moved(frame.locate([row, column]), way, -5), way, 13, 0.55), fill };
}

export function* drawLines(picture: Picture, frame: Frame, cast: Cast): Generator<Item> {
  const { theme } = cast;
  const { marks, ground, isDotted } = picture;
  const heavy: Paint = { stroke: theme.ink, width: HEAVY, ends: 'square' };
  if (picture.isOpen) yield* painted(middleLines(picture), { stroke: theme.grey, width: 1, ends: 'cut' });
  else if (ground === 'squares') {
    yield* painted(gridLines(picture), {
      stroke: theme.grid,
      width: 1,
      ends: 'cut',
      dash: isDotted ? [4, 4] : undefined,
    });
    yield { path: rectangle([0, 0], [picture.columns * CELL, picture.rows * CELL]), ...heavy };
  }
  if (ground === 'dots')
    yield* picture.isLive ? drawLiveDots(picture, theme.ink) : painted(dots(picture), { fill: theme.ink });
  if (frame.form !== 'node') {
    const outlines = Array.from(frame.spots.values(), ({ at }) => frame.outline(at));
    yield* painted(
      outlines,
      frame.form === 'hexagon' ? { stroke: theme.ink, width: 1.4 } : { stroke: theme.grid, width: 1 },
    );
    yield* painted(rimOf(frame), { stroke: theme.ink, width: 2.2 });
  }
  yield* drawHoles(picture, frame, cast);
  yield* painted(middles(picture, frame), { stroke: theme.grid, width: 3.6 });
  yield* painted(walls(picture, frame), frame.form === 'free' ? { ...heavy, ends: undefined } : heavy);
  const borders = marksOf(marks, 'border').map(({ at }) => line(...endsOf(at, false).map((end) => frame.locate(end))));
  yield* painted(borders, heavy);
  const clearCells = marksOf(marks, 'block').filter(({ tone }) => tone === 'white');
  yield* painted(
    clearCells.map(({ at }) => frame.outline(at)),
    { ...heavy, width: 2.6 },
  );
  yield* drawLinks(marksOf(marks, 'link'), frame, cast);
  for (const { at } of marksOf(marks, 'pointer')) yield drawPointer(at, frame, theme.quiet);
}

const CLUE_SHAPES = new Set(['text', 'circle', 'pearl']);
const DIAMOND: readonly Spot[] = [
  [-15, 0],
  [0, -15],
  [15, 0],
  [0, 15],
];

/** A dashed rim makes a highlight plain without colour too. */
export function* drawHighlights({ marks }: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const highlights = marksOf(marks, 'highlight').filter(({ role }) => !role);
  const isCell = ({ at }: Mark): boolean => frame.form !== 'square' || (at[0] & at[1] & 1) === 1;
  const others = highlights.filter((mark) => !isCell(mark));
  const clues = new Places(others.length > 0 ? marks.filter(({ shape }) => CLUE_SHAPES.has(shape)) : []);
  // A clue on a side or a corner would hide a diamond.
  const small = others.map(({ at }) =>
    clues.at(at).length > 0
      ? circle(frame.locate(at), 15)
      : polygon(DIAMOND.map((way) => moved(frame.locate(at), way))),
  );
  const cells = highlights.filter(isCell).map(({ at }) => frame.outline(at));
  const { strong } = theme.attention;
  for (const paths of [cells, small]) {
    yield* painted(paths, { fill: strong, opacity: 0.2 });
    yield* painted(paths, { stroke: strong, width: paths === cells ? 2.4 : 1.6, dash: [4, 3], ends: 'cut' });
  }
}
