// Kakuro's runs: the cells in a row or a column between two blocks.
import { type Direction, DOWN, type Grid, RIGHT } from '../../../base/grid.ts';
import { symbolToken, type Token } from '../../../core/token.ts';

export const LARGEST_DIGIT = 9;
export const BLOCK = '#';

export const block: Token = {
  ...symbolToken(BLOCK, 'a block with no sum', { shape: 'block', tone: 'grey' }),
  solid: true,
  called: 'grey cells',
  scatter: { texts: [BLOCK], share: 0.22 },
};

/** The cells from this one onwards, up to the next block or the rim. */
export function runFrom(
  grid: Grid,
  first: number | undefined,
  direction: Direction,
  isBlock: (cell: number) => boolean,
): number[] {
  const run: number[] = [];
  for (let cell = first ?? -1; cell >= 0 && !isBlock(cell); cell = grid.sides[4 * cell + direction]) run.push(cell);
  return run;
}

/** Those across, and then those down. */
export function runsOf(grid: Grid, isBlock: (cell: number) => boolean): number[][] {
  const runs: number[][] = [];
  for (const direction of [RIGHT, DOWN] as const) {
    for (let cell = 0; cell < grid.size; cell++) {
      const before = grid.sides[4 * cell + (direction ^ 2)];
      if (!isBlock(cell) && (before < 0 || isBlock(before))) runs.push(runFrom(grid, cell, direction, isBlock));
    }
  }
  return runs;
}

/** A set of digits has the bit 1 for 1, 2 for 2, 4 for 3 and so on. */
export const bitOf = (digit: number): number => 1 << (digit - 1);

let combinationsByLength: number[][][] | undefined;

/** The sets of so many different digits that have this sum. */
export function combinations(length: number, sum: number): readonly number[] {
  if (!combinationsByLength) {
    combinationsByLength = Array.from({ length: LARGEST_DIGIT + 1 }, () => []);
    for (let set = 1; set < 2 ** LARGEST_DIGIT; set++) {
      let count = 0;
      let total = 0;
      for (let digit = 1; digit <= LARGEST_DIGIT; digit++) {
        if ((set & bitOf(digit)) === 0) continue;
        count++;
        total += digit;
      }
      combinationsByLength[count][total] ??= [];
      combinationsByLength[count][total].push(set);
    }
  }
  return combinationsByLength[length]?.[sum] ?? [];
}
