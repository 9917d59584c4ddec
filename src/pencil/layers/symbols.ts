// Symbols in cells: shading, bulbs, stars, tents and slants.
import { plain } from '../../base/words.ts';
import { BULB, DIAGONALS, SHADE, STAR, TENT } from '../../picture/glyphs.ts';
import type { Shape } from '../../picture/picture.ts';
import { type Literal, not } from '../core/builder.ts';
import type { KeyDigit, Layer } from '../core/layer.ts';
import { CELLS } from '../core/places.ts';
import { has, is, type Predicate } from '../core/value.ts';
import { characterRows } from './rows.ts';

export type Slant = '/' | '\\';

declare module '../core/answer.ts' {
  interface Answer {
    readonly shaded: readonly Fact[];
    readonly bulbs: readonly Fact[];
    readonly stars: readonly Fact[];
    readonly tents: readonly Fact[];
    readonly slants: readonly (Slant | undefined)[];
  }
}

declare module '../core/model.ts' {
  interface Model {
    /** By cell: it is shaded. */
    readonly shaded: readonly Literal[];
    /** By cell: it holds a bulb. */
    readonly bulbs: readonly Literal[];
    /** By cell: it holds a star. */
    readonly stars: readonly Literal[];
    /** By cell: it holds a tent. */
    readonly tents: readonly Literal[];
    /** For each of the two slants, and then by cell: it is drawn there. */
    readonly slants: Readonly<Record<Slant, readonly Literal[]>>;
  }
}

/** A symbol that a cell either holds or does not. */
interface CellSymbol {
  readonly name: 'shaded' | 'bulbs' | 'stars' | 'tents';
  /** Its field in the JSON of a solution, and its character there and in a typed answer. */
  readonly field: string;
  readonly character: string;
  /** Its character in the terminal. */
  readonly glyph: string;
  readonly shape: Shape;
  readonly tool: string;
  readonly yes: Predicate;
  readonly no: Predicate;
  /** No two stand side by side, so a new solution wants as many as the rules allow. */
  readonly isSparse?: boolean;
  readonly words: Pick<Layer, 'aim' | 'ban' | 'keyDigit'>;
}

const countOf = (name: CellSymbol['name'], what: string): KeyDigit => ({
  what,
  count: (answer, line) => line.filter((cell) => answer[name][cell]).length,
});

/** For a symbol whose number in a line is usually known. */
const cellsBeforeFirst = (name: CellSymbol['name'], symbol: string): KeyDigit => ({
  what: `cells before its first ${symbol}`,
  count: (answer, line) => [...line.map((cell) => answer[name][cell]), true].indexOf(true),
});

const YES_OR_NO = [true, false];

function symbolLayer({
  name,
  field,
  character,
  glyph,
  shape,
  tool,
  yes,
  no,
  isSparse,
  words,
}: CellSymbol): Layer<boolean> {
  return {
    ...words,
    name,
    kind: name,
    places: CELLS,
    values: () => YES_OR_NO,
    blank: false,
    settled: (board, cell) => (board.isSolid(cell) ? false : undefined),
    encode(builder, board) {
      const literals = board.map((cell) => (board.isSolid(cell) ? builder.never : builder.fresh()));
      return { forRules: literals, choices: [{ value: true, literals }], otherwise: false };
    },
    fill: (_board, values) => values,
    valueIn: (answer, cell) => answer[name][cell],
    say: (value, holds) => (value === holds ? yes : no),
    draw: (value, at) => (value ? [{ ...shape, at }] : []),
    json: characterRows(
      field,
      new Map([
        [true, character],
        [false, '.'],
      ]),
    ),
    text: {
      looks: [character],
      read: (text) => (plain(text) === character || text === glyph ? true : undefined),
      readDrawn: (text) => text.includes(glyph),
    },
    pencil: {
      gesture: 'fill',
      tool,
      isSparse,
      markOf: (value) => (value ? name : 'dot'),
      valueOf: (mark) => (mark === name || mark === 'dot' ? mark === name : undefined),
    },
    sketch: ({ wishes, random }, board) =>
      board.map((cell) => (wishes[name]?.[cell] as boolean | undefined) ?? (isSparse || random.below(2) === 0)),
  };
}

