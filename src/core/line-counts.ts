// Answer keys that count something in each row or column of a solution.
import type { Size, Stop } from '../base/grid.ts';
import type { Length } from '../base/length.ts';
import type { Entry } from './key-shape.ts';

/** A key with fewer digits could be guessed, so a low board counts in its columns. */
const FEWEST_ROWS = 5;

/** For each of so many lines, the last digit of how often it is listed. */
export function lastDigits(lines: number, listed: readonly number[]): string {
  const counts = Array.from({ length: lines }, () => 0);
  for (const line of listed) counts[line]++;
  return counts.map((count) => count % 10).join('');
}

export const countsByColumn = ({ rows, columns }: Size): boolean => rows < FEWEST_ROWS && columns > rows;

/** `what` completes "the number of". */
export function countsPerLine(what: string, { rows, columns }: Size, stops: readonly Stop[], of = ''): Entry {
  const isByColumn = countsByColumn({ rows, columns });
  const lines = isByColumn ? columns : rows;
  const each = isByColumn ? `column${of} from left to right` : `row${of} from top to bottom`;
  return {
    says: `For each ${each}, the number of ${what} (its last digit).`,
    key: lastDigits(
      lines,
      stops.map((stop) => Number(stop[Number(isByColumn)])),
    ),
    shape: { kind: 'groups', sizes: [lines] },
  };
}

/** Puts a maze's length before a run of digits. */
export const afterLength = (unit: string, length: Length, { says, key }: Entry): Entry => ({
  says: `The number of ${unit}, and a comma. Then ${says[0].toLowerCase()}${says.slice(1)}`,
  key: `${length},${key}`,
  shape: { kind: 'number', digitsAfter: key.length },
});
