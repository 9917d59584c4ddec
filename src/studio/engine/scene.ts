// A picture as the page gets it: paths and text, and where a pointer or the keyboard can be.

import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import type { Gesture, Stroke, Typing } from '../../core/play/game.ts';
import { numberingOf } from '../../picture/numbering.ts';
import { type Figure, type Mark, marksOf, type Numbering, type Picture } from '../../picture/picture.ts';
import { boardItems } from '../../picture/vector/board.ts';
import { Cast } from '../../picture/vector/cast.ts';
import { between, CELL, distance, type Item, type Path, type Spot, type Text } from '../../picture/vector/drawing.ts';
import { RING_REACH } from '../../picture/vector/emphasis.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { COLOURED } from '../../picture/vector/theme.ts';
import { slicesOf } from './slices.ts';

const MOST_CELLS = 40_000;
/** Beyond 30 by 30 cells, a browser is slow to paint an `svg` again. */
const LARGE_AREA = (31 * CELL) ** 2;
/** A stroke is followed in steps of this length, in which a cell is 40. */
const STRIDE = 5;

export type Box = readonly [x: number, y: number, width: number, height: number];

/** The number of a row or column, from 1, and how far down or across it lies in the drawing. */
export type Tick = readonly [number: number, at: number];

export interface Scene {
  readonly box: Box;
  readonly items: readonly (Path | Text)[];
  /** A large scene has its items in these lists instead, as JSON. */
  readonly slices?: readonly string[];
  /** Where the keyboard's cursor may stand: on these squares or their corners, or else on these spots. */
  readonly stops: Size | readonly Spot[];
  readonly ticks: Readonly<Record<'rows' | 'columns', readonly Tick[]>>;
  /** Floors that lie in one row, each with its gap. */
  readonly panes?: { readonly count: number; readonly width: number; readonly height: number };
  /** The modules of a circuit, by name. */
  readonly modules: readonly (readonly [string, Box])[];
}

/** A gesture as the page makes it, with spots of the drawing for places. */
export type Act =
  | (Omit<Stroke, 'places'> & { readonly spots: readonly Spot[] })
  | Extract<Gesture, { kind: 'choose' }>
  | (Omit<Typing, 'at'> & { readonly at: Spot });

export function requireRoom({ rows, columns }: Size): void {
  if (rows * columns > MOST_CELLS)
    throw new InputError(`the studio takes boards of at most ${MOST_CELLS} cells; the command line takes larger ones`);
}

const boxOf = (from: Spot, to: Spot): Box => [...from, to[0] - from[0], to[1] - from[1]];

/** Where lines are drawn on the rim, the ring that a hint puts round one needs room outside it. */
function wholeBox({ ground, rows, columns }: Picture, frame: Frame): Box {
  if (ground !== 'dots') return boxOf(frame.least, frame.most);
  const [left, top] = frame.locate([0, 0]);
  const [right, bottom] = frame.locate([2 * rows, 2 * columns]);
  return boxOf(
    [Math.min(frame.least[0], left - RING_REACH), Math.min(frame.least[1], top - RING_REACH)],
    [Math.max(frame.most[0], right + RING_REACH), Math.max(frame.most[1], bottom + RING_REACH)],
  );
}

const ticksOf = (lines: Numbering['rows'], frame: Frame, axis: 0 | 1): Tick[] =>
  lines.map(([number, first, second = first]) => [
    number + 1,
    between(frame.locate(first), frame.locate(second))[axis],
  ]);

export function sceneOf(picture: Picture, further: readonly Mark[] = [], castWith: readonly Mark[] = []): Scene {
  const marks = picture.marks.concat(further);
  const frame = new Frame(picture);
  const isFlat = (item: Item): item is Path | Text => !('items' in item);
  const items = [
    ...boardItems({ ...picture, marks, isLive: true }, frame, new Cast(marks.concat(castWith), COLOURED)),
  ].filter(isFlat);
  const spots = [...marksOf(marks, 'spot'), ...marksOf(marks, 'terminal')].map(({ at }) => frame.locate(at));
  const { rows, columns } = picture.table ?? picture;
  const box = wholeBox(picture, frame);
  const numbering = numberingOf(picture);
  const { panes } = picture;
  return {
    box,
    ...(box[2] * box[3] > LARGE_AREA ? { items: [], slices: slicesOf(items) } : { items }),
    stops: spots.length > 0 ? spots : { rows, columns },
    ticks: { rows: ticksOf(numbering.rows, frame, 1), columns: ticksOf(numbering.columns, frame, 0) },
    panes: panes && { count: panes.count, width: CELL * panes.columns, height: CELL * panes.rows },
    modules: marksOf(marks, 'box').flatMap(({ name, at, to }) =>
      name ? [[name, boxOf(frame.locate(at), frame.locate(to))] as const] : [],
    ),
  };
}

/** One cell with these figures, which look as they do on a board. */
export function sampleOf(figures: readonly Figure[], board: Picture): Scene {
  const marks = figures.map((figure): Mark => ({ ...figure, at: [1, 1] }));
  const scene = sceneOf({ rows: 1, columns: 1, ground: 'paper', marks }, [], board.marks);
  return { ...scene, box: [-3, -3, CELL + 6, CELL + 6] };
}

/** Undefined for one that misses the board. */
export function gestureOf(act: Act, frame: Frame): Gesture | undefined {
  if (act.kind === 'choose') return act;
  if (act.kind === 'type') {
    const at = frame.placeAt(act.at);
    return at && { ...act, at };
  }
  const { spots, ...rest } = act;
  const close = spots.flatMap((spot, index) => {
    const count = index === 0 ? 1 : Math.ceil(distance(spots[index - 1], spot) / STRIDE);
    return Array.from({ length: count }, (_, step) => between(spots[index - 1] ?? spot, spot, (step + 1) / count));
  });
  const places = close.map((spot) => frame.placeAt(spot)).filter((place) => place !== undefined);
  return places.length > 0 ? { ...rest, places } : undefined;
}