export const SHADED = symbolLayer({
  name: 'shaded',
  field: 'shaded',
  character: '#',
  glyph: SHADE,
  shape: { shape: 'shade' },
  tool: 'Shade',
  yes: is('shaded'),
  no: is('unshaded'),
  words: { aim: 'Shade some cells.', ban: 'are not shaded', keyDigit: countOf('shaded', 'shaded cells') },
});

export const BULBS = symbolLayer({
  name: 'bulbs',
  field: 'bulbs',
  character: '*',
  glyph: BULB,
  shape: { shape: 'bulb' },
  tool: 'Bulb',
  yes: has('a bulb', 'bulbs'),
  no: has('no bulb'),
  words: { ban: 'hold no bulb', keyDigit: countOf('bulbs', 'bulbs') },
  isSparse: true,
});

export const STARS = symbolLayer({
  name: 'stars',
  field: 'symbols',
  character: '*',
  glyph: STAR,
  shape: { shape: 'star' },
  tool: 'Star',
  yes: has('a star', 'stars'),
  no: has('no star'),
  words: {
    aim: 'Place stars in some cells.',
    ban: 'hold no star',
    keyDigit: cellsBeforeFirst('stars', 'star'),
  },
  isSparse: true,
});

export const TENTS = symbolLayer({
  name: 'tents',
  field: 'symbols',
  character: '*',
  glyph: TENT,
  shape: { shape: 'tent' },
  tool: 'Tent',
  yes: has('a tent', 'tents'),
  no: has('no tent'),
  words: { aim: 'Place tents in some cells.', ban: 'hold no tent', keyDigit: cellsBeforeFirst('tents', 'tent') },
  isSparse: true,
});

const BOTH_SLANTS: readonly Slant[] = ['/', '\\'];
const readSlant = (text: unknown): Slant | undefined => BOTH_SLANTS.find((slant) => slant === text);

/** One of the two diagonals in every cell. */
export const SLANTS: Layer<Slant> = {
  name: 'slants',
  kind: 'slant',
  aim: 'Draw one diagonal in every cell.',
  keyDigit: {
    what: 'diagonals that rise to the right',
    count: ({ slants }, line) => line.filter((cell) => slants[cell] === '/').length,
  },
  places: CELLS,
  values: () => BOTH_SLANTS,
  settled: () => undefined,
  encode(builder, board) {
    const literals = board.map(() => builder.fresh());
    return {
      forRules: { '/': literals, '\\': literals.map(not) },
      choices: [{ value: '/', literals }],
      otherwise: '\\',
    };
  },
  fill: (_board, values) => values,
  valueIn: ({ slants }, cell) => slants[cell],
  turned: (value, turn) => ((value === '/') === (turn.flipsRows === turn.flipsColumns) ? '/' : '\\'),
  say: (value, holds) => is((value === '/') === holds ? '/' : '\\'),
  draw: (value, at) => [{ shape: 'slant', rises: value === '/', at }],
  paper: 'faint',
  json: characterRows('symbols', new Map(BOTH_SLANTS.map((slant) => [slant, slant]))),
  text: {
    looks: BOTH_SLANTS,
    read: (text) => BOTH_SLANTS.find((slant) => slant === plain(text) || DIAGONALS[slant] === text),
    readDrawn: (text) => BOTH_SLANTS.find((slant) => text.includes(DIAGONALS[slant])),
  },
  pencil: {
    gesture: 'fill',
    tool: 'Slant',
    markOf: (value) => value,
    valueOf: readSlant,
    valueOfDrag(down, across) {
      const isDiagonal = Math.abs(down) < 2 * Math.abs(across) && Math.abs(across) < 2 * Math.abs(down);
      return isDiagonal ? BOTH_SLANTS[Number(down * across > 0)] : undefined;
    },
  },
  sketch: ({ random }, board) => board.map(() => BOTH_SLANTS[random.below(2)]),
};
