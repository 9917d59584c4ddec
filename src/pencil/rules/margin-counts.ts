import { type Counted, defineToken, EMPTY, numberToken } from '../../core/token.ts';
import { checkCount, countTrue } from '../core/answer.ts';
import type { Rule } from '../core/rule.ts';
import { ruleKind } from '../core/rule-kind.ts';
import { checkCountsFitLines } from './line-lengths.ts';
import { clueSubjects, eachFilling, waysOfClues } from './ways/ways.ts';

function marginCounts(layer: 'shaded' | 'tents', what: string): Rule {
  const token = defineToken<Counted>({
    ...numberToken(`the number of ${what} in that line`),
    site: 'margin',
    blocks: ['top', 'left'],
    offers: (slot, answer, board) => [String(countTrue(board.cellsOf(slot).map((cell) => answer[layer][cell])))],
    weaker: () => [EMPTY],
    isAlwaysGiven: true,
  });
  return {
    says: `A number beside the board counts the ${what} in its row or column.`,
    uses: [layer],
    tokens: [token],
    techniques: waysOfClues('line', {
      marks: (model) => model[layer],
      subjects: (sketch, model, board) =>
        clueSubjects(sketch, model, board.clues(token), ({ cells }, visit) =>
          eachFilling(sketch, model[layer], cells, visit),
        ),
    }),
    constrain(model) {
      model.eachClue(token, ({ cells, clue }) =>
        model.exactly(
          clue.count,
          cells.map((cell) => model[layer][cell]),
        ),
      );
    },
    checkBoard: checkCountsFitLines(token),
    check(answer, board, report) {
      for (const placed of board.clues(token)) {
        const facts = placed.cells.map((cell) => answer[layer][cell]);
        checkCount(placed, placed.clue.count, facts, report);
      }
    },
  };
}

const SHADED_PER_LINE = marginCounts('shaded', 'shaded cells');
const TENTS_PER_LINE = marginCounts('tents', 'tents');

export const shadedPerLine = ruleKind('shaded-per-line', {}, () => SHADED_PER_LINE);
export const tentsPerLine = ruleKind('tents-per-line', {}, () => TENTS_PER_LINE);
