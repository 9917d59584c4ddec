// Tokens that list directions. A set of directions is a number with a bit for each.
import { ARROWS, DIRECTIONS } from '../../base/grid.ts';
import { type Turn, turnArrow } from '../../base/turn.ts';
import { readArrow, type Token } from '../../core/token.ts';
import type { Figure } from '../../picture/picture.ts';
import { ALL_WAYS } from './engine/ways.ts';

export const hasWay = (ways: number, direction: number): boolean => ((ways >> direction) & 1) === 1;

/** Reads one or more different arrows, in any order. */
export function readWays(text: string): number | undefined {
  let ways = 0;
  for (const character of text) {
    const direction = readArrow(character);
    if (direction === undefined || hasWay(ways, direction)) return undefined;
    ways |= 1 << direction;
  }
  return ways || undefined;
}

const SPELLINGS = Array.from({ length: ALL_WAYS + 1 }, (_, ways) =>
  [...ARROWS].filter((_, way) => hasWay(ways, way)).join(''),
);

export const writeWays = (ways: number): string => SPELLINGS[ways & ALL_WAYS];

export const drawWays = (ways: number): Figure => ({
  shape: 'arrows',
  degrees: DIRECTIONS.filter((direction) => hasWay(ways, direction)).map((direction) => 90 * direction),
});

/** The arrows of a token on a turned board, after whatever else it has. */
export const turnArrows = (text: string, turn: Turn): string =>
  text.replace(/[\^>v<]+/, (arrows) =>
    writeWays(readWays(Array.from(arrows, (arrow) => turnArrow(arrow, turn)).join('')) ?? 0),
  );

export const arrowsToken = (means: string): Token<number> => ({
  looks: 'arrows from ^ > v <',
  means,
  read: readWays,
  write: writeWays,
  turned: turnArrows,
  draw: (ways) => [drawWays(ways)],
});

/** Each token of one or more arrows. */
export const ARROW_SETS: readonly string[] = SPELLINGS.slice(1);

/** The same directions after so many quarter turns clockwise. */
export const turnWays = (ways: number, quarters: number): number =>
  ((ways << quarters) | (ways >> (4 - quarters))) & ALL_WAYS;
