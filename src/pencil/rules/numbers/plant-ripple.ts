// Random regions can seldom be numbered with equal numbers spaced apart, so regions and numbers are grown together.
import { DIRECTIONS } from '../../../base/grid.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';
import { regionNamer } from '../../core/region-names.ts';

/** The sizes that regions aim for are drawn from these. */
const SIZES = [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6];
const TRIES_PER_SIZE = 4;
const MOVES_PER_CELL = 20;

export function plantRipple({ grid, regions, open, random, regionTwin, wishes, allow, isCramped }: Plot): void {
  // Symmetric regions are left to the general search.
  if (!regions || isCramped || open.some((cell) => regionTwin(cell) !== cell)) return;
  const numbers = grid.map(() => 0);
  const groups = grid.map((): number[] | undefined => undefined);
  const isFree = (cell: number): boolean => regions[cell] === OPEN_PLACE && !groups[cell];
  const fits = (cell: number, number: number): boolean =>
    DIRECTIONS.every((direction) => {
      let other = grid.sides[4 * cell + direction];
      for (let left = number; left > 0 && other >= 0; left--, other = grid.sides[4 * other + direction])
        if (numbers[other] === number) return false;
      return true;
    });

  /** Numbers the cells of a list from its length down, or else leaves them as they were. */
  const canNumber = (cells: readonly number[]): boolean =>
    cells.length === 0 ||
    cells.some((cell) => {
      if (!fits(cell, cells.length)) return false;
      numbers[cell] = cells.length;
      if (canNumber(cells.filter((other) => other !== cell))) return true;
      numbers[cell] = 0;
      return false;
    });

  const grown = (first: number, size: number): number[] => {
    const cells = [first];
    while (cells.length < size) {
      const free = cells.flatMap((cell) => grid.around(cell)).filter((cell) => isFree(cell) && !cells.includes(cell));
      if (free.length === 0) break;
      cells.push(random.pick(free));
    }
    return random.shuffled(cells);
  };

  const canStartRegion = (first: number): boolean => {
    for (let tries = TRIES_PER_SIZE * random.pick(SIZES); tries >= TRIES_PER_SIZE; tries--) {
      const cells = grown(first, Math.ceil(tries / TRIES_PER_SIZE));
      if (!canNumber(cells)) continue;
      for (const cell of cells) groups[cell] = cells;
      return true;
    }
    return false;
  };

  for (let move = 0; move < MOVES_PER_CELL * grid.size; move++) {
    allow(0);
    const first = groups.findIndex((_, cell) => isFree(cell));
    if (first < 0) break;
    if (canStartRegion(first)) continue;
    for (const cell of groups[random.pick(grid.around(first))] ?? []) {
      groups[cell] = undefined;
      numbers[cell] = 0;
    }
  }
  const newName = regionNamer(regions);
  for (const cells of new Set(groups)) {
    const name = newName();
    for (const cell of cells ?? []) regions[cell] = name;
  }
  wishes.numbers = numbers.map((number) => number || undefined);
}
