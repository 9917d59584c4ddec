import { pace } from '../../base/pace.ts';
import { endsOf, hasShape, type Mark, marksOf, type Picture, Places, shadedPlaces } from '../picture.ts';
import { drawCages } from './cages.ts';
import { Cast } from './cast.ts';
import { Cell } from './cell.ts';
import { drawCircuit } from './circuit.ts';
import { drawClueLines } from './clue-lines.ts';
import { drawCutout } from './cutout.ts';
import {
  CELL,
  type Drawing,
  HALF,
  type Item,
  line,
  moved,
  painted,
  rectangle,
  rightOf,
  type Spot,
  wayAt,
  wayFrom,
} from './drawing.ts';
import { drawReasons, drawResults } from './emphasis.ts';
import { drawCell } from './figures.ts';
import { Frame } from './frame.ts';
import { drawHighlights, drawJoins, drawLines, drawTints } from './ground.ts';
import { drawNotes, drawWalkers } from './live.ts';
import { drawCellColours, drawNoteLines, groupedByLook, paintOfLine, withDimmed } from './looks.ts';
import { drawEnds } from './maze-figures.ts';

import { drawPieceMoves } from './pieces.ts';
import { drawRoute } from './routes.ts';
import type { Theme } from './theme.ts';

const LOOP = 4.6;
/** The pale edge that sets a line off from shading. */
const CASING = 2;
/** From the middle of a double line to that of each of its two. */
const DOUBLE_GAP = 5;
const VEIL = 0.45;
/** Marks that are drawn with others of their kind, and not cell by cell. */
const SPREAD = new Set([
  'border',
  'step',
  'leg',
  'edge',
  'slant',
  'cage',
  'clue-line',
  'link',
  'move',
  'piece-move',
  'wire',
  'box',
  'terminal',
  'light',
  'highlight',
  'cross',
  'dot',
  'candidates',
  'cell-colour',
  'note-line',
  'offer',
  'walker',
  'trap',
]);

function* answerLines(marks: readonly Mark[], frame: Frame): Generator<string> {
  for (const mark of marks) {
    if (mark.shape === 'slant') {
      const way: Spot = [HALF, mark.rises ? -HALF : HALF];
      yield line(moved(frame.locate(mark.at), way, -1), moved(frame.locate(mark.at), way));
    }
    if (mark.shape === 'leg') yield* mark.lines.map((part) => frame.trace(part));
    if (mark.shape !== 'step' && mark.shape !== 'edge') continue;
    const [from, to] = endsOf(mark.at, mark.shape === 'step').map((end) => frame.locate(end));
    const aside = rightOf(wayFrom(from, to));
    for (const shift of mark.shape === 'step' && mark.isDouble ? [-DOUBLE_GAP, DOUBLE_GAP] : [0])
      yield line(moved(from, aside, shift), moved(to, aside, shift));
  }
}

const hasLines = (marks: readonly Mark[]): boolean =>
  (['slant', 'leg', 'step', 'edge'] as const).some((shape) => hasShape(marks, shape));

/** The lines that run through a shaded cell or along it. */
function linesOnShading(marks: readonly Mark[]): Mark[] {
  if (!hasShape(marks, 'shade') || !hasLines(marks)) return [];
  const shaded = shadedPlaces(marks);
  return marks.filter(({ shape, at }) => {
    if (shape === 'slant') return shaded.has(String(at));
    return (shape === 'step' || shape === 'edge') && endsOf(at, true).some((cell) => shaded.has(String(cell)));
  });
}

function* drawTracks({ marks }: Picture, frame: Frame, { theme }: Cast): Generator<Item> {
  const paths = marksOf(marks, 'track').map(({ at, degrees }) => {
    const [from, to] = degrees.map((angle) => moved(frame.locate(at), wayAt(angle), HALF - 0.5));
    return line(from, frame.locate(at), to);
  });
  const isPath = frame.form === 'tile' || marksOf(marks, 'track')[0]?.isPath;
  const paint = isPath ? { stroke: theme.answer, width: 7 } : { stroke: theme.grey, width: 18 };
  yield* painted(paths, { ...paint, ends: 'cut' });
}

/** In the frame's own positions, from the bottom layer to the top. */
export function* boardItems(picture: Picture, frame: Frame, cast: Cast): Generator<Item> {
  const { marks } = picture;
  const route = drawRoute(picture, frame, cast);
  const pieceMoves = drawPieceMoves(picture, frame, cast.theme);
  if (picture.band) {
    const ends = frame.form === 'square' ? 'square' : undefined;
    yield* painted(answerLines(marks, frame), { stroke: cast.theme.reason, width: picture.band * CELL, ends });
  }
  yield* drawTints(picture, frame, cast);
  yield* drawCellColours(picture, frame, cast.theme);
  yield* drawReasons(picture, frame, cast);
  yield* withDimmed(picture, 'clue-line', cast.theme.paper, (part) => drawClueLines(part, frame, cast.theme));
  yield* drawLines(picture, frame, cast);
  yield* withDimmed(picture, 'cage', cast.theme.paper, (part) => drawCages(part, frame, cast.theme));
  yield* drawCircuit(picture, frame, cast);
  for (const { colours } of marksOf(marks, 'cutout')) yield* drawCutout(colours, cast);
  yield* drawTracks(picture, frame, cast);
  if (route.lines.length === 0 || picture.isLive) yield* drawHighlights(picture, frame, cast);
  yield* drawResults(picture, frame, cast);
  yield* drawNoteLines(picture, frame, cast.theme);
  yield* painted(answerLines(linesOnShading(marks), frame), { stroke: cast.theme.paper, width: LOOP + 2 * CASING });
  for (const alike of picture.isLive && hasLines(marks) ? groupedByLook(marks) : [marks])
    yield* painted(answerLines(alike, frame), paintOfLine(alike[0] ?? {}, LOOP, cast.theme));
  const places = new Places(marks.filter(({ shape }) => !SPREAD.has(shape))).all;
  const steps = places.length > 2 ? marksOf(marks, 'step') : [];
  const crossed = new Set(steps.flatMap(({ at }) => endsOf(at, true).map(String)));
  const cellOf = (marksHere: readonly Mark[]): Cell =>
    new Cell(marksHere, frame, cast, crossed.size > 0 && crossed.has(String(marksHere[0].at)));
  if (picture.isLive) yield* route.lines;
  for (const marksHere of places) {
    pace();
    yield* drawCell(cellOf(marksHere));
  }
  if (route.lines.length > 0 && !picture.isLive) {
    // The board steps back, so that the route can be followed over it.
    yield { path: rectangle(frame.least, frame.most), fill: cast.theme.paper, opacity: VEIL };
    yield* drawHighlights(picture, frame, cast);
    yield* pieceMoves.lines;
    yield* route.lines;
  }
  yield* drawJoins(frame, cast);
  for (const marksHere of hasShape(marks, 'end') ? places : [])
    if (marksHere.some(({ shape }) => shape === 'end')) yield* drawEnds(cellOf(marksHere));
  yield* pieceMoves.labels;
  yield* route.labels;
  yield* drawNotes(picture, frame, cast);
  yield* drawWalkers(picture, frame, cast);
}

/** The board alone, without what lies beside it or its notes. */
export function drawBoard(picture: Picture, theme: Theme): Drawing {
  const frame = new Frame(picture);
  const [width, height] = moved(frame.most, frame.least, -1);
  const items = boardItems(picture, frame, new Cast(picture.marks, theme));
  return { width, height, items: [{ at: moved([0, 0], frame.least, -1), items }] };
}
