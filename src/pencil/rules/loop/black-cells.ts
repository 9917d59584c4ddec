// The black cells that are the only clues of a loop through all others.
import { EMPTY, symbolToken, type Token } from '../../../core/token.ts';
import type { Rule } from '../../core/rule.ts';

const USUAL_SHARE = 0.12;
const LARGEST_SHARE = 0.2;

const blackCell: Token<true> = {
  ...symbolToken('#', 'a black cell, which the loop does not enter', { shape: 'block', tone: 'black' }),
  solid: true,
  called: 'black cells',
  ground: EMPTY,
  offers: (cell, { loop }) => (loop.visits(cell) ? [] : ['#']),
  // Without it the board is another, and not an easier one.
  weaker: () => [],
  silent: () => true,
};

/** Cells that are scattered at random seldom leave room for a loop, so a new puzzle's are those that its loop misses. */
export const WITH_BLACK_CELLS: Partial<Rule> = {
  on: 'cells',
  tokens: [blackCell],
  plant(plot) {
    plot.cover = 1 - USUAL_SHARE;
  },
  constrainForPlanting() {},
  matters: () => true,
  penalty(_answer, board) {
    const crowded = board
      .clues(blackCell)
      .filter(({ cell }) => board.around(cell).filter((near) => board.isSolid(near)).length > 1);
    return (
      Math.floor(crowded.length / 2) +
      Math.max(0, board.clues(blackCell).length - Math.ceil(LARGEST_SHARE * board.size))
    );
  },
};
