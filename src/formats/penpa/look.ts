import { plain, quote } from '../../base/words.ts';
import type { Tone } from '../../picture/picture.ts';
import { arrowOf, numberArrow, symbolWays, typedArrow } from './arrows.ts';
import { type Cell, FILL, INK, LETTERING, MIRRORS, SURFACE } from './drawing/cell.ts';

/** What a cell shows, whichever of Penpa+'s styles it uses for that. Each is empty if it is not there. */
export interface Look {
  readonly tone: Tone | '';
  readonly text: string;
  readonly arrow: string;
  /** `white` or `black` for a circle, `triangle`, the corner of a mirror, or else Penpa+'s own description. */
  readonly symbol: string;
  /** Small text beside the main one. */
  readonly aside: string;
  /** What is unusual in how the main text is written, in words. */
  readonly lettering: string;
}

const WHITE_FILLS: readonly unknown[] = [FILL.white, 4, 6, FILL.boldWhite, 10, 13];
const DOTLESS_FIREFLY = 5;
/** Green, grey, two blues, red, and white on red. */
const COLOURED_INKS: readonly unknown[] = [2, 3, 8, 9, 10, INK.onRedCircle];
const TONES = new Map<unknown, Tone>([
  [SURFACE.black, 'black'],
  [SURFACE.darkGrey, 'black'],
  [SURFACE.grey, 'grey'],
  [SURFACE.lightGrey, 'grey'],
]);

export const toneOf = ({ surface }: Cell): Tone | undefined => TONES.get(surface);

export const isDark = ({ surface }: Cell): boolean => TONES.has(surface);

function symbolLook([variant, name]: NonNullable<Cell['symbol']>): Partial<Look> {
  if (name.startsWith('circle_') && variant === FILL.black) return { symbol: 'black' };
  if (name.startsWith('circle_') && WHITE_FILLS.includes(variant)) return { symbol: 'white' };
  if (name.startsWith('triup_') && WHITE_FILLS.includes(variant)) return { symbol: 'triangle' };
  if (name === 'firefly' && variant === DOTLESS_FIREFLY) return { symbol: 'white' };
  if (name === 'square_LL' && variant === FILL.black) return { tone: 'black' };
  const mirror = name === 'tri' && MIRRORS.find((_, index) => variant === index + 1);
  if (mirror) return { symbol: mirror };
  const parts = (Array.isArray(variant) ? variant : [variant]).map((part) => (typeof part === 'number' ? part : ''));
  return { symbol: `${name} ${parts.join('')}` };
}

function letteringOf({ number, turn }: Cell): string {
  const [text = '', ink, kind] = number ?? [];
  if (COLOURED_INKS.includes(ink)) return 'the colour of text';
  if (kind === LETTERING.four && text.length > 1) return 'the Tapa layout of digits';
  return turn && kind !== LETTERING.withArrow && /[69]/.test(text) ? 'the turn of text' : '';
}

/** White text on white, or black on black, is no clue to a solver. */
export function hasHiddenText({ number, surface, symbol }: Cell): boolean {
  if (!number?.[0] || symbol) return false;
  return number[1] === INK.white ? !surface : number[1] === INK.black && surface === SURFACE.black;
}

/** A block of Kakuro, in any of its tints. Its sums are small text, and are read as a setter types them. */
function blockLook({ small: { SW: down = '', NE: across = '' } }: Cell): Look {
  const text = down || across ? plain(`${down}\\${across}`) : '';
  return { tone: 'grey', text, arrow: '', symbol: '', aside: '', lettering: '' };
}

export function lookOf(cell: Cell): Look {
  if (cell.symbol?.[1] === 'kakuro' && !cell.number) return blockLook(cell);
  const { number = ['', INK.black, ''], turn = 0, symbol, small, isBoxed } = cell;
  const large = numberArrow(number);
  const asides = Object.values(small).map(typedArrow);
  const drawnWays = symbol && symbolWays(symbol);
  const turnedWays = large.ways.map((way) => ((way + turn + 7) % 8) + 1);
  const main = plain(large.text);
  const aside = plain(asides.flatMap(({ text }) => text || []).join(' '));
  const tone = toneOf(cell) ?? (isBoxed ? 'white' : '');
  const ink = number[1];
  let circle = '';
  if (ink === INK.circled) circle = 'white';
  else if (ink === INK.onBlackCircle && tone !== 'black') circle = 'black';
  // A number alone in a corner is a clue like any other, as in a region.
  const isInCorner = main === '' && /^\d+$/.test(aside);
  return {
    tone,
    text: isInCorner ? aside : main,
    arrow: arrowOf([...turnedWays, ...asides.flatMap(({ ways }) => ways), ...(drawnWays ?? [])]),
    symbol: circle,
    aside: isInCorner ? '' : aside,
    lettering: letteringOf(cell),
    ...(symbol && !drawnWays && symbolLook(symbol)),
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
