// Shading that is drawn as a black or a white circle in every cell, as in Yin-Yang.
import { plain } from '../../base/words.ts';
import { EMPTY, symbolToken, type Token } from '../../core/token.ts';
import { PEARLS } from '../../picture/glyphs.ts';
import type { Board } from '../core/board.ts';
import type { Layer } from '../core/layer.ts';
import { is } from '../core/value.ts';
import { SHADED } from './symbols.ts';

const toneOf = (isBlack: boolean): 'black' | 'white' => (isBlack ? 'black' : 'white');

function givenCircle(text: string, isBlack: boolean): Token<true> {
  return {
    ...symbolToken(text, `a ${toneOf(isBlack)} circle`, { shape: 'pearl', tone: toneOf(isBlack) }),
    offers: (cell, { shaded }) => (shaded[cell] === isBlack ? [text] : []),
    weaker: () => [EMPTY],
    isSwitchable: true,
  };
}

export const whiteCircle = givenCircle('o', false);
export const blackCircle = givenCircle('*', true);

const TYPED = new Map([
  ['*', true],
  ['#', true],
  [PEARLS.black, true],
  ['o', false],
  [PEARLS.white, false],
]);

function givenAt(board: Board, cell: number): boolean | undefined {
  if (board.clueAt(blackCircle, cell)) return true;
  return board.clueAt(whiteCircle, cell) ? false : undefined;
}

/** Black is `shaded`, so that every rule of shading applies. */
export const CIRCLES: Layer<boolean> = {
  ...SHADED,
  kind: 'circle',
  aim: undefined,
  ban: undefined,
  blank: undefined,
  refusesSolidCells: true,
  keyDigit: { ...SHADED.keyDigit, what: 'black circles' },
  settled: givenAt,
  encode(builder, board) {
    const literals = board.map((cell) => {
      const given = givenAt(board, cell);
      if (given === undefined) return builder.fresh();
      return given ? builder.always : builder.never;
    });
    return { forRules: literals, choices: [{ value: true, literals }], otherwise: false };
  },
  say: (value, holds) => is(toneOf(value === holds)),
  draw: (value, at) => [{ shape: 'pearl', tone: toneOf(value), isAnswer: true, at }],
  text: {
    looks: ['*', 'o'],
    read: (text) => TYPED.get(text) ?? TYPED.get(plain(text).toLowerCase()),
    readDrawn: (text) => [true, false].find((isBlack) => text.includes(PEARLS[toneOf(isBlack)])),
  },
  pencil: {
    gesture: 'fill',
    tool: 'Circle',
    markOf: toneOf,
    valueOf: (mark) => [true, false].find((isBlack) => mark === toneOf(isBlack)),
  },
};
