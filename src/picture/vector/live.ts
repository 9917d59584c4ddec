// Marks that only a board in play has.
import { firstCell, hasShape, type Mark, marksOf, type Picture, type Place, Places, shadedPlaces } from '../picture.ts';
import type { Cast } from './cast.ts';
import { Cell } from './cell.ts';
import { arrowhead, between, circle, type Item, line, moved, painted, type Spot, wayAt } from './drawing.ts';
import { drawCell } from './figures.ts';
import type { Frame } from './frame.ts';
import { groupedByLook, themeFor } from './looks.ts';

const CROSS = 4;
/** The width of the square that holds the candidates of a cell. */
const CANDIDATE_ROOM = 33;

/** A dot makes way for whatever else is in its cell. */
function* drawDots({ marks }: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const dots = marksOf(marks, 'dot');
  if (dots.length === 0) return;
  const others = new Places(marks.filter(({ shape }) => !['dot', 'light', 'highlight', 'cell-colour'].includes(shape)));
  for (const alike of groupedByLook(dots)) {
    const paths = alike.map(({ at }) => circle(moved(frame.locate(at), [14, 14], Number(others.at(at).length > 0)), 3));
    const colour = themeFor(alike[0], theme).start.strong;
    yield* painted(paths, alike[0].trial ? { stroke: colour, width: 1.8 } : { fill: colour });
  }
}

function* drawCrosses({ marks }: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  if (!hasShape(marks, 'cross')) return;
  const shaded = shadedPlaces(marks);
  const strokesAt = ({ at }: Mark): string[] =>
    [-1, 1].map((slope) =>
      line(moved(frame.locate(at), [-CROSS, -slope * CROSS]), moved(frame.locate(at), [CROSS, slope * CROSS])),
    );
  for (const alike of groupedByLook(marksOf(marks, 'cross'))) {
    const { pale, strong } = themeFor(alike[0], theme).start;
    for (const isOnShading of [false, true]) {
      const crosses = alike.filter(({ at }) => shaded.has(String(at)) === isOnShading).flatMap(strokesAt);
      yield* painted(crosses, { stroke: isOnShading ? pale : strong, width: 1.6 });
    }
  }
}

/** Each digit has its own place in a square of three by three. Longer numbers follow one another. */
function* drawCandidates({ marks }: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  if (!hasShape(marks, 'candidates')) return;
  const cageClues = new Set(marksOf(marks, 'cage').map(({ cells }) => String(firstCell(cells))));
  const shaded = shadedPlaces(marks);
  for (const { at, texts, trial } of marksOf(marks, 'candidates')) {
    const fill = shaded.has(String(at)) ? theme.paper : themeFor({ trial }, theme).answer;
    const areDigits = texts.every((text) => /^[1-9]$/.test(text));
    const across = areDigits ? 3 : Math.max(2, Math.ceil(Math.sqrt(texts.length)));
    const isCrowded = cageClues.has(String(at));
    const pitch = ((isCrowded ? 0.7 : 1) * CANDIDATE_ROOM) / across;
    const middle = moved(frame.locate(at), [1, 4], Number(isCrowded));
    for (const [index, text] of texts.entries()) {
      const rank = areDigits ? Number(text) - 1 : index;
      const offset: Spot = [(rank % across) - (across - 1) / 2, Math.floor(rank / across) - (across - 1) / 2];
      yield { text, at: moved(middle, offset, pitch), size: (areDigits ? 1 : 0.7) * pitch, fill };
    }
  }
}

export function* drawNotes(picture: Picture, frame: Frame, cast: Cast): Generator<Item> {
  const { marks } = picture;
  const { theme } = cast;
  yield* drawCandidates(picture, frame, cast);
  yield* drawCrosses(picture, frame, cast);
  yield* drawDots(picture, frame, cast);
  for (const { at, share } of marksOf(marks, 'trap'))
    yield { path: frame.outline(at), fill: theme.hues.p.strong, opacity: 0.14 + 0.36 * share };
}

function* drawCornerColours(at: Place, colours: readonly string[], frame: Frame, { theme }: Cast): Generator<Item> {
  const facet = frame.spots.get(at.join())?.facet;
  for (const [corner, spot] of (facet ? frame.cornersOf(facet) : []).entries()) {
    const name = colours[corner];
    const middle = between(spot, frame.locate(at), 0.25);
    yield { path: circle(middle, 8), fill: theme.hues[name].strong, stroke: theme.paper, width: 1.5 };
    yield { text: name.toUpperCase(), at: middle, size: 10, fill: theme.paper, isBold: true };
  }
}

export function* drawWalkers({ marks }: Picture, frame: Frame, cast: Cast): Generator<Item> {
  const { theme } = cast;
  const radius = hasShape(marks, 'box') ? 12.5 : Math.max(14, frame.room - 3);
  const offers = [...new Set(marksOf(marks, 'offer').map(({ at }) => circle(frame.locate(at), radius)))];
  yield* painted(offers, { fill: theme.start.strong, opacity: 0.16 });
  yield* painted(offers, { stroke: theme.start.strong, width: 2, dash: [3, 4] });
  for (const { at, degrees, figures = [], corners } of marksOf(marks, 'walker')) {
    const middle = frame.locate(at);
    yield { path: circle(middle, radius), stroke: theme.paper, width: 6 };
    yield { path: circle(middle, radius), stroke: theme.answer, width: 3.4 };
    if (degrees !== undefined)
      yield { path: arrowhead(moved(middle, wayAt(degrees), radius + 8), wayAt(degrees), 8, 0.75), fill: theme.answer };
    if (corners) yield* drawCornerColours(at, corners, frame, cast);
    if (figures.length > 0)
      yield* drawCell(
        new Cell(
          figures.map((figure) => ({ ...figure, at })),
          frame,
          cast,
          false,
        ),
      );
  }
}
