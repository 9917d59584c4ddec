// Rules on the shapes of groups of shaded or of unshaded cells.
import type { Grid } from '../../../base/grid.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';

const NO_BEND: Technique = {
  name: 'no bend',
  cost: 1,
  says: 'A rectangle has no inner corner, so a 2 × 2 block never has just three shaded cells.',
};

/** The cells of the smallest rectangle round a group that begins with its first cell in reading order. */
function boxOf(grid: Grid, group: readonly number[]): number[] {
  const top = grid.row(group[0]);
  let [bottom, left, right] = [top, grid.columns, 0];
  for (const cell of group) {
    bottom = Math.max(bottom, grid.row(cell));
    left = Math.min(left, grid.column(cell));
    right = Math.max(right, grid.column(cell));
  }
  return grid.rectangle(top, left, bottom - top + 1, right - left + 1);
}

export const shadedRectangles = ruleKind('shaded-rectangles', {}, () => ({
  says: 'Every group of shaded cells, joined by their sides, is a rectangle or a square.',
  uses: ['shaded'],
  techniques: [NO_BEND],
  constrain(model, board) {
    const { shaded } = model;
    // No block of 2 × 2 has just three shaded cells.
    for (const block of board.twoByTwos()) {
      for (const last of block) {
        const literals = block.map((cell) => (cell === last ? shaded[cell] : not(shaded[cell])));
        model.by(NO_BEND, () => model.localClause(literals));
      }
    }
  },
  check({ shaded }, board, report) {
    for (const group of board.areas((cell) => shaded[cell] === true))
      if (boxOf(board, group).some((cell) => shaded[cell] === false)) report(group, 'this group is no rectangle');
  },
}));

export const noUnshadedRectangles = ruleKind('no-unshaded-rectangles', {}, () => ({
  says: 'No group of unshaded cells, joined by their sides, is a rectangle or a square.',
  uses: ['shaded'],
  constrain: (model) => model.noRectangles(model.shaded.map(not)),
  check({ shaded }, board, report) {
    for (const group of board.areas((cell) => shaded[cell] !== true)) {
      const isFinished = group.every((cell) => shaded[cell] === false);
      if (isFinished && boxOf(board, group).length === group.length) report(group, 'this group is a rectangle');
    }
  },
}));
