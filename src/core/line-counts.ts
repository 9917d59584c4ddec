// Answer keys that count something in each row or column of a solution.
import type { Size, Stop } from '../base/grid.ts';
import type { Length } from '../base/length.ts';
import type { Entry } from './key-shape.ts';
import { capitalised } from './says.ts';

/** A key with fewer digits could be guessed, so a low board counts in its columns. */
const FEWEST_ROWS = 5;

/** For each of so many lines, the last digit of how often it is listed. */
export function lastDigits(lines: number, listed: readonly number[]): string {
  const counts = Array.from({ length: lines }, () => 0);
  for (const line of listed) counts[line]++;
  return counts.map((count) => count % 10).join('');
}

export const countsByColumn = ({ rows, columns }: Size): boolean => rows < FEWEST_ROWS && columns > rows;

/** A run of digits. The clause says how to read them off, in words that can stand inside a sentence. */
export interface LineCounts {
  readonly clause: string;
  readonly digits: string;
}

/** `what` completes "the number of". */
export function lineCounts(what: string, { rows, columns }: Size, stops: readonly Stop[], of = ''): LineCounts {
  const isByColumn = countsByColumn({ rows, columns });
  const each = isByColumn ? `column${of} from left to right` : `row${of} from top to bottom`;
  const lines = stops.map((stop) => Number(stop[isByColumn ? 1 : 0]));
  return {
    clause: `for each ${each}, the number of ${what} (its last digit)`,
    digits: lastDigits(isByColumn ? columns : rows, lines),
  };
}

/** The key that is just these counts. */
export function countsPerLine(what: string, size: Size, stops: readonly Stop[], of = ''): Entry {
  const { clause, digits } = lineCounts(what, size, stops, of);
  return { says: `${capitalised(clause)}.`, key: digits, shape: { kind: 'groups', sizes: [digits.length] } };
}

/** Puts a maze's length before a run of digits. */
export const afterLength = (unit: string, length: Length, { clause, digits }: LineCounts): Entry => ({
  says: `The number of ${unit}, and a comma. Then ${clause}.`,
  key: `${length},${digits}`,
  shape: { kind: 'number', digitsAfter: digits.length },
});
