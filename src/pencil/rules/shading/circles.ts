import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { blackCircle, CIRCLES, whiteCircle } from '../../layers/circles.ts';

export const blackOrWhite = ruleKind('black-or-white', {}, () => ({
  says: 'Draw a black or a white circle in every empty cell. Black counts as shaded, and white as unshaded.',
  uses: ['shaded'],
  tokens: [whiteCircle, blackCircle],
  owns: CIRCLES,
  constrain(model) {
    model.eachClue(blackCircle, ({ cell }) => model.clause([model.shaded[cell]]));
    model.eachClue(whiteCircle, ({ cell }) => model.clause([not(model.shaded[cell])]));
  },
  check({ shaded }, board, report) {
    for (const { cell } of board.clues(blackCircle))
      if (shaded[cell] === false) report([cell], 'this one is given as black');
    for (const { cell } of board.clues(whiteCircle)) if (shaded[cell]) report([cell], 'this one is given as white');
  },
}));
