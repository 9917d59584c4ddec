// Takes out and weakens clues for as long as the puzzle can still be solved.
import type { Candidate, PencilContext } from './context.ts';
import { trySolving } from './grading.ts';
import { surplusZeros } from './surplus.ts';
import { areSwitchable, weakenBySwitches } from './switches.ts';
import { fullWeakenings, mayBecome, partWeakenings, type Weakening, weakened } from './weakenings.ts';

const MOST_AT_ONCE = 16;

/** In random order, but with the plentiful kinds of clue first, so that a hybrid keeps some of each. Surplus zeros and last resorts go before all. */
function inTurn(context: PencilContext, candidate: Candidate, weakenings: readonly Weakening[]): Weakening[] {
  const { clues } = candidate;
  const { slots, count } = surplusZeros(context, candidate);
  const zeros = new Set(context.random.shuffled(slots).slice(0, count));
  const left = new Map<unknown, number>();
  const ranked = context.random.shuffled(weakenings).map((weakening) => {
    const [[slot]] = weakening;
    const [[token] = []] = context.sheet.slots.readings(slot, clues[slot]);
    left.set(token, (left.get(token) ?? 0) + 1);
    const isUnwanted = token?.isLastResort || weakening.some(([own]) => zeros.has(own));
    return { weakening, rank: (left.get(token) ?? 0) + (isUnwanted ? clues.length : 0) };
  });
  return ranked.sort((one, other) => other.rank - one.rank).map(({ weakening }) => weakening);
}

/**
 * Afterwards no clue in these slots, or pair of twins, can go or be weakened without making the puzzle
 * ambiguous or too hard.
 * Undefined if it is one of those to begin with.
 */
export function removeClues(
  context: PencilContext,
  full: Candidate,
  slots = context.open,
  likely: readonly number[] = [],
): Candidate | undefined {
  let candidate = full;
  let { script, open } = trySolving(context, candidate, likely);
  if (open.length > 0) return undefined;
  const accepts = (weakening: Weakening): boolean => {
    const next = weakened(candidate, weakening);
    const found = trySolving(context, next, script);
    if (found.open.length > 0 || !mayBecome(context, candidate, next)) return false;
    candidate = next;
    script = found.script;
    return true;
  };
  const queue = inTurn(context, candidate, fullWeakenings(context, candidate, slots));
  if (areSwitchable(context, candidate, queue) && accepts(weakenBySwitches(context, candidate, queue, script).flat()))
    queue.length = 0;
  // The first clues nearly all go, so they are tried several at a time.
  for (let count = Math.min(MOST_AT_ONCE, Math.ceil(queue.length / 4)), streak = 0; queue.length > 0; ) {
    const isGone = accepts(queue.slice(0, count).flat());
    if (isGone || count === 1) queue.splice(0, count);
    streak = isGone ? streak + 1 : 0;
    count = isGone ? count + Number(streak > 2) : Math.ceil(count / 2);
  }
  for (const slot of context.random.shuffled(slots)) partWeakenings(context, candidate, slot).some(accepts);
  return candidate;
}
