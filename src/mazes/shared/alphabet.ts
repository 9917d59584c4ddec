// The tokens that may stand at each place of a maze, for making one and for mending one.
import { ARROWS, type Size } from '../../base/grid.ts';
import { EMPTY, OPEN_PLACE, spell, type Token } from '../../core/token.ts';
import { valuesOf } from '../../core/token-values.ts';
import type { BoardKind } from './board/boards.ts';

/** Tokens beside the board's fixed ones, given those that it has so far. */
export type Alphabet = (size: Size, present: readonly string[]) => readonly string[];

/** What an editor offers beside the tokens that a board has, so that an empty one can be begun. */
export interface Starters {
  readonly texts: readonly string[];
  /** Makes the texts parts of a token: it gives a cell's token with one added or taken out, or '' if nothing is left. */
  toggled?(token: string, part: string): string;
}

export const withItemToggled = (items: readonly string[], item: string): string[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Each choice of some of these items, in their order. */
export const subsetsOf = <Item>(items: readonly Item[]): Item[][] =>
  range(2 ** items.length)
    .slice(1)
    .map((bits) => items.filter((_, index) => (bits >> index) & 1));

/** A token says only whether it reads a text. So it is shown numbers, single characters, sets of arrows, and its values. */
function guesses({ rows, columns }: Size, tokens: readonly Token[]): string[] {
  const arrows = subsetsOf([...ARROWS]).map((some) => some.join(''));
  const characters = range(94).map((code) => String.fromCharCode(33 + code));
  return [
    ...range(Math.max(10, rows, columns)).map(String),
    ...characters,
    ...arrows,
    ...arrows.map((text) => `*${text}`),
    ...tokens.flatMap((token) => valuesOf(token, 9)),
  ];
}

/** Whether a token may only be moved, and not added or taken away: the mark of an end, or one with a count. */
export const isCounted = ({ ends, counts }: BoardKind, text: string): boolean =>
  (text.length === 1 && ends.includes(text)) || counts?.has(text) === true;

/** All that may stand in a cell or at a node, other than the ends and the tokens with a count. Those present come first. */
export function tokensFor(board: BoardKind, size: Size, present: readonly string[], alphabet?: Alphabet): string[] {
  const open = board.tokens.filter(({ verbatim }) => !verbatim);
  const read = alphabet?.(size, present) ?? guesses(size, open).flatMap((text) => spell(open, text) ?? []);
  const all = new Set([...present, ...board.symbols.map(({ looks }) => looks), ...read]);
  return [...all].filter((text) => text !== OPEN_PLACE && !isCounted(board, text));
}

/** `-` stands for a plain edge and `>` and `<` for the one-way ones. This turns them for an edge that is upright. */
export const edgeFor = (text: string, isUpright: boolean): string =>
  (isUpright && { '-': '|', '>': 'v', '<': '^' }[text]) || text;

export const isColour = (text: string): boolean => !`-|${ARROWS}${EMPTY}${OPEN_PLACE}`.includes(text);
