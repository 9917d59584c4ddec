// No Three's clues.
import { EMPTY, symbolToken, type Token } from '../../../core/token.ts';
import { countTrue, tally } from '../../core/answer.ts';
import { ruleKind } from '../../core/rule-kind.ts';

const dot: Token<true> = {
  ...symbolToken('o', 'a dot, which touches one shaded cell', { shape: 'pearl', tone: 'white', isSmall: true }),
  site: 'dot',
  offers(slot, { shaded }, board) {
    const [row, column] = board.slots.get(slot).place;
    const isOnRim = row % (2 * board.rows) === 0 || column % (2 * board.columns) === 0;
    return !isOnRim && countTrue(board.cellsOf(slot).map((cell) => shaded[cell])) === 1 ? ['o'] : [];
  },
  weaker: () => [EMPTY],
  isSwitchable: true,
};

export const oneShadedAtDots = ruleKind('one-shaded-at-dots', {}, () => ({
  says: 'Of the one, two or four cells that a dot touches, exactly one is shaded.',
  uses: ['shaded'],
  tokens: [dot],
  constrain(model) {
    model.eachClue(dot, ({ cells }) => {
      const literals = cells.map((cell) => model.shaded[cell]);
      model.exactly(1, literals);
    });
  },
  check({ shaded }, board, report) {
    for (const placed of board.clues(dot)) {
      const { least, most } = tally(placed.cells.map((cell) => shaded[cell]));
      if (least > 1) report([placed], `this dot touches ${least} shaded cells`);
      if (most === 0) report([placed], 'this dot touches no shaded cell');
    }
  },
}));
