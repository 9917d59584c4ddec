// Nanro's rules.

import { plural } from '../../../base/words.ts';
import { type Answer, checkConnected, type Report, tally } from '../../core/answer.ts';
import { not } from '../../core/builder.ts';
import type { Layer } from '../../core/layer.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionDigits } from '../../layers/numbers/digits.ts';
import { isNumbered } from '../../layers/numbers/number-literals.ts';
import { regionsKey } from '../regions-key.ts';
import { checkGivens, checkGivensFitRegions, checkUnknownGivens, given, requireUnknownGivens } from './givens.ts';

/** About this share of a new puzzle's cells have a number. */
const NUMBERED_SHARE = 0.65;

const DIGITS: Layer<number> = {
  ...regionDigits({ mayBeEmpty: true }),
  sketch({ random }, board) {
    const counts = board.regions.map(({ length }) =>
      Math.max(1, Math.floor(NUMBERED_SHARE * length) + random.below(2)),
    );
    return board.map((cell) => counts[board.regionOf(cell) ?? 0]);
  },
};

function requireOwnCount(model: Model, cells: readonly number[], givens: readonly number[]): void {
  const { numbers } = model;
  const numbered = cells.map((cell) => not(numbers.isEmpty(cell)));
  const counts = cells.map(() => model.fresh());
  model.exactly(1, counts);
  counts.forEach((isCount, index) => {
    const places = cells.map((cell) => numbers.is(cell, index + 1));
    for (const place of places) model.clause([not(place), isCount]);
    // A given rules the other counts out at once, which saves stating them.
    if (givens.some((number) => number !== index + 1)) {
      model.clause([not(isCount)]);
      return;
    }
    for (const [member, place] of places.entries()) model.clause([not(isCount), not(numbered[member]), place]);
    model.exactly(index + 1, numbered, isCount);
    model.atLeast(index + 1, places, isCount);
  });
}

function checkOwnCount({ numbers }: Answer, cells: readonly number[], report: Report): void {
  const written = cells.filter((cell) => numbers[cell]);
  const number = numbers[written[0]];
  const odd = written.find((cell) => numbers[cell] !== number);
  const { least, most } = tally(cells.map((cell) => isNumbered(numbers[cell])));
  if (odd !== undefined) report([written[0], odd], `one region has both ${number} and ${numbers[odd]}`);
  else if (most === 0) report(cells, 'this region has no number');
  else if (number && (least > number || most < number))
    report(cells, `this region of ${number}s has ${plural(least > number ? least : most, 'number')}`);
}

export const numbersCountThemselves = ruleKind('numbers-count-themselves', {}, () => ({
  says:
    'Write numbers in some cells. The thick lines divide the board into regions, each of which has at least one number, ' +
    'and each number tells how many cells of its region have a number.',
  saysLater:
    'Write numbers in some cells. Each region has at least one number, and each number tells how many cells of its region have a number.',
  uses: ['numbers'],
  owns: DIGITS,
  tokens: [given],
  keys: { regions: regionsKey() },
  regionSizes: () => ({ smallest: 2, usual: 4, largest: 8 }),
  constrain(model, board) {
    requireUnknownGivens(model, given);
    model.eachRegion((cells) => {
      // An explanation has to name the given.
      const givens = model.isExplaining ? [] : cells.flatMap((cell) => board.givenAt(cell) ?? []);
      requireOwnCount(model, cells, givens);
    });
  },
  checkBoard: checkGivensFitRegions,
  check(answer, board, report) {
    checkGivens(answer, board, report);
    checkUnknownGivens(answer, board, given, report);
    for (const cells of board.regions) checkOwnCount(answer, cells, report);
  },
}));

export const numbersConnected = ruleKind('numbers-connected', {}, () => ({
  says: 'All the cells with a number form one area, joined by their sides.',
  lifted: 'numbers need not connect',
  uses: ['numbers'],
  constrain: (model, board) => model.connected(board.map((cell) => not(model.numbers.isEmpty(cell)))),
  check: ({ numbers }, board, report) => checkConnected(board, numbers.map(isNumbered), report),
}));

export const noNumberedPools = ruleKind('no-numbered-pools', {}, () => ({
  says: 'No block of 2 × 2 cells has a number in all four.',
  phrase: 'no 2 × 2 of numbers',
  lifted: '2 × 2 of numbers allowed',
  uses: ['numbers'],
  constrain(model, board) {
    for (const cells of board.twoByTwos()) model.clause(cells.map((cell) => model.numbers.isEmpty(cell)));
  },
  check({ numbers }, board, report) {
    for (const cells of board.twoByTwos()) if (cells.every((cell) => numbers[cell])) report(cells);
  },
}));

export const differentAcrossBorders = ruleKind('different-across-borders', {}, () => ({
  says: 'Two numbers that share a side and lie in different regions are different.',
  uses: ['numbers'],
  keys: { regions: regionsKey() },
  constrain(model, board) {
    board.eachPair((first, second) => {
      if (board.regionOf(first) === board.regionOf(second)) return;
      for (const { literals } of model.numbers.choices) {
        if (literals[first] !== model.never) model.clause([not(literals[first]), not(literals[second])]);
      }
    });
  },
  check({ numbers }, board, report) {
    board.eachPair((first, second) => {
      if (numbers[first] && numbers[first] === numbers[second] && board.regionName(first) !== board.regionName(second))
        report([first, second], `both are ${numbers[first]}`);
    });
  },
}));
