// What the analyses have in common.
import { formatStop } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import type { Analysis } from '../../core/puzzle-type.ts';

type Figure = Analysis[string] | undefined;

const MOST_ARRANGEMENTS = 10n ** 100n;
const MOST_CELLS_NAMED = 8;

/** So many equal things, each of which can be put in place in so many ways. */
interface EqualItems {
  readonly count: number;
  readonly ways: number;
}

/** A count as a number, as digits where a number would not be exact, and as nothing beyond a hundred digits. */
export function exactly(count: bigint): number | string | undefined {
  if (count >= MOST_ARRANGEMENTS) return undefined;
  return count <= Number.MAX_SAFE_INTEGER ? Number(count) : String(count);
}

/** The ways to line up some groups of equal items, where so many ways at a time count as one. */
export function countArrangements(groups: Iterable<EqualItems>, alike = 1): number | string | undefined {
  let arrangements = 1n;
  let placed = 0;
  for (const { count, ways } of groups) {
    for (let copy = 1; copy <= count && arrangements < MOST_ARRANGEMENTS * BigInt(alike); copy++)
      arrangements = (arrangements * BigInt(++placed * ways)) / BigInt(copy);
  }
  return exactly(arrangements / BigInt(alike));
}

/** A sentence about a count, with its digits in threes. */
export const sayCount = (figure: Figure, noun: string, sentence: (counted: string) => string): string | false =>
  figure !== undefined &&
  sentence(`${String(figure).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${figure === 1 ? '' : 's'}`);

/** A sentence about some cells, if there are any. */
export function sayCells(figure: Figure, sentence: (named: string) => string): string | false {
  if (!Array.isArray(figure) || figure.length === 0) return false;
  const rest = figure.length - MOST_CELLS_NAMED;
  const names = figure.slice(0, MOST_CELLS_NAMED).map(formatStop);
  return sentence(listed(rest > 0 ? [...names, `${rest} more`] : names));
}
