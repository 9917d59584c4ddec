// Creek's clues.
import { type Counted, defineToken, EMPTY, numberToken, writeCount } from '../../../core/token.ts';
import { checkCount, countTrue } from '../../core/answer.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { clueSubjects, eachFilling, type Ways, waysOfClues } from '../ways/ways.ts';

const shadedCount = defineToken<Counted>({
  ...numberToken('how many of the cells at the corner are shaded', 0, 4),
  site: 'corner',
  draw: (clue) => [{ shape: 'circle' }, { shape: 'text', text: writeCount(clue) }],
  offers: (slot, { shaded }, board) => [String(countTrue(board.cellsOf(slot).map((cell) => shaded[cell])))],
  weaker: () => [EMPTY],
  isSwitchable: true,
});

const FILLINGS: Ways = {
  subjects: (sketch, model, board) =>
    clueSubjects(sketch, model, board.clues(shadedCount), ({ cells }, visit) =>
      eachFilling(sketch, model.shaded, cells, visit),
    ),
};

export const cornerCounts = ruleKind('corner-counts', {}, () => ({
  says: 'A number on a corner counts the shaded cells that meet there.',
  uses: ['shaded'],
  tokens: [shadedCount],
  techniques: waysOfClues('number', FILLINGS),
  constrain(model) {
    model.eachClue(shadedCount, ({ cells, clue }) => {
      const literals = cells.map((cell) => model.shaded[cell]);
      model.exactly(clue.count, literals);
    });
  },
  check({ shaded }, board, report) {
    for (const placed of board.clues(shadedCount)) {
      const facts = placed.cells.map((cell) => shaded[cell]);
      checkCount(placed, placed.clue.count, facts, report);
    }
  },
}));
