// Killer Sudoku's cages.
import { type Counted, defineToken, EMPTY, numberToken } from '../../../core/token.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { checkDifferent } from './different.ts';
import { LETTERS_AND_SIZES } from './kinds-of-number.ts';
import { requireSum, sumOf } from './sums.ts';

const cage = defineToken<Counted>({
  ...numberToken('the sum of a cage', 1),
  site: 'cells',
  blocks: ['cages'],
  group: { shape: 'cage', sizes: [2, 5] },
  legend: ({ count }) => count === undefined && 'A question mark stands for a sum that is not given.',
  isAlwaysGiven: true,
  offers(slot, { numbers }, board) {
    const written = board.cellsOf(slot).flatMap((cell) => numbers[cell] || []);
    return written.length > 0 && new Set(written).size === written.length ? [String(sumOf(written))] : [];
  },
  weaker: ({ count }) => (count === undefined ? [EMPTY] : [EMPTY, '?']),
});

export const killerCages = ruleKind('killer-cages', {}, () => ({
  says: 'The numbers in a dashed cage are all different, and add up to the small number in its corner.',
  saysOfEmpty: 'An empty cell adds nothing to the sum of its cage.',
  phrase: 'killer cages',
  uses: ['numbers'],
  excludes: LETTERS_AND_SIZES,
  tokens: [cage],
  constrain(model, board) {
    // This much holds whatever the sum may be.
    for (const placed of board.clues(cage)) model.about([placed], () => model.numbers.different(placed.cells));
    model.eachClue(cage, ({ cells, clue: { count } }) => {
      if (count !== undefined) requireSum(model, cells, count);
    });
  },
  check(answer, board, report) {
    for (const { slot, cells, clue } of board.clues(cage)) {
      const name = (): string => board.slots.name(slot);
      checkDifferent(answer, cells, (pair) => report(pair, `${name()} has ${answer.numbers[pair[0] as number]} twice`));
      const written = cells.flatMap((cell) => answer.numbers[cell] ?? []);
      const total = sumOf(written);
      const isWhole = written.length === cells.length;
      if (clue.count !== undefined && (isWhole ? total !== clue.count : total > clue.count))
        report(cells, `${name()} should make ${clue.count}, but ${isWhole ? '' : 'already '}makes ${total}`);
    }
  },
}));
