// Takes out the clues that thinning has missed, judging each by the path that `check --explain` would show.
import { REACH } from '../explain/deducer.ts';
import type { PencilContext } from './context.ts';
import { type Graded, grade, trySolving } from './grading.ts';
import { eachKeepingUnique, isUnique } from './rivals.ts';
import { areSwitchable, weakenBySwitches } from './switches.ts';
import { fullWeakenings, mayBecome, partWeakenings, type Weakening, weakened } from './weakenings.ts';

/** The length of a what-if depends a little on what was marked before it, so one that seems this much too long may do. */
const SLACK = 2;

/** The weakenings that are worth grading, since reasoning that reaches a little further can do without each. */
function doubtful(context: PencilContext, [candidate, { script }]: Graded): Weakening[] {
  const reach = Math.min(context.reach + SLACK, REACH.extreme);
  const isSolved = (weakening: Weakening): boolean =>
    trySolving(context, weakened(candidate, weakening), script, { reach, dearest: context.dearest }).open.length === 0;
  const full = eachKeepingUnique(context, candidate, fullWeakenings(context, candidate, context.open));
  const partly = context.open.flatMap((slot) => partWeakenings(context, candidate, slot));
  return [
    ...(areSwitchable(context, candidate, full)
      ? weakenBySwitches(context, candidate, full, script, { reach, isEachAlone: true })
      : full.filter(isSolved)),
    ...partly.filter((weakening) => isUnique(context, weakened(candidate, weakening)) && isSolved(weakening)),
  ];
}

/** The candidate keeps at least so many steps of its difficulty. */
export function prune(context: PencilContext, thinned: Graded, least: number): Graded {
  const { ruleSet } = context;
  // With no limit on what-ifs their order does not matter, so thinning misses nothing unless a weakening can tighten.
  if (context.difficulty === 'extreme' && !ruleSet.tokens.some(({ silent }) => silent)) return thinned;
  let graded = thinned;
  for (const weakening of doubtful(context, thinned)) {
    const [candidate] = graded;
    if (!weakening.every(([slot, text]) => context.forms.weaker(slot, candidate.clues[slot]).includes(text))) continue;
    const next = weakened(candidate, weakening);
    if (!mayBecome(context, candidate, next)) continue;
    const grading = grade(context, next);
    if (grading.tooHardAt === undefined && grading.steps >= least) graded = [next, grading];
  }
  return graded;
}
