// The rule that brings a setter's own symbols.
import { RuleError } from '../../../base/errors.ts';
import { listed, plain, quote, withArticle } from '../../../base/words.ts';
import { EMPTY, type Token } from '../../../core/token.ts';
import type { Rule } from '../../core/rule.ts';
import {
  givenFigureOf,
  type NamedSymbol,
  NONE,
  namedSymbols,
  readSymbol,
  symbolAt,
} from '../../layers/named-symbols.ts';

export interface SymbolDefinition {
  /** The one character that shows it. */
  readonly glyph: string;
  /** The character that is typed for it, if that is not the glyph. */
  readonly typed?: string;
  /** If that is not its name with an s. */
  readonly plural?: string;
}

export interface SymbolOptions {
  /** No cell stays empty. */
  readonly full?: boolean;
  /** A puzzle may print some of the symbols. */
  readonly givens?: boolean;
}

/** One column wide in a terminal, and not what a drawing or a file means something else by. */
const isUsable = (text: string): boolean =>
  /^[\p{L}\p{P}\p{S}]$/u.test(text) && !/[^!-\u2e7f]|[.,;:_"!·─-╿]|\p{Emoji_Presentation}/u.test(text);

function namedOf(definitions: Readonly<Record<string, SymbolDefinition>>, { full }: SymbolOptions): NamedSymbol[] {
  const fail = (problem: string): never => {
    throw new RuleError(`defineSymbols: ${problem}`);
  };
  const symbols = Object.entries(definitions).map(([name, { glyph, typed = glyph, plural = `${name}s` }]) => {
    if (!/^\p{Ll}[\p{Ll} -]*$/u.test(name) || name === NONE)
      fail(`a symbol's name should be a noun in lower case, such as mine, and not ${quote(name)}`);
    const misfit = [glyph, typed].find((text) => !isUsable(text));
    if (misfit !== undefined)
      fail(`${quote(misfit)} cannot stand for ${withArticle(name)}; take one narrow letter or sign, such as ▲ or x`);
    return { name, glyph, typed: plain(typed), plural };
  });
  if (symbols.length === 0) fail("name at least one symbol, as in { mine: { glyph: '✹' } }");
  if (full && symbols.length === 1) fail('one symbol in every cell leaves nothing to solve; name a second');
  for (const { name, glyph, typed } of symbols) {
    const shared = [glyph, typed].find((text) => readSymbol(symbols, text) !== name);
    if (shared) fail(`${quote(shared)} stands for both ${readSymbol(symbols, shared)} and ${name}`);
  }
  return symbols;
}

function givenToken(symbols: readonly NamedSymbol[]): Token<string> {
  const byName = new Map(symbols.map((symbol) => [symbol.name, symbol]));
  const symbolOf = (name: string): NamedSymbol => byName.get(name) as NamedSymbol;
  return {
    looks: symbols.map(({ typed }) => typed).join(' '),
    means: `a given ${listed([...byName.keys()], 'or')}`,
    read: (text) => readSymbol(symbols, text),
    write: (name) => symbolOf(name).typed,
    values: () => symbols.map(({ typed }) => typed),
    draw: (name) => [givenFigureOf(symbolOf(name).glyph)],
    offers: (cell, answer) => symbols.flatMap(({ name, typed }) => (answer.symbols[name][cell] ? typed : [])),
    weaker: () => [EMPTY],
    isLastResort: true,
  };
}

/** The rule that the solver places these symbols. Other rules say where, with `uses: ['symbols']`. */
export function defineSymbols(
  definitions: Readonly<Record<string, SymbolDefinition>>,
  options: SymbolOptions = {},
): Rule {
  const { full = false, givens = false } = options;
  const symbols = namedOf(definitions, options);
  const given = givens ? givenToken(symbols) : undefined;
  // Solvers are shown the glyphs where they have to tell several apart.
  const shown = (noun: string, glyph: string): string => (symbols.length > 1 ? `${noun} (${glyph})` : noun);
  const oneOf = listed(
    symbols.map(({ name, glyph }) => shown(withArticle(name), glyph)),
    'or',
  );
  const some = listed(symbols.map(({ plural, glyph }) => shown(plural, glyph)));
  return {
    says: full ? `Place ${oneOf} in every cell.` : `Place ${some} in some cells, at most one in each.`,
    uses: ['symbols'],
    owns: namedSymbols(symbols, full, given),
    tokens: given && [given],
    constrain() {},
    check(answer, board, report) {
      for (const { cell, clue } of given ? board.clues(given) : []) {
        if ((symbolAt(answer, cell) ?? clue) !== clue) report([cell], `${withArticle(clue)} is given here`);
      }
      const empty = full ? board.cells((cell) => !board.isSolid(cell) && answer.symbols[NONE][cell] === true) : [];
      if (empty.length > 0) report(empty, 'no symbol is written here');
    },
  };
}
