// Tells a clue from its drawing. Tokens only say how they are drawn, so likely ones are drawn and compared with it.
import { quote } from '../../base/words.ts';
import { EMPTY, readClue, type Token } from '../../core/token.ts';
import { valuesOf } from '../../core/token-values.ts';
import type { Figure, Tone } from '../../picture/picture.ts';
import { type Cell, toCell } from './drawing/cell.ts';
import { fits, hasHiddenText, isDark, isShaded, type Look, likeness, lookOf, symbolName } from './look.ts';

const LONGEST_CLUE = 40;

interface Drawn {
  readonly token: string;
  readonly figures: readonly Figure[];
  readonly look: Look;
}

export interface Reading {
  readonly token: string;
  /** The tone of the block that the token is drawn as, if any. The borders round a block are its own. */
  readonly block: Tone | '';
  /** It would be a clue with one straight arrow, and has none, or others. */
  readonly wrongArrow?: 'none' | 'askew';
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
    this.examples = tokens.flatMap((token) => valuesOf(token, 1));
  }

  read(cell: Cell): Reading {
    if (hasHiddenText(cell)) {
      const reading = this.read({ ...cell, number: undefined });
      return { ...reading, ignored: [...reading.ignored, 'text in the colour of its cell'] };
    }
    const look = lookOf(cell);
    const isColoured = Boolean(cell.surface) && !isDark(cell);
    const key = JSON.stringify([look, isColoured]);
    const reading = this.known.get(key) ?? this.match(look, isColoured);
    this.known.set(key, reading);
    return (reading.token === EMPTY && this.unknownIn(cell, look)) || reading;
  }

  /** An empty circle stands for a number that is not given, if it is that of a number or of the type's own clues. */
  private unknownIn({ number, symbol }: Cell, seen: Look): Reading | undefined {
    if (seen.text !== '' || (seen.symbol !== 'white' && seen.symbol !== 'black')) return undefined;
    const reading = this.match({ ...seen, text: '?' }, false);
    const isMeant = reading.ignored.length === 0 || (number !== undefined && !symbol);
    return reading.token !== EMPTY && isMeant ? reading : undefined;
  }

  private guesses({ tone, text, arrow, symbol, aside }: Look): string[] {
    if (text.length + aside.length > LONGEST_CLUE) return [];
    const clue = text + arrow;
    return [
      ...[clue, aside + clue, `(${text})`, tone.charAt(0) + clue, `w${clue}`, `#${symbol}`],
      ...this.examples.flatMap((example) => [
        example,
        example.replace(/\d+/, () => text).replace(/[\^>v<]$/, arrow),
        // What a token writes as an arrow may be drawn as part of its symbol.
        example.replace(/\d+/, () => text),
        example.replace(/^[a-z]/i, () => aside || text),
      ]),
    ].filter((guess) => guess !== '' && guess !== EMPTY);
  }

  /** The clean spelling of a text and its figures, if it is a token. */
  private drawn(text: string): Drawn | undefined {
    for (const tokenKind of this.tokens) {
      const clue = readClue(tokenKind, text);
      if (clue === undefined) continue;
      const token = tokenKind.write?.(clue) ?? text;
      const figures = tokenKind.draw?.(clue) ?? [{ shape: 'text', text: token }];
      const none = (): undefined => undefined;
      return { token, figures, look: lookOf(toCell(figures, none, none)) };
    }
    return undefined;
  }

  private likeliest(seen: Look): Drawn | undefined {
    return this.guesses(seen)
      .flatMap((guess) => this.drawn(guess) ?? [])
      .filter(({ look }) => fits(look, seen))
      .sort((one, other) => likeness(other.look, seen) - likeness(one.look, seen))[0];
  }

  /** A setter may have typed the token itself. A clue that says nothing may be a bare question mark, or a bare arrow. */
  private typed(seen: Look): Drawn | undefined {
    const { text, arrow, tone } = seen;
    if (text + arrow === '' || text.length > LONGEST_CLUE) return undefined;
    if (text === '') return this.likeliest({ ...seen, text: '?' }) ?? this.drawn(arrow);
    const blank = text + arrow === '?' ? this.likeliest({ ...seen, text: '', tone: tone || 'grey' }) : undefined;
    return blank ?? this.drawn(text + arrow);
  }

  private match(seen: Look, isColoured: boolean): Reading {
    const found = this.likeliest(seen) ?? this.typed(seen);
    const { token = EMPTY, figures = [], look } = found ?? {};
    const hasHue = figures.some(({ shape }) => shape === 'colour' || shape === 'emblem');
    const ignored = [
      !found && seen.text !== '' && `the text ${quote(seen.text + seen.arrow)}`,
      !found && seen.text === '' && seen.arrow !== '' && 'arrows',
      seen.symbol !== '' && seen.symbol !== look?.symbol && symbolName(seen.symbol),
      seen.aside !== '' && seen.aside !== look?.aside && 'small text',
      seen.lettering !== look?.lettering && (found || seen.text === '') && seen.lettering,
      isShaded(seen) && !look?.tone && 'shading',
      isColoured && !hasHue && 'colour',
    ];
    const needsArrow = !found && /^(\d+|\?)$/.test(seen.text) && this.likeliest({ ...seen, arrow: '>' }) !== undefined;
    return {
      token,
      block: look?.tone ?? '',
      ...(needsArrow && { wrongArrow: seen.arrow === '' ? 'none' : 'askew' }),
      ignored: ignored.filter((words): words is string => typeof words === 'string' && words !== ''),
    };
  }
}
