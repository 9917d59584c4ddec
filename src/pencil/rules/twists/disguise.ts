// A token whose numbers are not what its rule is to see: they are letters, lies, or off by one.
import type { Size } from '../../../base/grid.ts';
import { EMPTY, readClue, type Token } from '../../../core/token.ts';
import { valuesOf } from '../../../core/token-values.ts';
import type { Figure } from '../../../picture/picture.ts';

/** A clue as it is printed. */
export interface Printed {
  readonly text: string;
  /** Its numbers or letters, in order. One that hides nothing has none. */
  readonly symbols: readonly string[];
  /** The text before, between and after them. */
  readonly pieces: readonly string[];
  /** The clue that the rule sees, whatever the numbers turn out to be. */
  readonly known: unknown;
}

export interface Disguise extends Token<Printed> {
  readonly hides: { readonly token: Token; known(clue: Printed): unknown };
  /** The largest that a hidden number may be, where the rules say so. */
  readonly limit?: ((board: Size) => number) | undefined;
}

/** How a twist prints numbers. */
export interface Style {
  /** What follows a token's meaning in the manual. */
  readonly means: string;
  /** Letters stand for the numbers, so a clue without one hides nothing. */
  readonly letters?: readonly string[];
  /** A number may be printed that the token itself could not have, as 5 for a cell's four sides. */
  readonly allowsAny?: boolean;
}

const UNKNOWN = '?';
const MOST_TRIES = 12;

/** In some clues each digit is a number of its own. */
export const numeralsOf = ({ numerals }: Token): RegExp => (numerals === 'digits' ? /\d/g : /\d+/g);

export const filled = (pieces: readonly string[], symbols: readonly (string | number)[]): string =>
  pieces.map((piece, index) => piece + (symbols[index] ?? '')).join('');

export const hasNumbers = (token: Token): boolean => valuesOf(token, 3).some((text) => /\d/.test(text));

/** A clue of the same form with the numbers 1, 2 and so on, and a way to put the real symbols in their places. */
function standIn(plain: Token, { pieces, symbols }: Pick<Printed, 'pieces' | 'symbols'>) {
  for (let first = 1; first < MOST_TRIES; first++) {
    const text = filled(
      pieces,
      symbols.map((_, index) => first + index),
    );
    const clue = readClue(plain, text);
    if (clue === undefined || text.match(numeralsOf(plain))?.length !== symbols.length) continue;
    const restore = (written: string): string =>
      written.replace(numeralsOf(plain), (numeral) => symbols[Number(numeral) - first] ?? numeral);
    return { text, clue, restore };
  }
  return undefined;
}

function withTexts(figure: Figure, restore: (text: string) => string): Figure {
  const restored = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(restored);
    return typeof value === 'string' ? restore(value) : value;
  };
  return Object.fromEntries(Object.entries(figure).map(([name, value]) => [name, restored(value)])) as Figure;
}

/** `others` are the tokens that go on reading their texts as they did. */
export function disguise(plain: Token, style: Style, others: readonly Token[], offers: Token['offers']): Disguise {
  const numerals = numeralsOf(plain);
  const symbolPattern = style.letters ? new RegExp(`[A-Z]|${numerals.source}`, 'g') : numerals;
  // With question marks these would still say how many numbers there are, which may be false too.
  const seesNothing = plain.numerals === 'digits' || plain.isList;

  function readPlain(text: string): Printed | undefined {
    const known = readClue(plain, text);
    return known === undefined ? undefined : { text: plain.write?.(known) ?? text, symbols: [], pieces: [], known };
  }

  function readHidden(written: string): Printed | undefined {
    const found = (written.match(symbolPattern) ?? []).map((symbol) => symbol.replace(/^0+(?=\d)/, ''));
    const isLong = found.some(({ length }) => length > 9);
    if (found.length === 0 || isLong || (plain.numerals === 'digits' && written.includes(UNKNOWN))) return undefined;
    const model = standIn(plain, { pieces: written.split(symbolPattern), symbols: found });
    if (!model) return undefined;
    const clean = plain.write?.(model.clue) ?? model.text;
    const pieces = clean.split(numerals);
    const symbols = (clean.match(numerals) ?? []).map(model.restore);
    const known = seesNothing ? undefined : readClue(plain, pieces.join(UNKNOWN));
    return { text: filled(pieces, symbols), symbols, pieces, known };
  }

  function read(text: string): Printed | undefined {
    const asPlain = readPlain(text);
    if (!asPlain && others.some((token) => readClue(token, text) !== undefined)) return undefined;
    if (style.letters) {
      // A lone capital may be a clue of the token's own, such as a colour.
      const hidden = /[A-Z]/.test(text) ? readHidden(text) : undefined;
      return hidden ?? asPlain ?? (/[a-z]/.test(text) ? readHidden(text.toUpperCase()) : undefined);
    }
    if (asPlain) return readHidden(asPlain.text) ?? asPlain;
    return style.allowsAny ? readHidden(text) : undefined;
  }

  /** Asks the plain token something of a clue, and puts the symbols back into its answer. */
  const through = <Result>(
    clue: Printed,
    ask: (model: unknown, restore: (text: string) => string) => Result,
  ): Result => {
    const model = clue.symbols.length > 0 ? standIn(plain, clue) : undefined;
    return model ? ask(model.clue, model.restore) : ask(clue.known, (text) => text);
  };

  const lettered = (text: string): string[] =>
    style.letters && /\d/.test(text) ? style.letters.slice(0, 3).map((letter) => text.replace(numerals, letter)) : [];

  const { site, blocks, group, solid, called, isList, scatter, ground, isAlwaysGiven, isLastResort, fillsBoard } =
    plain;
  const { draw, weaker, silent, legend } = plain;
  return {
    ...{ site, blocks, group, solid, called, isList, scatter, ground, isAlwaysGiven, isLastResort, fillsBoard },
    looks: style.letters ? `${plain.looks}, with A-Z for a number` : plain.looks,
    means: `${plain.means}; ${style.means}`,
    turned: plain.turned,
    hides: { token: plain, known: (clue) => clue.known },
    read,
    write: ({ text }) => text,
    values(largest, present) {
      const own = valuesOf(plain, largest, present);
      return [...new Set([...own.flatMap(lettered), ...own, ...present])];
    },
    offers,
    draw:
      draw && ((clue) => through(clue, (model, restore) => draw(model).map((figure) => withTexts(figure, restore)))),
    weaker: weaker && ((clue) => through(clue, (model, restore) => weaker(model).map(restore))),
    legend: legend && ((clue) => through(clue, legend)),
    silent:
      silent &&
      ((clue, slot, board) => {
        const known = through(clue, (model) => silent(model, slot, board));
        return known === undefined ? undefined : { text: EMPTY, symbols: [], pieces: [], known };
      }),
  };
}
