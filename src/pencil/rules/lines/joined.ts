import type { Token } from '../../../core/token.ts';
import type { Rule } from '../../core/rule.ts';

/** The rule that lines join all the clues of a token. Both go by what solvers call them: `bridges`, `islands`. */
export const allJoined = (token: Token, lineName: string, clueName: string): Rule => ({
  says: `The ${lineName} join all the ${clueName} into one group.`,
  lifted: `${clueName} need not all be joined`,
  uses: ['lines'],
  tokens: [token],
  constrain(model, board) {
    const cells = board.clues(token).map(({ cell }) => cell);
    model.connectedLines((cell, direction) => model.lines.step(cell, direction), cells);
  },
  check({ lines }, board, report) {
    const groups = board
      .areas(
        () => true,
        (from, _to, direction) => lines.step(from, direction) !== false,
      )
      .map((cells) => cells.filter((cell) => board.clueAt(token, cell) !== undefined))
      .filter(({ length }) => length > 0)
      .sort((one, other) => other.length - one.length);
    for (const group of groups.slice(1)) report(group, `these ${clueName} are cut off from the rest`);
  },
});
