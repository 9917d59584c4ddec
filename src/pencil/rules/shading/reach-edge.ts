import { ruleKind } from '../../core/rule-kind.ts';

export const shadedReachEdge = ruleKind('shaded-reach-edge', {}, () => ({
  says: 'Each area of shaded cells, joined by their sides, reaches the edge of the board.',
  phrase: 'all shading reaches the edge',
  lifted: 'shading may be enclosed',
  uses: ['shaded'],
  constrain: (model) => model.connectedToEdge(model.shaded),
  check({ shaded }, board, report) {
    for (const area of board.areas((cell) => shaded[cell] !== false)) {
      const enclosed = area.filter((cell) => shaded[cell]);
      if (enclosed.length > 0 && area.every((cell) => board.around(cell).length === 4))
        report(enclosed, 'these are cut off from the edge');
    }
  },
}));
