import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';

export const noEvenSpacing = ruleKind('no-even-spacing', {}, () => ({
  says: 'No three shaded cells in a row or column are evenly spaced, unless another shaded cell lies between them.',
  phrase: 'no three evenly spaced',
  lifted: 'even spacing allowed',
  uses: ['shaded'],
  constrain(model) {
    model.eachLine((cells) => {
      const line = cells.map((cell) => model.shaded[cell]);
      for (let gap = 1; 2 * gap < line.length; gap++) {
        for (let first = 0; first + 2 * gap < line.length; first++) {
          const stretch = line.slice(first, first + 2 * gap + 1);
          model.clause(stretch.map((literal, index) => (index % gap === 0 ? not(literal) : literal)));
        }
      }
    });
  },
  check({ shaded }, board, report) {
    for (const line of board.lines()) {
      const candidates = line.filter((cell) => shaded[cell] !== false);
      for (let index = 2; index < candidates.length; index++) {
        const three = candidates.slice(index - 2, index + 1);
        if (three.every((cell) => shaded[cell]) && three[1] - three[0] === three[2] - three[1]) report(three);
      }
    }
  },
}));
