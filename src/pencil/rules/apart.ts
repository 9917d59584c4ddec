import type { Rule } from '../core/rule.ts';

/** The rule that no two symbols of a layer touch. */
export const symbolsApart = (layer: 'stars' | 'tents'): Rule => ({
  says: `No two ${layer} touch, not even at a corner.`,
  lifted: `${layer} may touch`,
  uses: [layer],
  constrain(model, board) {
    for (const cell of board.cells()) {
      for (const other of board.touching(cell)) if (other > cell) model.neverAll(model[layer], [cell, other]);
    }
  },
  check(answer, board, report) {
    const symbols = answer[layer];
    for (const cell of board.cells((place) => symbols[place] === true)) {
      for (const other of board.touching(cell)) if (other > cell && symbols[other]) report([cell, other]);
    }
  },
});
