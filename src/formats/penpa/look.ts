import { ARROWS } from '../../base/grid.ts';
import { plain, quote } from '../../base/words.ts';
import { ARROW_ENDINGS, type Cell, FILL, INK, LETTERING, MIRRORS, SURFACE, wayOf } from '../../codecs/penpa/cell.ts';
import type { Tone } from '../../picture/picture.ts';

/** What a cell shows, whichever of Penpa+'s styles it uses for that. Each is empty if it is not there. */
export interface Look {
  readonly tone: Tone | '';
  readonly text: string;
  readonly arrow: string;
  /** `white` or `black` for a circle, the corner of a mirror, or else Penpa+'s own description. */
  readonly symbol: string;
  /** Small text beside the main one. */
  readonly aside: string;
}

const WHITE_FILLS: readonly unknown[] = [FILL.white, 4, 6, FILL.boldWhite, 10, 13];
const TONES = new Map<unknown, Tone>([
  [SURFACE.black, 'black'],
  [SURFACE.darkGrey, 'black'],
  [SURFACE.grey, 'grey'],
  [SURFACE.lightGrey, 'grey'],
]);

export const isDark = ({ surface }: Cell): boolean => TONES.has(surface);

function symbolLook([variant, name]: NonNullable<Cell['symbol']>): Partial<Look> {
  if (name.startsWith('circle_') && variant === FILL.black) return { symbol: 'black' };
  if (name.startsWith('circle_') && WHITE_FILLS.includes(variant)) return { symbol: 'white' };
  if (name === 'square_LL' && variant === FILL.black) return { tone: 'black' };
  const mirror = name === 'tri' && MIRRORS.find((_, index) => variant === index + 1);
  if (mirror) return { symbol: mirror };
  const arrow = /^arrow_([BN]_|S)/.test(name) && [...ARROWS].find((_, way) => variant === wayOf(90 * way));
  if (arrow) return { arrow };
  const parts = (Array.isArray(variant) ? variant : [variant]).map((part) => (typeof part === 'number' ? part : ''));
  return { symbol: `${name} ${parts.join('')}` };
}

export function lookOf({ surface, number, symbol, small, isBoxed }: Cell): Look {
  const [written = '', style, kind] = number ?? [];
  const way = kind === LETTERING.withArrow ? ARROW_ENDINGS.indexOf(written.slice(-2)) : -1;
  const main = plain(way < 0 ? written : written.slice(0, -2));
  const aside = plain(Object.values(small).join(' '));
  const tone = TONES.get(surface) ?? (isBoxed ? 'white' : '');
  const circle = style === INK.circled ? 'white' : style === INK.onBlackCircle && tone !== 'black' ? 'black' : '';
  // A number alone in a corner is a clue like any other, as in a region.
  const isInCorner = main === '' && /^\d+$/.test(aside);
  return {
    tone,
    text: isInCorner ? aside : main,
    arrow: ARROWS[way] ?? '',
    symbol: circle,
    aside: isInCorner ? '' : aside,
    ...(symbol && symbolLook(symbol)),
  };
}

export const isShaded = ({ tone }: Look): boolean => tone === 'black' || tone === 'grey';

/** Setters differ in how they tint a clue, so that may be missing. All else that a token draws must be seen. */
export function fits({ tone, text, arrow, symbol, aside }: Look, seen: Look): boolean {
  if (text !== seen.text || arrow !== seen.arrow) return false;
  if (![seen.symbol, ''].includes(symbol) || ![seen.aside, ''].includes(aside)) return false;
  if (text + arrow + symbol + aside !== '') return true;
  return tone === 'white' ? seen.tone === tone : tone !== '' && isShaded(seen);
}

/** Among looks that fit, the higher the better. A cell without a tint is white. */
export const likeness = ({ tone, symbol, aside }: Look, seen: Look): number =>
  2 * Number(symbol === seen.symbol) +
  2 * Number(aside === seen.aside) +
  Number((tone || 'white') === (seen.tone || 'white'));

export function symbolName(symbol: string): string {
  if (symbol === 'white' || symbol === 'black') return `${symbol} circles`;
  return symbol.includes(' ') ? `the symbol ${quote(symbol.split(' ')[0])}` : 'triangles';
}
