// How a board in play shows satisfied clues, the marks of a trial, and the solver's own colours.
import { endsOf, type Look, type Mark, marksOf, type Picture } from '../picture.ts';
import { HALF, type Item, line, moved, type Paint, painted, polygon, type Spot, square } from './drawing.ts';
import type { Frame } from './frame.ts';
import type { Theme } from './theme.ts';

/** How far a satisfied clue fades into what lies behind it. */
const FADING = 0.58;
/** A trial within a trial has the next of these. */
const TRIAL_COLOURS = [
  { strong: '#9c27b0', shade: '#a66bbd', pale: '#e9c4f2' },
  { strong: '#8a5a00', shade: '#ab8444', pale: '#e6cfa3' },
];
const TRIAL_CORNER = 8;
const CELL_COLOUR_OPACITY = 0.34;
const NOTE_LINE = 2.4;

/** The colours that a mark is drawn in. */
export function themeFor({ trial }: Look, theme: Theme): Theme {
  if (!trial) return theme;
  const { strong, shade, pale } = TRIAL_COLOURS[(trial - 1) % TRIAL_COLOURS.length];
  const hue = { strong, pale };
  return { ...theme, answer: strong, shade, start: hue, hues: { ...theme.hues, y: hue } };
}

/** Marks that look alike, so that they can be painted together. */
export function groupedByLook<Kind extends Mark>(marks: readonly Kind[]): Kind[][] {
  const groups = new Map<string, Kind[]>();
  for (const mark of marks) {
    const look = mark.trial || mark.hue ? `${mark.trial} ${mark.hue}` : '';
    if (!groups.get(look)?.push(mark)) groups.set(look, [mark]);
  }
  return [...groups.values()];
}

/** The line of a trial is broken, so that it is known without its colour too. */
export function paintOfLine(look: Look, width: number, theme: Theme): Paint {
  const stroke = look.hue ? theme.hues[look.hue].strong : themeFor(look, theme).answer;
  return look.trial ? { stroke, width, dash: [5.5, 6] } : { stroke, width };
}

/** For the same reason, a cell in which a trial has put a number or a symbol has a small corner. */
export function drawTrialCorner(middle: Spot, fill: string): Item {
  const corner = moved(middle, [HALF - 2.5, 2.5 - HALF]);
  return { path: polygon([corner, moved(corner, [-TRIAL_CORNER, 0]), moved(corner, [0, TRIAL_CORNER])]), fill };
}

/** A large board has thousands of faded clues, in a few colours. */
const mixtures = new Map<string, string>();

function mixed(colour: string, behind: string): string {
  const known = mixtures.get(colour + behind);
  if (known) return known;
  const channels = [1, 3, 5].map((start) => {
    const [own, other] = [colour, behind].map((text) => Number.parseInt(text.slice(start, start + 2), 16));
    return Math.round(own + FADING * (other - own));
  });
  const mixture = `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  mixtures.set(colour + behind, mixture);
  return mixture;
}

/** The items stay opaque, since some of them are there to hide a line. */
export function* dimmed(items: Iterable<Item>, behind: string): Generator<Item> {
  for (const item of items) {
    if ('text' in item) yield { ...item, fill: mixed(item.fill, behind) };
    else if ('path' in item) {
      const { fill, stroke } = item;
      yield { ...item, fill: fill && mixed(fill, behind), stroke: stroke && mixed(stroke, behind) };
    } else yield { ...item, items: dimmed(item.items, behind) };
  }
}

/** For clues that spread over several cells. */
export function* withDimmed(
  picture: Picture,
  shape: 'cage' | 'clue-line',
  paper: string,
  draw: (part: Picture) => Iterable<Item>,
): Generator<Item> {
  const marks = marksOf(picture.marks, shape);
  yield* dimmed(draw({ ...picture, marks: marks.filter(({ isDimmed }) => isDimmed) }), paper);
  yield* draw({ ...picture, marks: marks.filter(({ isDimmed }) => !isDimmed) });
}

/** A colour lets a grey or lit cell show through. A dark cell gets a band of it. */
export function* drawCellColours({ marks }: Picture, frame: Frame, theme: Theme): Generator<Item> {
  const coloured = marksOf(marks, 'cell-colour');
  if (coloured.length === 0) return;
  const isDark = (mark: Mark): boolean => mark.shape === 'shade' || (mark.shape === 'block' && mark.tone === 'black');
  const dark = new Set(marks.filter(isDark).map(({ at }) => String(at)));
  for (const alike of groupedByLook(coloured)) {
    const { strong, pale } = theme.hues[alike[0].hue as string];
    const tinted = alike.filter(({ at }) => !dark.has(String(at))).map(({ at }) => frame.outline(at));
    const banded = alike.filter(({ at }) => dark.has(String(at))).map(({ at }) => square(frame.locate(at), HALF - 5));
    yield* painted(tinted, { fill: strong, opacity: CELL_COLOUR_OPACITY });
    yield* painted(banded, { stroke: pale, width: 4.5 });
  }
}

export function* drawNoteLines({ marks }: Picture, frame: Frame, theme: Theme): Generator<Item> {
  for (const alike of groupedByLook(marksOf(marks, 'note-line'))) {
    const paths = alike.map(({ at, isStep }) => line(...endsOf(at, isStep).map((end) => frame.locate(end))));
    yield* painted(paths, paintOfLine(alike[0], NOTE_LINE, theme));
  }
}
