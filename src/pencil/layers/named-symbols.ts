// Symbols that a setter names, of one kind or several. A cell holds at most one.
import { plain, withArticle } from '../../base/words.ts';
import type { Token } from '../../core/token.ts';
import { BULB, MINE, PEARLS, STAR } from '../../picture/glyphs.ts';
import type { Figure, Shape } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { type Builder, type Literal, not } from '../core/builder.ts';
import type { Layer, Unknowns } from '../core/layer.ts';
import { CELLS } from '../core/places.ts';
import { has, is } from '../core/value.ts';
import { characterRows } from './rows.ts';

declare module '../core/answer.ts' {
  interface Answer {
    readonly symbols: Readonly<Record<string, readonly Fact[]>>;
  }
}

declare module '../core/model.ts' {
  interface Model {
    /** By the name of a symbol or `none`, and then by cell: it holds that. */
    readonly symbols: Readonly<Record<string, readonly Literal[]>>;
  }
}

/** The value of an empty cell. */
export const NONE = 'none';
/** The percentage of a new puzzle's cells that are wished a symbol, where cells may stay empty. */
const USUAL_SHARE = 35;

export interface NamedSymbol {
  readonly name: string;
  readonly plural: string;
  readonly glyph: string;
  /** Its character in a typed answer, in JSON, and as a given. */
  readonly typed: string;
}

export interface SymbolLayer extends Layer<string> {
  readonly symbols: readonly NamedSymbol[];
}

/** The glyphs that have a picture. Any other is set in type. */
const PICTURES = new Map<string, Figure>([
  [STAR, { shape: 'star' }],
  [BULB, { shape: 'bulb' }],
  [MINE, { shape: 'mine' }],
  [PEARLS.black, { shape: 'pearl', tone: 'black' }],
  [PEARLS.white, { shape: 'pearl', tone: 'white' }],
]);

export const givenFigureOf = (glyph: string): Figure => PICTURES.get(glyph) ?? { shape: 'text', text: glyph };

function shapeOf(glyph: string): Shape {
  const figure = PICTURES.get(glyph);
  return figure?.shape === 'pearl' ? { ...figure, isAnswer: true } : (figure ?? { shape: 'glyph', text: glyph });
}

export const readSymbol = (symbols: readonly NamedSymbol[], text: string): string | undefined =>
  symbols.find(({ glyph, typed }) => [glyph, typed].some((own) => plain(own) === plain(text)))?.name;

export function symbolAt({ symbols }: Answer, cell: number): string | undefined {
  for (const name in symbols) if (symbols[name][cell]) return name;
  return undefined;
}

function encode(builder: Builder, board: Board, names: readonly string[], settled: SymbolLayer['settled']) {
  const byCell = board.map((cell) => {
    const value = settled(board, cell);
    if (value !== undefined) return names.map((name) => (name === value ? builder.always : builder.never));
    const first = builder.fresh();
    if (names.length === 2) return [first, not(first)];
    const choice = [first, ...names.slice(1).map(() => builder.fresh())];
    builder.exactly(1, choice);
    return choice;
  });
  return names.map((value, index) => ({ value, literals: byCell.map((choice) => choice[index]) }));
}

/** `isFull` says that no cell stays empty, and `given` is the token that prints a symbol in the puzzle. */
export function namedSymbols(symbols: readonly NamedSymbol[], isFull: boolean, given?: Token<string>): SymbolLayer {
  const names = symbols.map(({ name }) => name);
  const values = isFull ? names : [...names, NONE];
  const noun = names.length === 1 ? names[0] : 'symbol';
  const settled: SymbolLayer['settled'] = (board, cell) =>
    board.isSolid(cell) ? NONE : given && board.clueAt(given, cell);
  const markOf = (value: string): string => (value === NONE ? 'dot' : `symbol ${value}`);
  return {
    symbols,
    name: 'symbols',
    kind: 'symbol',
    places: CELLS,
    ban: `hold no ${noun}`,
    printsGivens: true,
    keyDigit: {
      what: `cells before its first ${names[0]}`,
      count: (answer, line) => [...line.map((cell) => answer.symbols[names[0]][cell]), true].indexOf(true),
    },
    values: () => values,
    blank: isFull ? undefined : NONE,
    settled,
    encode(builder, board): Unknowns<string> {
      const choices = encode(builder, board, values, settled);
      const forRules = {
        [NONE]: board.map((cell) => (board.isSolid(cell) ? builder.always : builder.never)),
        ...Object.fromEntries(choices.map(({ value, literals }) => [value, literals])),
      };
      return values[1] === NONE ? { forRules, choices: choices.slice(0, 1), otherwise: NONE } : { forRules, choices };
    },
    fill: (_board, filled) =>
      Object.fromEntries(
        [...names, NONE].map((name) => [name, filled.map((value) => (value === undefined ? value : value === name))]),
      ),
    valueIn: symbolAt,
    say(value, holds) {
      if (value === NONE && names.length > 1) return is(holds ? 'empty' : 'not empty');
      const { name, plural } = symbols[Math.max(0, names.indexOf(value))];
      return holds === (value !== NONE) ? has(withArticle(name), plural) : has(`no ${name}`);
    },
    draw: (value, at) => symbols.flatMap(({ name, glyph }) => (name === value ? { ...shapeOf(glyph), at } : [])),
    json: characterRows('symbols', new Map([...symbols.map(({ name, typed }) => [name, typed] as const), [NONE, '.']])),
    text: {
      looks: symbols.map(({ typed }) => typed),
      read: (text) => readSymbol(symbols, text),
      readDrawn: (text) => symbols.find(({ glyph }) => text.includes(glyph))?.name ?? (isFull ? undefined : NONE),
    },
    pencil: {
      gesture: 'fill',
      tool: noun[0].toUpperCase() + noun.slice(1),
      help: names.length > 1 ? 'Click a cell for each symbol in turn, and drag to fill several.' : undefined,
      markOf,
      valueOf: (mark) => values.find((value) => markOf(value) === mark),
    },
    sketch: ({ random }, board) => board.map(() => (isFull || random.chance(USUAL_SHARE) ? random.pick(names) : NONE)),
  };
}
