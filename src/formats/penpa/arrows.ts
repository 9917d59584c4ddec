// The many ways to draw an arrow in Penpa+. Each gives ways as Penpa+ counts them: eight, clockwise from 1 in the west.
import { plain } from '../../base/words.ts';
import { LETTERING, type NumberEntry, type SymbolEntry } from './drawing/cell.ts';

const WEST = 1;
const NORTH = 3;
const EAST = 5;
const SOUTH = 7;

/** By the digit after the `_` of a number with an arrow. */
const ENDINGS = [NORTH, WEST, EAST, SOUTH, 2, 4, 8, 6];
/** Symbols whose variant is their way. */
const SINGLE = /^arrow_([BN]_[BGW]|tri_[BGW]|S|Short|GP|GP_C)$/;
/** Symbols whose variant has a switch for each of these ways. */
const SWITCHED: readonly (readonly [name: RegExp, ways: readonly number[]])[] = [
  // Clockwise along the top, right, bottom and left side, and then back along each.
  [/^arrow_fouredge_[BGE]$/, [EAST, SOUTH, WEST, NORTH, WEST, NORTH, EAST, SOUTH]],
  [/^arrow_fourtip$/, [EAST, SOUTH, WEST, NORTH]],
  [/^arrow_cross$/, [WEST, NORTH, EAST, SOUTH, 2, 4, 6, 8]],
  [/^arrow_eight$/, [1, 2, 3, 4, 5, 6, 7, 8]],
];
/** By way: a plain arrow, and then the signs that pass for one beside a count. */
const CHARACTERS = ['←<⇐⇦⬅◀◄', '↖', '↑^⇑⇧⬆▲', '↗', '→>⇒⇨➡⮕▶►', '↘', '↓v⇓⇩⬇▼', '↙'];

export interface Pointing {
  /** What is left without the arrow. */
  readonly text: string;
  readonly ways: readonly number[];
}

/** Takes an arrow that was typed as a character off a count, before or after it. */
export function typedArrow(text: string): Pointing {
  const tidy = text.replaceAll('\ufe0f', '').replace(/\s+/g, ' ');
  const [, before, count, after] = /^([^\d? ]?) ?(\d*|\?) ?([^\d? ]?)$/.exec(tidy) ?? [];
  const sign = `${before}${after}`;
  const isSign = sign.length === 1 && before !== 'v';
  const way = isSign ? CHARACTERS.findIndex((signs) => (count ? signs.includes(sign) : signs[0] === sign)) + 1 : 0;
  return way > 0 ? { text: count, ways: [way] } : { text, ways: [] };
}

export function numberArrow([text, , kind]: NumberEntry): Pointing {
  const ending = kind === LETTERING.withArrow ? /_([0-7])$/.exec(text) : null;
  return ending ? { text: text.slice(0, -2), ways: [ENDINGS[Number(ending[1])]] } : typedArrow(text);
}

/** Undefined for a symbol that is no arrow. */
export function symbolWays([variant, name]: SymbolEntry): number[] | undefined {
  if (typeof variant === 'number') return SINGLE.test(name) && variant >= 1 && variant <= 8 ? [variant] : undefined;
  const ways = SWITCHED.find(([names]) => names.test(name))?.[1];
  return Array.isArray(variant) ? ways?.filter((_, index) => variant[index] === 1) : undefined;
}

/** One of `^>v<` for a straight arrow, even if it is drawn twice. Otherwise a character for each way. */
export const arrowOf = (ways: readonly number[]): string =>
  plain(CHARACTERS.flatMap(([arrow], index) => (ways.includes(index + 1) ? arrow : [])).join(''));
