// Templates that leave little to choose, so that their solutions can be looked at directly.
import { InputError } from '../../base/errors.ts';
import { formatPoint } from '../../base/grid.ts';
import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { answersOf, differing, STEPS_PER_CLOCK } from '../solve/trials.ts';
import { dress } from './dress.ts';
import { fullLifts, withLift } from './lifts.ts';
import type { Draft, Workpiece } from './workpiece.ts';

const STEPS_PER_CELL = 5000;
/** Solutions are listed until they have so many cells in all. */
const MOST_CELLS_LISTED = 200_000;

/** Whether the regions are all drawn, and every clue only rules solutions out, as a wall does not. */
function isFixed({ sheet, ruleSet, vocabulary, cutsRegions }: Workpiece): boolean {
  const narrows = (text: string): boolean => vocabulary.tightens(text) && vocabulary.ground(text) === EMPTY;
  const hasAllRegions = sheet.texts.regions !== undefined && !cutsRegions;
  return hasAllRegions && ruleSet.tokens.every((token) => vocabulary.alphabet(token).every(narrows));
}

const answersOfTemplate = ({ sheet, ruleSet, allow }: Workpiece, wanted: number): Answer[] | undefined =>
  answersOf(ruleSet, sheet.board(), wanted, allow, STEPS_PER_CELL * sheet.size + STEPS_PER_CLOCK * wanted);

const bareDraft = ({ sheet: { texts } }: Workpiece, answer: Answer): Draft => ({
  ...texts,
  answer,
  ground: texts.grid,
  spared: new Set(),
});

/** Throws an `InputError` if the template's regions are all drawn, and no clues can give them a solution. */
export function requireSolution(piece: Workpiece): void {
  if (isFixed(piece) && answersOfTemplate(piece, 1)?.length === 0)
    throw new InputError('this template cannot be filled: its regions and clues allow no solution');
}

/**
 * Where the regions are all drawn and their solutions are few enough to list: a draft without clues for each solution that
 * clues can tell from all others. Throws an `InputError` if there is none.
 */
export function distinctDrafts(piece: Workpiece): Draft[] | undefined {
  const { sheet, vocabulary } = piece;
  const most = Math.ceil(MOST_CELLS_LISTED / sheet.size);
  const answers = isFixed(piece) ? answersOfTemplate(piece, most) : undefined;
  if (!answers || answers.length === most) return undefined;
  const board = sheet.board();
  const byClues = new Map<string, Answer[]>();
  for (const answer of answers) {
    piece.allow(0);
    const clues = JSON.stringify(sheet.map((cell) => vocabulary.offers(cell, answer, board, sheet.texts)));
    const alike = byClues.get(clues) ?? [];
    byClues.set(clues, [...alike.slice(-1), answer]);
  }
  const distinct = [...byClues.values()].filter(({ length }) => length === 1).flat();
  if (distinct.length > 0) return distinct.map((answer) => bareDraft(piece, answer));
  throw new InputError(
    `this template cannot be filled: its regions allow ${answers.length} solutions, and no clues can single one out`,
  );
}

/** The last resort for drawn regions: a puzzle that has one solution, though only a search may find it. */
export function uniqueBySearch(piece: Workpiece): Draft | undefined {
  const { sheet, ruleSet, allow } = piece;
  const isUnique = (draft: Draft): boolean => answersOf(ruleSet, sheet.board(draft), 2, allow).length === 1;
  for (const bare of piece.shuffled(distinctDrafts(piece) ?? [])) {
    let draft = dress(piece, bare);
    if (!draft || !isUnique(draft)) continue;
    for (const lift of piece.shuffled(fullLifts(piece, draft, piece.open))) {
      const fewer: Draft = withLift(draft, lift);
      if (isUnique(fewer)) draft = fewer;
    }
    return draft;
  }
  return undefined;
}

/** A template with no clue or region left to choose is the puzzle itself. Throws an `InputError` if it is flawed. */
export function asGiven(piece: Workpiece): Draft {
  const { sheet, ruleSet, allow } = piece;
  const board = sheet.board();
  const [answer, other] = answersOf(ruleSet, board, 2, allow);
  const lead = 'this template leaves no clue or region to choose, and it has';
  if (!answer) throw new InputError(`${lead} no solution`);
  if (other) {
    const [cell] = differing(ruleSet, board, answer, other);
    throw new InputError(`${lead} several solutions, which differ at ${formatPoint(sheet.point(cell))}`);
  }
  return bareDraft(piece, answer);
}
