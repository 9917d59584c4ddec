import { plural } from '../../base/words.ts';
import type { Counted, Token } from '../../core/token.ts';
import type { Rule } from '../core/rule.ts';

/** For clues in a margin that count some of the cells of their line. */
export const checkCountsFitLines =
  (token: Token<Counted>): Rule['checkBoard'] =>
  (board, report) => {
    for (const placed of board.clues(token)) {
      const {
        cells,
        clue: { count = 0 },
      } = placed;
      if (count > cells.length)
        report([placed], `the clue is ${count}, but its line has ${plural(cells.length, 'cell')}`);
    }
  };
