// "No 2 x 2" for the layers other than shading.
import { DOWN, RIGHT } from '../../../base/grid.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Borders } from '../../layers/borders.ts';

/** A loop that covers more of the board than this can hardly keep out of every block. */
const SPARSE_COVER = 0.6;

/** Each block of 2 x 2 cells with no solid one, in reading order. */
const blocksOf = (board: Board): number[][] =>
  board.twoByTwos().filter((cells) => !cells.some((cell) => board.isSolid(cell)));

function noLoopPools(isVisited: boolean, says: string, phrase: string): Rule {
  return {
    says,
    phrase,
    uses: ['loop'],
    on: 'cells',
    plant(plot) {
      if (isVisited) plot.cover = Math.min(plot.cover, SPARSE_COVER);
    },
    constrain(model, board) {
      for (const cells of blocksOf(board)) {
        const visits = cells.map((cell) => model.loop.visits(cell));
        model.clause(isVisited ? visits.map(not) : visits);
      }
    },
    check({ loop }, board, report) {
      for (const cells of blocksOf(board)) if (cells.every((cell) => loop.visits(cell) === isVisited)) report(cells);
    },
  };
}

export const noVisitedPools = ruleKind('no-visited-pools', {}, () =>
  noLoopPools(true, 'The loop never visits all four cells of a 2 × 2 block.', 'no 2 × 2 on the loop'),
);

export const noUnvisitedPools = ruleKind('no-unvisited-pools', {}, () =>
  noLoopPools(false, 'The loop visits at least one cell of every block of 2 × 2 white cells.', 'no 2 × 2 off the loop'),
);

export const noEqualPools = ruleKind('no-equal-pools', {}, () => ({
  says: 'No block of 2 × 2 cells has the same number in all four.',
  phrase: 'no 2 × 2 of one number',
  uses: ['numbers'],
  needs: ['sized-groups'],
  constrain(model, board) {
    const { numbers } = model;
    for (const cells of blocksOf(board))
      for (const number of numbers.values) model.clause(cells.map((cell) => not(numbers.is(cell, number))));
  },
  check({ numbers }, board, report) {
    for (const cells of blocksOf(board))
      if (cells.every((cell) => numbers[cell] && numbers[cell] === numbers[cells[0]])) report(cells);
  },
}));

const sidesWithin = <Kind>(borders: Borders<Kind>, [first, beside, below]: readonly number[]): Kind[] => [
  borders.at(first, RIGHT),
  borders.at(first, DOWN),
  borders.at(beside, DOWN),
  borders.at(below, RIGHT),
];

export const noAreaPools = ruleKind('no-area-pools', {}, () => ({
  says: 'No block of 2 × 2 cells lies wholly within one area.',
  phrase: 'no 2 × 2 in an area',
  uses: ['borders'],
  constrain(model, board) {
    for (const cells of blocksOf(board)) model.clause(sidesWithin(model.borders, cells));
  },
  check({ borders }, board, report) {
    for (const cells of blocksOf(board))
      if (sidesWithin(borders, cells).every((isBorder) => isBorder === false)) report(cells);
  },
}));
