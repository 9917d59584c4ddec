// Takes out and weakens clues for as long as the puzzle can still be solved.
import { type Candidate, isAlike, type PencilContext, type Reopened } from './context.ts';
import { missingNear, restored } from './derive-clues.ts';
import { type Graded, grade, trySolving } from './grading.ts';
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

/** Thins a puzzle as far as it keeps one solution. Undefined if it has more to begin with. */
function barest(context: PencilContext, full: Candidate, slots: readonly number[]): Candidate | undefined {
  if (!isUnique(context, full)) return undefined;
  return thinned(context, full, slots, fullWeakenings(context, full, slots), {
    isMetBy: (candidate) => isUnique(context, candidate),
    allowed: (candidate, queue) => keepingUnique(context, candidate, queue),
  });
}

/** That reasoning of the ordered difficulty solves a puzzle. */
class Deducible implements Standard {
  private readonly context: PencilContext;
  private script: readonly number[];

  constructor(context: PencilContext, likely: readonly number[]) {
    this.context = context;
    this.script = likely;
  }

  isMetBy(candidate: Candidate): boolean {
    return this.stuckAt(candidate) === undefined;
  }

  allowed(candidate: Candidate, weakenings: readonly Weakening[]): Weakening[] {
    return weakenBySwitches(this.context, candidate, weakenings, this.script);
  }

  /** One of the cells that are left open, if any is. */
  stuckAt(candidate: Candidate): number | undefined {
    const { open, script } = trySolving(this.context, candidate, this.script);
    if (open.length === 0) this.script = script;
    return open.length === 0 ? undefined : this.context.random.pick(open);
  }

  /** Gives a candidate that is stuck at a cell clues back until it is not, and takes out those that it then has to spare. */
  mended(stuck: Candidate, at: number, full: Candidate, slots: readonly number[]): Candidate | undefined {
    const { context } = this;
    let candidate = stuck;
    for (let cell: number | undefined = at; cell !== undefined; cell = this.stuckAt(candidate)) {
      const [nearest] = missingNear(context, candidate, full, cell);
      if (nearest === undefined) return undefined;
      candidate = restored(context, candidate, full, [nearest]);
    }
    const doubtful = eachKeepingUnique(context, candidate, fullWeakenings(context, candidate, slots));
    return thinned(context, candidate, slots, doubtful, this);
  }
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
  const deducible = new Deducible(context, likely);
  const weakenings = fullWeakenings(context, full, slots);
  if (context.difficulty === 'easy' || weakenings.length === 0)
    return deducible.isMetBy(full) ? thinned(context, full, slots, weakenings, deducible) : undefined;
  // Reasoning beyond the easy kind solves most puzzles that have one solution, so it is asked only at the end.
  const bare = barest(context, full, slots);
  const cell = bare && deducible.stuckAt(bare);
  return bare && cell !== undefined ? deducible.mended(bare, cell, full, slots) : bare;
}

/**
 * The same for a part of a puzzle that has been given its clues back, with its grading. Undefined if it comes out too hard,
 * or just as it was.
 */
export function thinnedAgain(context: PencilContext, part: Reopened, [before, { script }]: Graded): Graded | undefined {
  const slots = [...part.window];
  const graded = (candidate: Candidate | undefined): Graded | undefined =>
    candidate && !isAlike(candidate, before)
      ? [{ ...candidate, window: undefined }, grade(context, candidate)]
      : undefined;
  const isEasy = context.difficulty === 'easy';
  let next = graded(isEasy ? removeClues(context, part, slots, script) : barest(context, part, slots));
  if (next?.[1].tooHardAt !== undefined && !isEasy)
    next = graded(
      new Deducible(context, [...next[1].script, ...script]).mended(next[0], next[1].tooHardAt, part, slots),
    );
  return next?.[1].tooHardAt === undefined ? next : undefined;
}
