// Tells a clue from its drawing. Tokens only say how they are drawn, so likely ones are drawn and compared with it.
import { quote } from '../../base/words.ts';
import { type Cell, toCell } from '../../codecs/penpa/cell.ts';
import type { Figure } from '../../picture/picture.ts';
import { EMPTY, readClue, type Token } from '../../rules/token.ts';
import { fits, isDark, isShaded, type Look, likeness, lookOf, symbolName } from './look.ts';

const LONGEST_CLUE = 40;

interface Drawn {
  readonly token: string;
  readonly figures: readonly Figure[];
  readonly look: Look;
}

export interface Reading {
  readonly token: string;
  /** The token is drawn as a block, so the borders round it are its own. */
  readonly isBlock: boolean;
  /** It would be a clue with an arrow. */
  readonly lacksArrow: boolean;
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
  private drawn(text: string): Drawn | undefined {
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

  private likeliest(seen: Look): Drawn | undefined {
    return this.guesses(seen)
      .flatMap((guess) => this.drawn(guess) ?? [])
      .filter(({ look }) => fits(look, seen))
      .sort((one, other) => likeness(other.look, seen) - likeness(one.look, seen))[0];
  }

  /** A setter may have typed the token itself, or a question mark for a clue cell that says nothing. */
  private typed(seen: Look): Drawn | undefined {
    if (seen.text === '' || seen.arrow !== '' || seen.text.length > LONGEST_CLUE) return undefined;
    const blank = seen.text === '?' ? this.likeliest({ ...seen, text: '', tone: seen.tone || 'grey' }) : undefined;
    return blank ?? this.drawn(seen.text);
  }

  private match(seen: Look, isColoured: boolean): Reading {
    const found = this.likeliest(seen) ?? this.typed(seen);
    const { token = EMPTY, figures = [], look } = found ?? {};
    const hasHue = figures.some(({ shape }) => shape === 'colour' || shape === 'emblem');
    const ignored = [
      !found && seen.text + seen.arrow !== '' && `the text ${quote(seen.text + seen.arrow)}`,
      seen.symbol !== '' && seen.symbol !== look?.symbol && symbolName(seen.symbol),
      seen.aside !== '' && seen.aside !== look?.aside && 'small text',
      isShaded(seen) && !look?.tone && 'shading',
      isColoured && !hasHue && 'colour',
    ];
    return {
      token,
      isBlock: Boolean(look?.tone),
      lacksArrow: !found && /^\d+$/.test(seen.text) && this.likeliest({ ...seen, arrow: '>' }) !== undefined,
      ignored: ignored.filter((words) => typeof words === 'string'),
    };
  }
}
