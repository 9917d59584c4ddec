// What can be told of a template without a single draft.
import { InputError } from '../../../base/errors.ts';
import { formatPoint } from '../../../base/grid.ts';
import { EMPTY } from '../../../rules/token.ts';
import { answersOf, differing } from '../trials.ts';
import type { Draft, Workpiece } from './workpiece.ts';

const STEPS_PER_CELL = 1000;

/** Whether every clue only rules solutions out, as a wall does not. */
const onlyNarrows = ({ ruleSet, vocabulary }: Workpiece): boolean =>
  ruleSet.tokens.every((token) =>
    vocabulary.alphabet(token).every((text) => vocabulary.tightens(text) && vocabulary.ground(text) === EMPTY),
  );

/** Throws an `InputError` if the template's regions are all drawn, and no clues can give them a solution. */
export function requireSolution(piece: Workpiece, what: string): void {
  const { sheet, ruleSet, allow } = piece;
  if (!sheet.texts.regions || piece.cutsRegions || !onlyNarrows(piece)) return;
  if (answersOf(ruleSet, sheet.board(), 1, allow, STEPS_PER_CELL * sheet.size)?.length === 0)
    throw new InputError(`no ${what} has the regions and clues of this template, since they allow no solution`);
}

/** A template with no clue or region left to choose is the puzzle itself. Throws an `InputError` if it is flawed. */
export function asGiven({ sheet, ruleSet, allow }: Workpiece): Draft {
  const board = sheet.board();
  const [answer, other] = answersOf(ruleSet, board, 2, allow);
  const lead = 'this template leaves no clue or region to choose, and it has';
  if (!answer) throw new InputError(`${lead} no solution`);
  if (other) {
    const [cell] = differing(ruleSet, board, answer, other);
    throw new InputError(`${lead} several solutions, which differ at ${formatPoint(sheet.point(cell))}`);
  }
  return { ...sheet.texts, answer, ground: sheet.texts.grid, spared: new Set() };
}
