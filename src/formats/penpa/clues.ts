// Tells a clue from its drawing. Tokens only say how they are drawn, so likely ones are drawn and compared with it.
import { ARROWS } from '../../base/grid.ts';
import { plain, quote } from '../../base/words.ts';
import {
  ARROW_ENDINGS,
  type Cell,
  FILL,
  INK,
  LETTERING,
  MIRRORS,
  SURFACE,
  toCell,
  wayOf,
} from '../../codecs/penpa/cell.ts';
import type { Figure, Tone } from '../../picture/picture.ts';
import { EMPTY, readClue, type Token } from '../../rules/token.ts';

/** What a cell shows, whichever of Penpa+'s styles it uses for that. Each is empty if it is not there. */
interface Look {
  readonly tone: Tone | '';
  readonly text: string;
  readonly arrow: string;
  /** `white` or `black` for a circle, the corner of a mirror, or else Penpa+'s own description. */
  readonly symbol: string;
  /** Small text beside the main one. */
  readonly aside: string;
}

const LONGEST_CLUE = 40;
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

function lookOf({ surface, number, symbol, small, isBoxed }: Cell): Look {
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

export interface Reading {
  readonly token: string;
  /** The token is drawn as a block, so the borders round it are its own. */
  readonly isBlock: boolean;
  /** What the cell has that the token does not account for, in words. */
  readonly ignored: readonly string[];
}

export class ClueReader {
  private readonly tokens: readonly Token[];
  /** The examples that the tokens give of themselves. */
  private readonly examples: readonly string[];
  private readonly known = new Map<string, Reading>();

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
    this.examples = tokens.flatMap(({ looks }) => looks.split(/[\s,]+|(?<=[\d)])-/));
  }

  read(cell: Cell): Reading {
    const look = lookOf(cell);
    const isColoured = Boolean(cell.surface) && !isDark(cell);
    const key = JSON.stringify([look, isColoured]);
    const reading = this.known.get(key) ?? this.match(look, isColoured);
    this.known.set(key, reading);
    return reading;
  }

  private guesses({ tone, text, arrow, symbol, aside }: Look): string[] {
    if (text.length + aside.length > LONGEST_CLUE) return [];
    const clue = text + arrow;
    return [
      ...[clue, aside + clue, `(${text})`, tone.charAt(0) + clue, `w${clue}`, `#${symbol}`],
      ...this.examples.flatMap((example) => [
        example,
        example.replace(/\d+/, () => text).replace(/[\^>v<]$/, arrow),
        example.replace(/^[a-z]/i, () => aside || text),
      ]),
    ].filter((guess) => guess !== '' && guess !== EMPTY);
  }

  /** The clean spelling of a text and its figures, if it is a token. */
  private drawn(text: string): { token: string; figures: readonly Figure[]; look: Look } | undefined {
    for (const own of this.tokens) {
      const clue = readClue(own, text);
      if (clue === undefined) continue;
      const token = own.write?.(clue) ?? text;
      const figures = own.draw?.(clue) ?? [{ shape: 'text', text: token }];
      const none = (): undefined => undefined;
      return { token, figures, look: lookOf(toCell(figures, none, none)) };
    }
    return undefined;
  }

  /** Setters differ in how they tint a clue, so that may be missing. All else that a token draws must be there. */
  private match(seen: Look, isColoured: boolean): Reading {
    const fits = ({ tone, text, arrow, symbol, aside }: Look): boolean =>
      text === seen.text &&
      arrow === seen.arrow &&
      [seen.symbol, ''].includes(symbol) &&
      [seen.aside, ''].includes(aside) &&
      (text + arrow + symbol + aside !== '' || (tone !== '' && (tone === seen.tone || (tone !== 'white' && isShaded))));
    const isShaded = seen.tone === 'black' || seen.tone === 'grey';
    const likeness = ({ tone, symbol, aside }: Look): number =>
      2 * Number(symbol === seen.symbol) +
      2 * Number(aside === seen.aside) +
      Number(tone === (seen.tone || (tone && 'white')));
    const [best] = this.guesses(seen)
      .flatMap((guess) => this.drawn(guess) ?? [])
      .filter(({ look }) => fits(look))
      .sort((one, other) => likeness(other.look) - likeness(one.look));
    // A setter may also have typed the token itself.
    const found =
      best ??
      (seen.text !== '' && seen.arrow === '' && seen.text.length <= LONGEST_CLUE ? this.drawn(seen.text) : undefined);
    const { token = EMPTY, figures = [], look } = found ?? {};
    const hasHue = figures.some(({ shape }) => shape === 'colour' || shape === 'emblem');
    const ignored = [
      !found && seen.text + seen.arrow !== '' && `the text ${quote(seen.text + seen.arrow)}`,
      seen.symbol !== '' && seen.symbol !== look?.symbol && symbolName(seen.symbol),
      seen.aside !== '' && seen.aside !== look?.aside && 'small text',
      isShaded && !look?.tone && 'shading',
      isColoured && !hasHue && 'colour',
    ];
    return { token, isBlock: Boolean(look?.tone), ignored: ignored.filter((words) => typeof words === 'string') };
  }
}

function symbolName(symbol: string): string {
  if (symbol === 'white' || symbol === 'black') return `${symbol} circles`;
  return symbol.includes(' ') ? `the symbol ${quote(symbol.split(' ')[0])}` : 'triangles';
}
