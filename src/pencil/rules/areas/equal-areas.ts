import { DIRECTIONS } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { numberParameter } from '../../../core/rule-kind.ts';
import { type Counted, defineToken, EMPTY, numberToken } from '../../../core/token.ts';
import { type Answer, checkCount, countTrue, type Fact } from '../../core/answer.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS } from '../../layers/borders.ts';
import { blackCell } from './black-cell.ts';
import { checkAreas } from './drawn-areas.ts';

/** Blacks out the cells that are too many, in the corners and then nearest to them. */
function blackenSurplus({ grid, ground, open }: Plot, size: number): void {
  const fromRim = (position: number, length: number): number => Math.min(position, length - 1 - position);
  const fromCorner = (cell: number): number =>
    fromRim(grid.row(cell), grid.rows) + fromRim(grid.column(cell), grid.columns);
  const surplus = grid.cells((cell) => ground[cell] !== blackCell.looks).length % size;
  const cells = open.toSorted((one, other) => fromCorner(one) - fromCorner(other));
  for (const cell of cells.slice(0, surplus)) ground[cell] = blackCell.looks;
}

export const equalAreas = ruleKind(
  'equal-areas',
  { takes: [numberParameter('size', 'how many cells each area has', 2, 5)] },
  (size: number) => ({
    says: `Divide the board along its lines into areas of ${size} cells.`,
    uses: ['borders'],
    owns: BORDERS,
    tokens: [blackCell],
    plant: (plot) => blackenSurplus(plot, size),
    constrain(model, board) {
      const weights = board.map((cell) => (board.isSolid(cell) ? 0 : 1));
      model.borders.measure(weights.map((weight) => weight * size));
      model.borders.balance({ weights, modulus: size });
    },
    check(answer, board, report) {
      checkAreas(
        answer,
        board,
        report,
        (cells, isClosed) => {
          if (cells.length > size || (isClosed && cells.length < size))
            report(cells, `this area has ${plural(cells.length, 'cell')}`);
        },
        ({ length }) => length < 2 * size,
      );
    },
  }),
);

const bordersAt = ({ borders }: Answer, cell: number): Fact[] => DIRECTIONS.map((way) => borders.at(cell, way));

const borderCount = defineToken<Counted>({
  ...numberToken('how many sides of the cell are borders', 0, 4),
  offers: (cell, answer) => [String(countTrue(bordersAt(answer, cell)))],
  weaker: () => [EMPTY],
  isSwitchable: true,
});

export const borderCounts = ruleKind('border-counts', {}, () => ({
  says: 'A number counts the sides of its cell that are borders. The rim of the board is a border too.',
  uses: ['borders'],
  tokens: [borderCount],
  constrain(model) {
    model.eachClue(borderCount, ({ cell, clue }) => {
      const sides = DIRECTIONS.map((way) => model.borders.at(cell, way));
      model.exactly(clue.count, sides);
    });
  },
  check(answer, board, report) {
    for (const { cell, clue } of board.clues(borderCount))
      checkCount(cell, clue.count, bordersAt(answer, cell), report);
  },
}));
