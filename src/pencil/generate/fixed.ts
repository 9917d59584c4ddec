// Templates that leave little to choose, so that their solutions can be looked at directly.
import { controls } from '../../base/controls.ts';
import { InputError } from '../../base/errors.ts';
import { formatPoint } from '../../base/grid.ts';
import type { Answer } from '../core/answer.ts';
import { answersOf, differing, STEPS_PER_CLOCK } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { deriveClues } from './derive-clues.ts';
import { cluesOnlyNarrow } from './unfillable.ts';
import { fullWeakenings, weakened } from './weakenings.ts';

const STEPS_PER_CELL = 5000;
/** Solutions are listed until they have so many cells in all. */
const MOST_CELLS_LISTED = 200_000;

/** Whether the regions are all drawn, and every clue only rules solutions out. */
const isFixed = (context: PencilContext): boolean =>
  context.sheet.texts.regions !== undefined && !context.cutsRegions && cluesOnlyNarrow(context);

const answersOfTemplate = ({ sheet, ruleSet, allow }: PencilContext, wanted: number): Answer[] | undefined =>
  answersOf(ruleSet, sheet.board(), wanted, allow, STEPS_PER_CELL * sheet.size + STEPS_PER_CLOCK * wanted);

const bareCandidate = ({ sheet: { texts } }: PencilContext, answer: Answer): Candidate => ({
  ...texts,
  answer,
  ground: texts.clues,
  spared: new Set(),
});

/**
 * Where the regions are all drawn and their solutions are few enough to list: a candidate without clues for each solution that
 * clues can tell from all others. Throws an `InputError` if there is none.
 */
export function distinctCandidates(context: PencilContext): Candidate[] | undefined {
  const { sheet, forms } = context;
  const most = Math.ceil(MOST_CELLS_LISTED / sheet.size);
  const answers = isFixed(context) ? answersOfTemplate(context, most) : undefined;
  if (!answers || answers.length === most) return undefined;
  const board = sheet.board();
  const byClues = new Map<string, Answer[]>();
  for (const answer of answers) {
    context.allow(0);
    const clues = JSON.stringify(sheet.slots.all().map((slot) => forms.offers(slot, answer, board, sheet.texts)));
    const alike = byClues.get(clues) ?? [];
    byClues.set(clues, [...alike.slice(-1), answer]);
  }
  const distinct = [...byClues.values()].filter(({ length }) => length === 1).flat();
  if (distinct.length > 0) return distinct.map((answer) => bareCandidate(context, answer));
  throw new InputError(
    `this ${controls.template} cannot be filled: its regions allow ${answers.length} solutions, and no clues can single one out`,
  );
}

/** The last resort for drawn regions: a puzzle that has one solution, though only a search may find it. */
export function uniqueBySearch(context: PencilContext): Candidate | undefined {
  const { sheet, ruleSet, allow } = context;
  const isUnique = (candidate: Candidate): boolean => answersOf(ruleSet, sheet.board(candidate), 2, allow).length === 1;
  for (const bare of context.random.shuffled(distinctCandidates(context) ?? [])) {
    let candidate = deriveClues(context, bare);
    if (!candidate || !isUnique(candidate)) continue;
    for (const weakening of context.random.shuffled(fullWeakenings(context, candidate, context.open))) {
      const fewer: Candidate = weakened(candidate, weakening);
      if (isUnique(fewer)) candidate = fewer;
    }
    return candidate;
  }
  return undefined;
}

/** A template with no clue or region left to choose is the puzzle itself. Throws an `InputError` if it is flawed. */
export function asGiven(context: PencilContext): Candidate {
  const { sheet, ruleSet, allow } = context;
  const board = sheet.board();
  const [answer, other] = answersOf(ruleSet, board, 2, allow);
  const lead = `this ${controls.template} leaves no clue or region to choose, and it has`;
  if (!answer) throw new InputError(`${lead} no solution`);
  if (other) {
    const [cell] = differing(ruleSet, board, answer, other);
    throw new InputError(`${lead} several solutions, which differ at ${formatPoint(sheet.point(cell))}`);
  }
  return bareCandidate(context, answer);
}
