// What stands in one cell of a maze.
import type { MarkOf } from '../picture.ts';
import { CENTRAL, type Cell } from './cell.ts';
import {
  arrow,
  arrowhead,
  circle,
  cornersAround,
  type Item,
  line,
  moved,
  polygon,
  rightOf,
  type Spot,
  square,
  wayAt,
} from './drawing.ts';
import { fitted } from './lettering.ts';
import { drawPiece } from './pieces.ts';
import { drawTag } from './tags.ts';

/** On a square of three by three, in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];
const MOST_SYMBOLS_DRAWN = 9;
/** For the tags of a cell whose middle is taken. The start and the finish have the top left. */
const TAG_CORNERS: readonly Spot[] = [
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
];

/** A piece leaves the middle to whatever else is there. */
export function* drawPieces(cell: Cell): Generator<Item> {
  const pieces = cell.marks.filter((mark) => mark.shape === 'piece');
  if (pieces.length === 0) return;
  const isAlone = cell.marks.filter(({ shape }) => CENTRAL.has(shape)).length === 1 && !cell.words;
  for (const [index, piece] of pieces.entries()) {
    const middle = isAlone ? cell.middle : cell.near(11 - 11 * (index % 3), 11);
    yield* drawPiece(piece, middle, cell.scale * (isAlone ? 1 : 0.6), cell.cast.theme);
  }
}

export function* drawTags(cell: Cell): Generator<Item> {
  const { theme } = cell.cast;
  const tint = cell.find('tint');
  if (tint) yield fitted(tint.name, cell.near(13.5, 13), 12, { size: 10, fill: cell.ink, isBold: true });
  const tags = cell.marks.filter((mark) => mark.shape === 'tag');
  const isNode = cell.frame.form === 'node';
  if (tags.length === 1 && !cell.isTaken && !cell.find('end')) {
    if (isNode) yield { path: circle(cell.middle, 12), fill: theme.paper, stroke: theme.ink, width: 1.6 };
    yield* drawTag(tags[0], cell.middle, isNode ? 1.1 : 1.5 * cell.scale, theme);
    return;
  }
  for (const [index, tag] of tags.entries()) {
    const corner = TAG_CORNERS[index % TAG_CORNERS.length];
    // A triangle has no room in its corners, so its letter makes way instead.
    if (cell.isTriangle && index === 0) yield* drawTag(tag, cell.near(9, 0), 0.85, theme);
    else yield* drawTag(tag, moved(cell.middle, corner, isNode ? 13 : 12 * cell.scale), 0.95, theme);
  }
}

export function* drawNode(cell: Cell): Generator<Item> {
  const { ink, paper } = cell.cast.theme;
  if (cell.frame.form !== 'node' || !cell.find('spot')) return;
  yield cell.isTaken
    ? { path: circle(cell.middle, 12), fill: paper, stroke: ink, width: 1.6 }
    : { path: circle(cell.middle, 4.6), fill: cell.cast.colours.length > 0 ? paper : ink, stroke: ink, width: 1.6 };
}

/** A bridge from side to side, over a way from top to bottom. */
export function* drawCrossing(cell: Cell): Generator<Item> {
  const corners = [-1, 1].flatMap((down) =>
    [-1, 1].map((across) => square(cell.near(14.5 * across, 14.5 * down), 5.5)),
  );
  const rails = [-9, 9].map((down) => line(cell.near(-20, down), cell.near(20, down)));
  yield { path: corners.join(''), fill: cell.cast.theme.grid };
  yield { path: rails.join(''), stroke: cell.ink, width: 1.8, ends: 'cut' };
}

export function* drawArrows(cell: Cell, degrees: readonly number[]): Generator<Item> {
  const { middle, scale, ink } = cell;
  const { theme } = cell.cast;
  const colour = cell.find('colour');
  const fill = colour && ink === theme.ink ? cell.cast.hue(colour.name).strong : ink;
  const isAlone = degrees.length === 1 && !cell.words && !cell.find('splitter');
  const plainArrow = isAlone ? [2.8, 10] : [2.4, degrees.length > 4 ? 6.5 : 8];
  const [width, head] = colour ? [5, 12] : plainArrow;
  const path = degrees.map((angle) => {
    const reachAmongOthers = angle % 90 === 0 ? 17.5 : 20;
    const reach = scale * (isAlone ? 14 : reachAmongOthers);
    return arrow(
      moved(middle, wayAt(angle), isAlone ? -reach : -width / 2),
      moved(middle, wayAt(angle), reach),
      width,
      head * scale,
    );
  });
  yield { path: path.join(''), stroke: cell.behind, width: 2 };
  yield { path: path.join(''), fill };
  if (cell.find('splitter'))
    yield { path: polygon(cornersAround(middle, 4, [8])), fill: theme.hues.y.pale, stroke: ink, width: 1.8 };
  else if (cell.words) yield { path: circle(middle, 7.5), fill: theme.hues.y.pale, stroke: ink, width: 1.3 };
}

