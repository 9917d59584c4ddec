// Takes out and weakens clues for as long as the puzzle can still be solved.
import { obeys } from '../solve/trials.ts';
import { assay } from './assay.ts';
import { fullLifts, type Lift, partLifts, withLift } from './lifts.ts';
import { areSwitchable, sift } from './sift.ts';
import type { Draft, Workpiece } from './workpiece.ts';

const MOST_AT_ONCE = 16;

/** In random order, but with the plentiful kinds of clue first, so that a hybrid keeps some of each. */
function inTurn(piece: Workpiece, { grid }: Draft, lifts: readonly Lift[]): Lift[] {
  const left = new Map<unknown, number>();
  const ranked = piece.shuffled(lifts).map((lift) => {
    const [[token] = []] = piece.sheet.read(grid[lift[0][0]]);
    left.set(token, (left.get(token) ?? 0) + 1);
    return { lift, rank: left.get(token) ?? 0 };
  });
  return ranked.sort((one, other) => other.rank - one.rank).map(({ lift }) => lift);
}

/**
 * Afterwards no clue in these cells, or pair of twins, can go or be weakened without making the puzzle
 * ambiguous or too hard.
 * Undefined if it is one of those to begin with.
 */
export function thin(
  piece: Workpiece,
  full: Draft,
  cells = piece.open,
  likely: readonly number[] = [],
): Draft | undefined {
  const { sheet, ruleSet } = piece;
  let draft = full;
  let { script, open } = assay(piece, draft, likely);
  if (open.length > 0) return undefined;
  const accepts = (lift: Lift): boolean => {
    const next = withLift(draft, lift);
    const found = assay(piece, next, script);
    if (found.open.length > 0 || !obeys(ruleSet, sheet.board(next), next.answer)) return false;
    [draft, script] = [next, found.script];
    return true;
  };
  const queue = inTurn(piece, draft, fullLifts(piece, draft, cells));
  if (areSwitchable(piece, draft, queue) && accepts(sift(piece, draft, queue, script).flat())) queue.length = 0;
  // The first clues nearly all go, so they are tried several at a time.
  for (let count = Math.min(MOST_AT_ONCE, Math.ceil(queue.length / 4)), streak = 0; queue.length > 0; ) {
    const isGone = accepts(queue.slice(0, count).flat());
    if (isGone || count === 1) queue.splice(0, count);
    streak = isGone ? streak + 1 : 0;
    count = isGone ? count + Number(streak > 2) : Math.ceil(count / 2);
  }
  for (const cell of piece.shuffled(cells)) partLifts(piece, draft, cell).some(accepts);
  return draft;
}
