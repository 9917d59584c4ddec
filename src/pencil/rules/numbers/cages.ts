// Killer Sudoku's cages.
import { type Counted, defineToken, EMPTY, numberToken } from '../../../core/token.ts';
import type { Board } from '../../core/board.ts';
import type { Model } from '../../core/model.ts';
import type { Origin } from '../../core/provenance.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { asBox, boxesOf } from './boxes.ts';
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

/** Nobody works out the sum of more cells than this. */
const MOST_LEFT_OVER = 3;

/** A full row, column or box has each number once, so its cages tell the sum of the cells that they leave, or that stick out. */
function sumLeftOvers(model: Model, board: Board, house: readonly number[], origin: Origin): void {
  const { numbers } = model;
  if (house.length !== numbers.values.length || house.some((cell) => numbers.isEmpty(cell) !== model.never)) return;
  const isInside = (cell: number): boolean => house.includes(cell);
  const meeting = board.clues(cage).filter(({ cells, clue }) => clue.count !== undefined && cells.some(isInside));
  for (const cages of [meeting.filter(({ cells }) => cells.every(isInside)), meeting]) {
    const caged = cages.flatMap(({ cells }) => cells);
    const innies = house.filter((cell) => !caged.includes(cell));
    const outies = caged.filter((cell) => !isInside(cell));
    const cells = [...innies, ...outies];
    const isOneSided = innies.length > 0 !== outies.length > 0;
    if (!isOneSided || cells.length > MOST_LEFT_OVER || new Set(caged).size < caged.length) continue;
    const excess = sumOf(cages.map(({ clue }) => Number(clue.count))) - sumOf(numbers.values);
    const withCages = { ...origin, clues: cages.map(({ slot }) => slot) };
    model.from(withCages, () => requireSum(model, cells, outies.length > 0 ? excess : -excess));
  }
}

const RULE_OF_45: Technique = {
  name: 'rule of 45',
  cost: 5,
  says: 'Every row, column and box has the same total. Set against its cages, that gives the sum of the cells that are left over or stick out.',
  needs: ['latin-square', 'boxes'],
  constrain(model, board) {
    for (const line of board.lines()) sumLeftOvers(model, board, line, { line });
    for (const box of boxesOf(board) ?? []) sumLeftOvers(model, board, box, asBox(board, box));
  },
};

export const killerCages = ruleKind('killer-cages', {}, () => ({
  says: 'The numbers in a dashed cage are all different, and add up to the small number in its corner.',
  saysOfEmpty: 'An empty cell adds nothing to the sum of its cage.',
  phrase: 'killer cages',
  uses: ['numbers'],
  excludes: LETTERS_AND_SIZES,
  tokens: [cage],
  techniques: [RULE_OF_45],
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
