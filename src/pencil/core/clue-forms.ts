import { EMPTY, spell, type Token } from '../../core/token.ts';
import { valuesOf } from '../../core/token-values.ts';
import type { Answer } from './answer.ts';
import { type Board, HOLE, type Texts } from './board.ts';
import type { ClueSheet } from './clue-sheet.ts';

const WALL = '#';

/** The clues that may stand on a sheet, and how they weaken. It works out what a token's hints leave unsaid. */
export class ClueForms {
  private readonly sheet: ClueSheet;
  private readonly hasWalls: boolean;
  /** One text may be a clue of several rules. */
  private readonly areShared: boolean;
  private readonly alphabets = new Map<Token, string[]>();
  private readonly spellings = new Map<Token, Map<string, string | null>>();
  private readonly largest: number;

  constructor(sheet: ClueSheet) {
    this.sheet = sheet;
    this.hasWalls = sheet.ruleSet.tokens.some(({ scatter }) => scatter?.texts.includes(WALL));
    this.areShared = sheet.ruleSet.rules.some(({ name }) => name === 'shared-clues');
    const written = sheet.texts.clues.map((text) => Number(/\d+/.exec(text)?.[0] ?? 0) + 1);
    const regions = sheet.texts.regions ? sheet.board().regions.map(({ length }) => length) : [];
    const most = [...written, ...regions].reduce((one, other) => Math.max(one, other), 9);
    this.largest = Math.min(sheet.size, Math.max(most, sheet.rows, sheet.columns));
  }

  /** The forms that say less than a text, the weakest first. */
  weaker(slot: number, text: string): readonly string[] {
    const [[token, clue] = []] = this.sheet.slots.readings(slot, text);
    if (!token) return [];
    return token.weaker?.(clue) ?? (token.scatter ? [] : [this.plainGround(token)]);
  }

  /** What is left of a text once it says nothing, or the text itself if it only shapes the board. */
  ground(slot: number, text: string): string {
    const [[token] = []] = this.sheet.slots.readings(slot, text);
    return typeof token?.ground === 'string' ? token.ground : (this.weaker(slot, text)[0] ?? text);
  }

  /** The same, or for a token with several grounds the fullest, such as the letter of a country. */
  keptGround(slot: number, text: string): string {
    const [[token] = []] = this.sheet.slots.readings(slot, text);
    const { ground } = token ?? {};
    return (
      (typeof ground === 'function' && [...this.weaker(slot, text), text].findLast(ground)) || this.ground(slot, text)
    );
  }

  /** Whether the text is known to allow no solution that its ground does not. */
  tightens(slot: number, text: string): boolean {
    return this.sheet.slots.readings(slot, text).every(([token]) => token.weaker && !token.silent);
  }

  /** The texts of a token that this puzzle may have. */
  alphabet(token: Token): readonly string[] {
    // The clue of a cage may well be the sum of several numbers.
    const largest = token.group?.shape === 'cage' ? (this.largest * (this.largest + 1)) / 2 : this.largest;
    const texts = this.alphabets.get(token) ?? valuesOf(token, largest, this.sheet.texts.clues);
    this.alphabets.set(token, texts);
    return texts;
  }

  /** The strongest clues that are true of a slot, for each token that has some. `ground` is the board without its clues. */
  offers(slot: number, answer: Answer, ground: Board, texts: Texts): (readonly string[])[] {
    if (ground.regionName(slot) === HOLE) return [];
    const laid = ground.textAt(slot);
    const found = new Map<Token, readonly string[]>();
    for (const token of this.sheet.slots.tokensAt(slot)) {
      const wanted = token.ground ?? this.plainGround(token);
      if (typeof wanted === 'string' ? wanted !== laid : !wanted(laid)) continue;
      const unweakened =
        token
          .offers?.(slot, answer, ground, texts.clues)
          .map((text) => this.spelt(token, slot, text))
          .filter((text) => text !== null) ?? (token.scatter ? [] : this.tryEach(token, slot, answer, texts));
      if (unweakened.length > 0) found.set(token, unweakened);
    }
    if (!this.areShared) return [...found.values()];
    const isTrueOfAll = (text: string): boolean =>
      this.sheet.slots.readings(slot, text).every(([token]) => found.get(token)?.includes(text));
    return [...found.values()].map((offered) => offered.filter(isTrueOfAll)).filter(({ length }) => length > 0);
  }

  /** A setter's token may offer a text in any spelling, or one that it does not read, such as a fraction. */
  private spelt(token: Token, slot: number, offered: string): string | null {
    const byText = this.spellings.get(token) ?? new Map<string, string | null>();
    const known = byText.get(offered);
    if (known !== undefined) return known;
    const text = offered === EMPTY ? EMPTY : (spell(this.sheet.slots.tokensAt(slot), String(offered)) ?? null);
    this.spellings.set(token, byText.set(offered, text));
    return text;
  }

  private plainGround({ solid }: Token): string {
    return solid && this.hasWalls ? WALL : EMPTY;
  }

  /** A token without hints is offered wherever it adds no mistake to those that the answer has without it. */
  private tryEach(token: Token, slot: number, answer: Answer, { clues, regions }: Texts): string[] {
    const { sheet } = this;
    // Givens are checked by the rule that brings the numbers.
    const rules = sheet.ruleSet.rules.filter(
      ({ tokens, uses, owns }) =>
        tokens?.includes(token) || uses.length === 0 || (token.given && owns?.name === 'numbers'),
    );
    const mistakesWith = (text: string): number => {
      const board = sheet.board({ clues: clues.with(slot, text), regions });
      let count = 0;
      for (const rule of rules) {
        rule.check(answer, board, () => count++);
        rule.checkBoard?.(board, () => count++);
      }
      return count;
    };
    const known = mistakesWith(this.plainGround(token));
    return this.alphabet(token).filter((text) => mistakesWith(text) <= known);
  }
}
