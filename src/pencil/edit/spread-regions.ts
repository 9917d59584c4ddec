import type { Grid } from '../../base/grid.ts';
import { HOLE } from '../core/board.ts';
import { regionNamer } from '../core/region-names.ts';

export const NO_REGION = '';

/** Each cell that has no region joins the nearest. Holes do not spread. */
export function spreadRegions(grid: Grid, given: readonly string[]): string[][] {
  const names = [...given];
  const reached = grid.cells((cell) => names[cell] !== NO_REGION && names[cell] !== HOLE);
  for (const cell of reached) {
    for (const next of grid.around(cell).filter((other) => names[other] === NO_REGION)) {
      names[next] = names[cell];
      reached.push(next);
    }
  }
  const rest = regionNamer(names)();
  return grid.toRows(names.map((name) => name || rest));
}
