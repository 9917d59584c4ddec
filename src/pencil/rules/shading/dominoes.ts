import { tally } from '../../core/answer.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';

const DOMINO: Technique = {
  name: 'domino',
  cost: 1,
  says: 'A shaded cell has just one partner. It takes its last free neighbour, and nothing else may touch the pair.',
};

/** Norinori's rule. */
export const dominoes = ruleKind('dominoes', {}, () => ({
  says: 'The shaded cells form dominoes: each shares a side with exactly one other.',
  phrase: 'shading in dominoes',
  lifted: 'shading need not be dominoes',
  uses: ['shaded'],
  techniques: [DOMINO],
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
      if (most === 0) report([cell], 'it stands alone');
      if (least > 1) report([cell], `it has ${least} shaded neighbours`);
    }
  },
}));
