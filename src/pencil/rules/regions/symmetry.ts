import type { Grid } from '../../../base/grid.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionsKey } from '../regions-key.ts';

const NOT_SYMMETRIC = 'this region has another shape when it is turned half round';

/** Each cell with the one that a half turn takes it to. Undefined if the turn gives another shape. */
function opposites(grid: Grid, cells: readonly number[]): [number, number][] | undefined {
  const sorted = cells.toSorted((one, other) => one - other);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const pairs: [number, number][] = [];
  for (let low = 0, high = sorted.length - 1; low <= high; low++, high--) {
    const [one, other] = [sorted[low], sorted[high]];
    const isAcross = grid.column(one) + grid.column(other) === grid.column(first) + grid.column(last);
    if (!isAcross || one + other !== first + last) return undefined;
    if (low < high) pairs.push([one, other]);
  }
  return pairs;
}

/** Turns a cell half round the middle of the smallest rectangle that holds these cells. */
function halfTurn(grid: Grid, cells: readonly number[]): (cell: number) => number {
  let [top, left, bottom, right] = [grid.rows, grid.columns, 0, 0];
  for (const cell of cells) {
    top = Math.min(top, grid.row(cell));
    bottom = Math.max(bottom, grid.row(cell));
    left = Math.min(left, grid.column(cell));
    right = Math.max(right, grid.column(cell));
  }
  return (cell) => (top + bottom) * grid.columns + left + right - cell;
}

/** Ayeheya's rule. */
export const symmetricRegions = ruleKind('symmetric-regions', {}, () => ({
  says: 'Each region, with its shading, looks the same when it is turned half round.',
  phrase: 'symmetric shading in regions',
  lifted: 'no symmetry',
  uses: ['shaded'],
  keys: { regions: regionsKey() },
  wantsRectangles: true,
  constrain: (model, board) =>
    model.eachRegion((cells) => {
      const pairs = opposites(board, cells);
      if (!pairs) model.clause([]);
      for (const [one, other] of pairs ?? []) {
        model.clause([not(model.shaded[one]), model.shaded[other]]);
        model.clause([model.shaded[one], not(model.shaded[other])]);
      }
    }),
  regionPenalty: (cells, _isMember, { shaded }, board) =>
    opposites(board, cells)?.filter(([one, other]) => shaded[one] !== shaded[other]).length ?? cells.length,
  check({ shaded }, board, report) {
    for (const [region, cells] of board.regions.entries()) {
      const turned = halfTurn(board, cells);
      if (cells.some((cell) => board.regionOf(turned(cell)) !== region)) report(cells, NOT_SYMMETRIC);
      else {
        for (const cell of cells)
          if (shaded[cell] && shaded[turned(cell)] === false) report([cell, turned(cell)], 'only one is shaded');
      }
    }
  },
  checkBoard(board, report) {
    for (const cells of board.regions) if (!opposites(board, cells)) report(cells, NOT_SYMMETRIC);
  },
}));
