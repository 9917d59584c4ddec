import type { Grid } from '../../../base/grid.ts';
import { numberParameter, type Signature } from '../../../core/rule-kind.ts';
import { checkConnected, negated } from '../../core/answer.ts';
import { not } from '../../core/builder.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';

/** A rule that no rectangle of these sizes is wholly shaded, or wholly unshaded. */
function noRectangle(isShaded: boolean, says: string, ...shapes: [rows: number, columns: number][]): Rule {
  const eachRectangle = (grid: Grid, visit: (cells: number[]) => void): void => {
    for (const [rows, columns] of shapes) {
      const offsets = Array.from(
        { length: rows * columns },
        (_, index) => Math.floor(index / columns) * grid.columns + (index % columns),
      );
      for (let row = 0; row + rows <= grid.rows; row++) {
        for (let column = 0; column + columns <= grid.columns; column++) {
          visit(offsets.map((offset) => row * grid.columns + column + offset));
        }
      }
    }
  };
  return {
    says,
    uses: ['shaded'],
    constrain(model, board) {
      const literals = isShaded ? model.shaded : model.shaded.map(not);
      eachRectangle(board, (cells) => model.neverAll(literals, cells));
    },
    check: ({ shaded }, board, report) =>
      eachRectangle(board, (cells) => {
        if (cells.every((cell) => shaded[cell] === isShaded)) report(cells);
      }),
  };
}

export const shadedApart = ruleKind('shaded-apart', {}, () =>
  noRectangle(true, 'No two shaded cells share a side.', [1, 2], [2, 1]),
);

export const noPools = ruleKind('no-pools', {}, () =>
  noRectangle(true, 'No block of 2 × 2 cells is wholly shaded.', [2, 2]),
);

export const noUnshadedPools = ruleKind('no-unshaded-pools', {}, () =>
  noRectangle(false, 'No block of 2 × 2 cells is wholly unshaded.', [2, 2]),
);

const NO_SHADED_RUN: Signature = { takes: [numberParameter('length', 'the shortest run that is forbidden', 1, 5)] };

export const noShadedRun = ruleKind('no-shaded-run', NO_SHADED_RUN, (length: number) => {
  return noRectangle(true, `No row or column has ${length} consecutive shaded cells.`, [1, length], [length, 1]);
});

export const noUnshadedRun = ruleKind('no-unshaded-run', NO_SHADED_RUN, (length: number) => {
  return noRectangle(false, `No row or column has ${length} consecutive unshaded cells.`, [1, length], [length, 1]);
});

export const shadedConnected = ruleKind('shaded-connected', {}, () => ({
  says: 'All the shaded cells form one area, joined by their sides.',
  uses: ['shaded'],
  constrain: (model) => model.connected(model.shaded),
  check: ({ shaded }, board, report) => checkConnected(board, shaded, report),
}));

export const unshadedConnected = ruleKind('unshaded-connected', {}, () => ({
  says: 'All the unshaded cells form one area, joined by their sides.',
  uses: ['shaded'],
  constrain: (model) => model.connected(model.shaded.map(not)),
  check: ({ shaded }, board, report) => checkConnected(board, shaded.map(negated), report),
}));
