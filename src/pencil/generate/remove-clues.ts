// Takes out and weakens clues for as long as the puzzle can still be solved.
import type { Candidate, PencilContext } from './context.ts';
import { missingNear, restored } from './derive-clues.ts';
import { trySolving } from './grading.ts';
import { eachKeepingUnique, isUnique, keepingUnique } from './rivals.ts';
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

/** What a puzzle has to remain while it is thinned. */
interface Standard {
  isMetBy(candidate: Candidate): boolean;
  /** Those of some switchable weakenings that can be made, one after another. */
  allowed(candidate: Candidate, weakenings: readonly Weakening[]): Weakening[];
}

function thinned(
  context: PencilContext,
  full: Candidate,
  slots: readonly number[],
  weakenings: readonly Weakening[],
  standard: Standard,
): Candidate {
  let candidate = full;
  const accepts = (weakening: Weakening): boolean => {
    const next = weakened(candidate, weakening);
    if (!standard.isMetBy(next) || !mayBecome(context, candidate, next)) return false;
    candidate = next;
    return true;
  };
  const queue = inTurn(context, candidate, weakenings);
  if (areSwitchable(context, candidate, queue)) {
    const next = weakened(candidate, standard.allowed(candidate, queue).flat());
    if (mayBecome(context, candidate, next)) {
      candidate = next;
      queue.length = 0;
    }
  }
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

/**
 * Afterwards hardly a clue in these slots, or pair of twins, can go or be weakened without making the puzzle ambiguous or
 * too hard. Undefined if it is one of those to begin with.
 */
export function removeClues(
  context: PencilContext,
  full: Candidate,
  slots = context.open,
  likely: readonly number[] = [],
): Candidate | undefined {
  let script = likely;
  const openIn = (candidate: Candidate): readonly number[] => {
    const found = trySolving(context, candidate, script);
    if (found.open.length === 0) script = found.script;
    return found.open;
  };
  const deducible: Standard = {
    isMetBy: (candidate) => openIn(candidate).length === 0,
    allowed: (candidate, weakenings) => weakenBySwitches(context, candidate, weakenings, script),
  };
  const weakenings = fullWeakenings(context, full, slots);
  if (context.difficulty === 'easy' || weakenings.length === 0)
    return deducible.isMetBy(full) ? thinned(context, full, slots, weakenings, deducible) : undefined;

  // Reasoning beyond the easy kind solves most puzzles that have one solution, so it is asked only at the end.
  if (!isUnique(context, full)) return undefined;
  const barest = thinned(context, full, slots, weakenings, {
    isMetBy: (candidate) => isUnique(context, candidate),
    allowed: (candidate, queue) => keepingUnique(context, candidate, queue),
  });
  let candidate = barest;
  for (let open = openIn(candidate); open.length > 0; open = openIn(candidate)) {
    const [nearest] = missingNear(context, candidate, full, context.random.pick(open));
    if (nearest === undefined) return undefined;
    candidate = restored(context, candidate, full, [nearest]);
  }
  if (candidate === barest) return barest;
  const doubtful = eachKeepingUnique(context, candidate, fullWeakenings(context, candidate, slots));
  return thinned(context, candidate, slots, doubtful, deducible);
}
