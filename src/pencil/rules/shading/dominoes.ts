import { tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import type { Literal } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import type { Sketch } from '../ways/sketch.ts';
import { eachFilling, waysOfOne } from '../ways/ways.ts';

const DOMINO: Technique = {
  name: 'domino',
  cost: 1,
  says: 'A shaded cell has just one partner. It takes its last free neighbour, and nothing else may touch the pair.',
};

/** Each way to give these shaded cells their partners. */
function eachPairing(
  sketch: Sketch,
  board: Board,
  shaded: readonly Literal[],
  cells: number[],
  visit: () => void,
): void {
  const [cell, ...rest] = cells;
  if (cell === undefined) visit();
  else eachFilling(sketch, shaded, board.around(cell), () => eachPairing(sketch, board, shaded, rest, visit));
}

const DOMINOES_OF_REGION = waysOfOne(
  {
    name: 'dominoes of a region',
    cost: 6,
    says: 'The dominoes that give a region its shaded cells can lie in only a few ways, which all cover or all touch these cells.',
  },
  {
    needs: ['shaded-per-region'],
    subjects: (sketch, { shaded }, board) =>
      board.regions.map((region) => ({
        origin: { region },
        eachWay: (visit) =>
          eachFilling(sketch, shaded, region, () => {
            const cells = region.filter((cell) => sketch.at(shaded[cell]));
            eachPairing(sketch, board, shaded, cells, visit);
          }),
      })),
  },
);

/** Norinori's rule. */
export const dominoes = ruleKind('dominoes', {}, () => ({
  says: 'The shaded cells form dominoes: each shares a side with exactly one other.',
  phrase: 'shading in dominoes',
  lifted: 'shading need not be dominoes',
  uses: ['shaded'],
  techniques: [DOMINO, DOMINOES_OF_REGION],
  // Dominoes that are packed close leave each other little choice.
  plant({ wishes, grid }) {
    wishes.shaded ??= grid.map(() => true);
  },
  constrain(model, board) {
    for (const cell of board.cells()) {
      const neighbours = board.around(cell).map((next) => model.shaded[next]);
      model.by(DOMINO, () => model.exactly(1, neighbours, model.shaded[cell]));
    }
  },
  check({ shaded }, board, report) {
    for (const cell of board.cells((place) => shaded[place] === true)) {
      const { least, most } = tally(board.around(cell).map((next) => shaded[next]));
      if (most === 0) report([cell], 'this shaded cell stands alone');
      if (least > 1) report([cell], `this cell has ${least} shaded neighbours`);
    }
  },
}));
