import { ARROWS } from '../../base/grid.ts';
import { EMPTY, readClue, spell, type Token } from '../../core/token.ts';
import type { Answer } from './answer.ts';
import type { Board } from './board.ts';
import type { Sheet, Texts } from './sheet.ts';

const WALL = '#';

/** The clues that may stand on a sheet, and how they weaken. It works out what a token's hints leave unsaid. */
export class Vocabulary {
  private readonly sheet: Sheet;
  private readonly hasWalls: boolean;
  private readonly alphabets = new Map<Token, string[]>();
  private readonly largest: number;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.hasWalls = sheet.ruleSet.tokens.some(({ scatter }) => scatter?.texts.includes(WALL));
    const written = sheet.texts.grid.map((text) => Number(/\d+/.exec(text)?.[0] ?? 0) + 1);
    const regions = sheet.texts.regions ? sheet.board().regions.map(({ length }) => length) : [];
    const most = [...written, ...regions].reduce((one, other) => Math.max(one, other), 9);
    this.largest = Math.min(sheet.size, Math.max(most, sheet.rows, sheet.columns));
  }

  /** The forms that say less than a text, the weakest first. */
  weaker(text: string): readonly string[] {
    const [[token, clue] = []] = this.sheet.read(text);
    if (!token) return [];
    return token.weaker?.(clue) ?? (token.scatter ? [] : [this.plainGround(token)]);
  }

  /** What is left of a text once it says nothing, or the text itself if it only shapes the board. */
  ground(text: string): string {
    const [[token] = []] = this.sheet.read(text);
    return typeof token?.ground === 'string' ? token.ground : (this.weaker(text)[0] ?? text);
  }

  /** The same, or for a token with several grounds the fullest, such as the letter of a country. */
  keptGround(text: string): string {
    const [[token] = []] = this.sheet.read(text);
    const { ground } = token ?? {};
    return (typeof ground === 'function' && [...this.weaker(text), text].findLast(ground)) || this.ground(text);
  }

  /** Whether the text is known to allow no solution that its ground does not. */
  tightens(text: string): boolean {
    return this.sheet.read(text).every(([token]) => token.weaker && !token.silent);
  }

  /** The texts of a token, as its `looks` suggests: each with every number, arrow and first letter that is in use. */
  alphabet(token: Token): readonly string[] {
    let texts = this.alphabets.get(token);
    if (texts) return texts;
    const isRead = (text: string): boolean => text !== EMPTY && readClue(token, text) !== undefined;
    const suggested = [token.looks, ...token.looks.split(/[\s,]+|(?<=[\d)])-/)].filter(
      (word) => !/^\W?\?\W?$/.test(word),
    );
    const words = [...new Set([...suggested, ...this.sheet.texts.grid])].filter((word) => word && isRead(word));
    const heads = new Set(words.map((word) => /^[a-z]|^\?(?=\d)/i.exec(word)?.[0] ?? ''));
    const numbers = Array.from({ length: this.largest + 1 }, (_, number) => String(number));
    const tails = [...new Set(words.map((word) => word.replace(/^[a-z]|^\?(?=\d)/i, '').replace(/\d+/, '0')))]
      .flatMap((tail) => (tail.includes('0') ? numbers.map((number) => tail.replace('0', number)) : tail))
      .flatMap((tail) => (/[\^>v<]$/.test(tail) ? [...ARROWS].map((arrow) => tail.slice(0, -1) + arrow) : tail));
    const all = [...heads].flatMap((head) => tails.map((tail) => head + tail)).filter((text) => text && isRead(text));
    texts = [...new Set([...words, ...all].map((text) => spell(this.sheet.ruleSet.tokens, text) ?? text))];
    this.alphabets.set(token, texts);
    return texts;
  }

  /** The strongest clues that are true of a cell, for each token that has some. `ground` is the board without its clues. */
  offers(cell: number, answer: Answer, ground: Board, texts: Texts): (readonly string[])[] {
    const laid = ground.text('grid', cell);
    const found: (readonly string[])[] = [];
    for (const token of this.sheet.ruleSet.tokens) {
      const wanted = token.ground ?? this.plainGround(token);
      if (typeof wanted === 'string' ? wanted !== laid : !wanted(laid)) continue;
      const own =
        token.offers?.(cell, answer, ground, texts.grid) ??
        (token.scatter ? [] : this.tryEach(token, cell, answer, texts));
      if (own.length > 0) found.push(own);
    }
    return found;
  }

  private plainGround({ solid }: Token): string {
    return solid && this.hasWalls ? WALL : EMPTY;
  }

  /** A token without hints is offered wherever it adds no mistake to those that the answer has without it. */
  private tryEach(token: Token, cell: number, answer: Answer, { grid, regions }: Texts): string[] {
    const { sheet } = this;
    const rules = sheet.ruleSet.rules.filter(({ tokens, uses }) => tokens?.includes(token) || uses.length === 0);
    const mistakesWith = (text: string): number => {
      const board = sheet.board({ grid: grid.with(cell, text), regions });
      let count = 0;
      for (const rule of rules) rule.check(answer, board, () => count++);
      return count;
    };
    const known = mistakesWith(this.plainGround(token));
    return this.alphabet(token).filter((text) => mistakesWith(text) <= known);
  }
}
