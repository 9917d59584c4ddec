import { countTrue } from '../../core/answer.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionsKey } from '../regions-key.ts';

export const wholeTiles = ruleKind('whole-tiles', {}, () => ({
  says: 'The thick lines divide the board into tiles, and each is wholly shaded or wholly unshaded.',
  saysLater: 'Each region is a tile, which is wholly shaded or wholly unshaded.',
  uses: ['shaded'],
  keys: { regions: regionsKey() },
  regionSizes: () => ({ smallest: 1, usual: 2, largest: 4 }),
  regionPenalty(cells, _isMember, { shaded }) {
    const count = countTrue(cells.map((cell) => shaded[cell]));
    return Math.min(count, cells.length - count);
  },
  filledTogether: (cell, board) => board.regionAt(cell),
  constrain(model) {
    const { shaded } = model;
    model.eachRegion(([first, ...others]) => {
      for (const cell of others) {
        model.clause([shaded[first], not(shaded[cell])]);
        model.clause([not(shaded[first]), shaded[cell]]);
      }
    });
  },
  check({ shaded }, board, report) {
    for (const cells of board.regions) {
      if (cells.some((cell) => shaded[cell]) && cells.some((cell) => shaded[cell] === false))
        report(cells, 'this tile is partly shaded');
    }
  },
}));
