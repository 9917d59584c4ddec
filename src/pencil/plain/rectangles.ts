import type { Grid } from '../../base/grid.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Cnf } from './cnf.ts';

/** No connected group of cells whose literals hold is a rectangle. */
export function forbidRectangles(cnf: Cnf, grid: Grid, literals: readonly Literal[]): void {
  const at = (row: number, column: number): Literal => literals[grid.at(row, column) ?? -1] ?? FALSE;
  for (let left = 0; left < grid.columns; left++) {
    // By row, between the left and the right: all the cells hold, and none does.
    let isFull = new Array<Literal>(grid.rows).fill(TRUE);
    let isEmpty = isFull;
    for (let right = left; right < grid.columns; right++) {
      isFull = isFull.map((earlier, row) => cnf.and([earlier, at(row, right)]));
      isEmpty = isEmpty.map((earlier, row) => cnf.and([earlier, not(at(row, right))]));
      // A rectangle of this width has begun, and comes down as far as the present row.
      let isUnderWay = FALSE;
      for (let row = 0; row < grid.rows; row++) {
        const isOpenAbove = cnf.or([isUnderWay, isEmpty[row - 1] ?? TRUE]);
        isUnderWay = cnf.and([isOpenAbove, isFull[row], not(at(row, left - 1)), not(at(row, right + 1))]);
        cnf.clause([not(isUnderWay), not(isEmpty[row + 1] ?? TRUE)]);
      }
    }
  }
}
