import type { Grid } from '../../../base/grid.ts';
import { not } from '../../../sat/literal.ts';
import { checkConnected, negated } from '../../core/answer.ts';
import { demand, type Rule } from '../../core/rule.ts';

/** A rule that no rectangle of these sizes is wholly shaded. */
function noShadedRectangle(says: string, ...shapes: [rows: number, columns: number][]): Rule {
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
    constrain: (model, board) => eachRectangle(board, (cells) => model.neverShaded(cells)),
    check: ({ shaded }, board, report) =>
      eachRectangle(board, (cells) => {
        if (cells.every((cell) => shaded[cell])) report(cells);
      }),
  };
}

export const shadedApart = (): Rule => noShadedRectangle('No two shaded cells share a side.', [1, 2], [2, 1]);

export const noPools = (): Rule => noShadedRectangle('No block of 2 × 2 cells is wholly shaded.', [2, 2]);

export function noShadedRun(length: number): Rule {
  demand(Number.isInteger(length) && length > 0, 'noShadedRun with a length, as in noShadedRun(5)');
  return noShadedRectangle(`No row or column has ${length} consecutive shaded cells.`, [1, length], [length, 1]);
}

export function shadedConnected(): Rule {
  return {
    says: 'All the shaded cells form one area, joined by their sides.',
    uses: ['shaded'],
    constrain: (model) => model.connected(model.shaded),
    check: ({ shaded }, board, report) => checkConnected(board, shaded, report),
  };
}

export function unshadedConnected(): Rule {
  return {
    says: 'All the unshaded cells form one area, joined by their sides.',
    uses: ['shaded'],
    constrain: (model) => model.connected(model.shaded.map(not)),
    check: ({ shaded }, board, report) => checkConnected(board, shaded.map(negated), report),
  };
}
