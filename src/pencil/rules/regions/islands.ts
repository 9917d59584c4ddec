import type { Group } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { REGIONS_AND_WALLS } from './borders.ts';
import { shadedCountOf } from './count-literals.ts';
import { checkJoined, neighboursWithin, shadedParts } from './parts.ts';
import { ISLANDS, waysOfRegion } from './region-ways.ts';

/** Shimaguni's rule. */
export const islandPerRegion = ruleKind('island-per-region', {}, () => ({
  says: 'The thick lines divide the board into regions. The shaded cells of each form one island: at least one cell, all joined by their sides.',
  saysLater: 'The shaded cells of each region form one island: at least one cell, all joined by their sides.',
  uses: ['shaded'],
  techniques: [waysOfRegion(ISLANDS)],
  keys: REGIONS_AND_WALLS,
  regionSizes: () => ({ smallest: 2, usual: 6, largest: 14 }),
  regionPenalty: (cells, _isMember, answer, board) => Math.abs(shadedParts(answer, board, cells).length - 1),
  constrain(model, board) {
    const groups: Group[] = [];
    model.eachRegion((cells) => {
      const { atLeast } = shadedCountOf(model, cells);
      model.clause([atLeast[1]]);
      const literals = cells.map((cell) => model.shaded[cell]);
      groups.push({ literals, neighbours: neighboursWithin(board, cells), atLeast });
    });
    model.connectedGroups(groups);
  },
  check(answer, board, report) {
    for (const cells of board.regions) {
      if (cells.every((cell) => answer.shaded[cell] === false)) report(cells, 'this region has no shaded cell');
      else checkJoined(answer, board, cells, report);
    }
  },
}));
