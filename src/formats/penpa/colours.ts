// A custom colour overrides the style of its mark. Here a mark gets the standard style that looks most like it.
import { FILL, SURFACE } from './drawing/cell.ts';
import { STROKE } from './drawing/sketch.ts';

/** A tint is any colour that is neither dark nor grey, and any grey that is paler than Penpa+'s own. */
type Shade = 'black' | 'grey' | 'white' | 'tint';

/** Of channels from 0 to 255. Penpa+'s dark grey is 68, its grey 153 and its light grey 204. */
const LIGHTEST_BLACK = 110;
const LIGHTEST_GREY = 224;
const DARKEST_WHITE = 250;
const WIDEST_SPREAD_IN_GREY = 20;

const SURFACES = { black: SURFACE.darkGrey, grey: SURFACE.grey, white: 0, tint: SURFACE.green };
const FILLS = { black: FILL.black, grey: FILL.grey, white: FILL.white, tint: FILL.red };
/** The variants of a shape whose custom colour goes to the outline, or nowhere. */
const FIXED_FILLS: readonly unknown[] = [0, 4, 10, 11, 12, 13];
const FILLS_WITHOUT_OUTLINE: readonly unknown[] = [FILL.black, FILL.grey, FILL.bareWhite];
/** The solid lines that are thicker than the grid's, in any colour. */
const THICK_STROKES: readonly unknown[] = [STROKE.border, 3, STROKE.medium, STROKE.grey, 8, 9, STROKE.heavy];

/** Red, green and blue as they show on white. Penpa+ writes `rgba(…)`, or `#rrggbb` for its own colours. */
function channelsOf(colour: string): number[] | undefined {
  if (/^#[\da-f]{6}$/i.test(colour)) return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const parts = /^rgba?\(([\d., ]+)\)$/.exec(colour)?.[1].split(',').map(Number) ?? [];
  const [, , , opacity = 1] = parts;
  return parts.length < 3 ? undefined : parts.slice(0, 3).map((part) => 255 - opacity * (255 - part));
}

function shadeOf(colour: string): Shade {
  const channels = channelsOf(colour);
  if (!channels) return 'tint';
  const least = Math.min(...channels);
  const most = Math.max(...channels);
  if (most <= LIGHTEST_BLACK) return 'black';
  if (least >= DARKEST_WHITE) return 'white';
  return most <= LIGHTEST_GREY && most - least <= WIDEST_SPREAD_IN_GREY ? 'grey' : 'tint';
}

function recolouredSymbol([variant, name, layer]: readonly unknown[], shade: Shade): unknown[] {
  const isShape = typeof name === 'string' && /^(circle|square)_/.test(name) && !FIXED_FILLS.includes(variant);
  if (isShape && shade === 'white' && FILLS_WITHOUT_OUTLINE.includes(variant)) return [FILL.bareWhite, name, layer];
  if (isShape) return [FILLS[shade], name, layer];
  // The variant 0 of a triangle is a grey square, which is no mirror.
  return [name === 'tri' && shade !== 'black' ? 0 : variant, name, layer];
}

/** The entry of a mark, as it would be without its custom colour but with the same look. */
export function recoloured(kind: string, entry: unknown, colour: unknown): unknown {
  const value = Array.isArray(colour) ? colour[0] : colour;
  if (typeof value !== 'string' || value === '') return entry;
  const shade = shadeOf(value);
  if (kind === 'surface' && !(Array.isArray(entry) && entry.length > 1))
    return /^(#000000|rgba\(0, ?0, ?0, ?1\))$/.test(value) ? SURFACE.black : SURFACES[shade];
  if (kind === 'symbol' && Array.isArray(entry)) return recolouredSymbol(entry, shade);
  if ((kind === 'lineE' || kind === 'freelineE') && THICK_STROKES.includes(entry))
    return shade === 'black' ? STROKE.border : STROKE.grey;
  return entry;
}