/** A colour is always named too. */
export function* drawColourName(cell: Cell): Generator<Item> {
  const { name } = cell.find('colour') ?? {};
  if (name === undefined) return;
  const { theme } = cell.cast;
  const lettering = { size: 12, fill: cell.ink, isBold: true };
  const arrows = cell.find('arrows');
  if (arrows || (cell.words && !cell.isTriangle)) {
    // The corner that a diagonal arrow leaves free.
    const isFalling = arrows?.degrees.some((angle) => angle % 180 === 135);
    yield fitted(name, cell.near(isFalling ? -13 : 13, 13), 12, { ...lettering, size: 10 });
  } else if (cell.isTriangle) {
    yield fitted(name.toUpperCase(), cell.near(cell.words || cell.find('tag') ? -9 : 0, 0), 16, {
      ...lettering,
      size: 13,
      halo: cell.cast.hue(name).pale,
    });
  } else {
    const { pale, strong } = cell.cast.hue(name);
    const isOnPaper = cell.behind === theme.paper;
    yield {
      path: circle(cell.middle, 10 * cell.scale),
      fill: isOnPaper ? pale : cell.behind,
      stroke: isOnPaper ? strong : cell.ink,
      width: 2,
    };
    yield fitted(name, cell.middle, 15, lettering);
  }
}

export function* drawSymbols(cell: Cell, names: readonly string[]): Generator<Item> {
  const shown = names.length > MOST_SYMBOLS_DRAWN ? [...names.slice(0, MOST_SYMBOLS_DRAWN - 1), '…'] : names;
  const across = Math.ceil(Math.sqrt(shown.length));
  const down = Math.ceil(shown.length / across);
  const pitch = across === 1 ? 28 : 34 / across;
  for (const [index, name] of shown.entries()) {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, shown.length - row * across);
    const at = cell.near(pitch * ((index % across) - (inRow - 1) / 2), pitch * (row - (down - 1) / 2));
    const symbol = cell.cast.symbol(name);
    const size = pitch * cell.scale;
    if (!symbol)
      yield fitted(name, at, across === 1 ? 34 : size, { size: 0.8 * size, fill: cell.ink, halo: cell.behind });
    else
      yield {
        path: symbol.outline(at, 0.35 * size),
        fill: symbol.hue[symbol.rank % 2 === 0 ? 'pale' : 'strong'],
        stroke: cell.ink,
        width: across > 2 ? 0.8 : 1.1,
      };
  }
}

export function* drawEmblem(cell: Cell, name: string): Generator<Item> {
  const symbol = cell.cast.symbol(name);
  const paint = { stroke: cell.ink, width: 1.5 };
  if (symbol) {
    yield { path: symbol.outline(cell.middle, 14), fill: symbol.hue.pale, ...paint };
    return;
  }
  yield { path: square(cell.middle, 14, 6), ...paint, dash: name === '?' ? [3, 3] : undefined, ends: 'cut' };
  const isAside = cell.words !== '';
  if (!isAside || name !== '?')
    yield fitted(name, isAside ? cell.near(13, 13) : cell.middle, 20, {
      size: isAside ? 10 : 17,
      fill: cell.ink,
      halo: cell.behind,
    });
}

export function* drawPips(cell: Cell, count: number): Generator<Item> {
  const places = PIPS[count - 1];
  yield { path: square(cell.middle, 11.5, 4), fill: cell.behind, stroke: cell.ink, width: 1.3 };
  if (!places) yield { text: String(count), at: cell.middle, size: 15, fill: cell.ink };
  const dots = [...(places ?? '')].map((place) =>
    circle(cell.near(6 * ((Number(place) % 3) - 1), 6 * (Math.floor(Number(place) / 3) - 1)), 2.2),
  );
  if (places) yield { path: dots.join(''), fill: cell.ink };
}

/** Further axes in one direction stand side by side, hollow and with their rank beyond the second. */
export function* drawStairs(cell: Cell, { direction, rank }: MarkOf<'stairs'>): Generator<Item> {
  const way = wayAt(90 * direction);
  const tip = moved(moved(cell.middle, way, 16), rightOf(way), [0, 10, -10][rank % 3]);
  yield {
    path: arrowhead(tip, way, 6.5, 0.6),
    fill: rank === 0 ? cell.ink : cell.behind,
    stroke: cell.ink,
    width: 1,
  };
  if (rank > 1) yield { text: String(rank + 1), at: moved(tip, way, -11), size: 6, fill: cell.ink };
}

/** The start is round and the finish square. They take the middle if it is free, and else the upper corners. */
export function* drawEnds(cell: Cell): Generator<Item> {
  const { theme } = cell.cast;
  const ends = cell.marks.filter((mark) => mark.shape === 'end');
  const isOwnName = ends.length === 1 && cell.find('spot')?.name === ends[0].text;
  const isAside = (cell.isTaken && !isOwnName) || ends.length > 1;
  for (const [index, { text }] of ends.entries()) {
    const reachOffSquares = cell.frame.form === 'node' ? 17 : 12;
    const radius = isAside ? 6.5 : 12;
    const reach = cell.frame.form === 'square' ? 13.5 : reachOffSquares;
    const at = isAside ? cell.near(index === 0 ? -reach : reach, -reach) : cell.middle;
    const fill = theme[text === 'S' ? 'start' : 'finish'].strong;
    yield {
      path: text === 'S' ? circle(at, radius + 0.6) : square(at, radius, radius / 4),
      fill,
      stroke: theme.paper,
      width: 1,
    };
    yield { text, at, size: 1.35 * radius, fill: theme.paper, isBold: true };
  }
}
