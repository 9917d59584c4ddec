import { Disagreement } from '../../base/errors.ts';
import { quoted } from '../../core/says.ts';
import { highlighted } from '../../picture/picture.ts';
import { drawInTerminal } from '../../picture/terminal.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { drawPencilPuzzle } from '../core/picture.ts';
import { namePlaces } from '../core/places.ts';
import { type Breach, placeOf, type RuleSet } from '../core/rule-set.ts';

const MOST_PLACES = 4;
const HOW = {
  check: 'its constraints allow what its check refuses',
  constraints: 'its check accepts what its constraints refuse',
};

/** The error for an answer that one statement of a rule refuses and the other does not. */
export function disagreement(
  ruleSet: RuleSet,
  board: Board,
  answer: Answer,
  { rule, where }: Breach,
  refusedBy: keyof typeof HOW,
): Disagreement {
  const places = where.slice(0, MOST_PLACES).map((item) => placeOf(item, board));
  const at = places.length > 0 ? ` at ${namePlaces(places, board)}` : '';
  const picture = highlighted(drawPencilPuzzle(ruleSet, board, answer), places);
  const drawing = [...drawInTerminal(picture), ...(picture.notes ?? [])].map((line) => line.trimEnd());
  return new Disagreement(
    `the rule "${quoted(rule.says, board)}" disagrees with itself: ${HOW[refusedBy]}${at}`,
    drawing,
  );
}
