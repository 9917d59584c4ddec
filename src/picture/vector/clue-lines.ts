// Thermometers, arrows, coloured lines and diagonals. They are pale or thin, so that numbers can be written over them.
import { type MarkOf, marksOf, type Picture } from '../picture.ts';
import { circle, type Item, line, moved, polyline, rightOf, type Spot, wayFrom } from './drawing.ts';
import type { Frame } from './frame.ts';
import type { Theme } from './theme.ts';

const BULB = 15;
const TUBE = 12;
const BAND = 8;
/** A green line has this much paper along its middle, so that it is not taken for a grey one. */
const HOLLOW = 2.4;
const ARROW_CIRCLE = 15.5;
const ARROWHEAD = 7;
/** An arrow ends this far before the middle of its last cell, where a number would hide its head. */
const SHORT_OF_MIDDLE = 8;
/** Where two bands meet, this much paper shows on each side of the upper one. */
const GAP = 1.5;
/** The hue of each colour, and the dashes that tell it from the others on paper without colour. */
const BANDS = {
  green: { hue: 'g', dash: undefined },
  purple: { hue: 'p', dash: [0.1, 7] },
  orange: { hue: 'o', dash: [8, 11] },
} as const;

function* drawArrow(spots: readonly Spot[], { quiet }: Theme): Generator<Item> {
  const [middle, second] = spots;
  const way = wayFrom(spots[spots.length - 2], spots[spots.length - 1]);
  const tip = moved(spots[spots.length - 1], way, -SHORT_OF_MIDDLE);
  const barbs = [-1, 1].map((side) => moved(moved(tip, way, -ARROWHEAD), rightOf(way), 0.7 * side * ARROWHEAD));
  const shaft = polyline([moved(middle, wayFrom(middle, second), ARROW_CIRCLE), ...spots.slice(1, -1), tip]);
  const path = circle(middle, ARROW_CIRCLE) + shaft + line(barbs[0], tip, barbs[1]);
  yield { path, stroke: quiet, width: 1.5, opacity: 0.7 };
}

function* drawBand({ style, through }: MarkOf<'clue-line'>, frame: Frame, theme: Theme): Generator<Item> {
  if (style === 'arrow' || style === 'diagonal') return;
  const spots = through.map((at) => frame.locate(at));
  const path = polyline(spots);
  const width = style === 'thermometer' ? TUBE : BAND;
  yield { path, stroke: theme.paper, width: width + 2 * GAP };
  if (style === 'thermometer' || style === 'grey') yield { path, stroke: theme.grey, width };
  else yield { path, stroke: theme.hues[BANDS[style].hue].pale, width, dash: BANDS[style].dash };
  if (style === 'green') yield { path, stroke: theme.paper, width: HOLLOW };
}

/** These lie under the lines of the grid. */
export function* drawClueLines({ marks }: Picture, frame: Frame, theme: Theme): Generator<Item> {
  const lines = marksOf(marks, 'clue-line');
  for (const mark of lines) yield* drawBand(mark, frame, theme);
  for (const { style, at } of lines)
    if (style === 'thermometer') yield { path: circle(frame.locate(at), BULB), fill: theme.grey };
  for (const { style, through } of lines) {
    const spots = through.map((at) => frame.locate(at));
    if (style === 'arrow') yield* drawArrow(spots, theme);
    if (style === 'diagonal')
      yield { path: polyline(spots), stroke: theme.grid, width: 1.4, dash: [5, 3], ends: 'cut' };
  }
}
