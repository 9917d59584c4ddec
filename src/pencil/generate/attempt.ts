// One way from nothing to a puzzle: plants an answer, makes it deducible, thins its clues, and grades and shapes what is left.
import { controls } from '../../base/controls.ts';
import type { GeneratorContext } from '../../core/making.ts';
import { wordsFor } from '../../core/says.ts';
import type { Candidate, PencilContext } from './context.ts';
import { deriveClues, missingNear, restored } from './derive-clues.ts';
import { distinctCandidates } from './fixed.ts';
import { type Graded, grade } from './grading.ts';
import { withGroupsLaid } from './groups/lay.ts';
import { harden, makeSolvable } from './improve.ts';
import { kindsOfClue, unfilled } from './layout.ts';
import { idleRule } from './needs.ts';
import { plant, scattersOf } from './plant.ts';
import { prune } from './prune.ts';
import { removeClues } from './remove-clues.ts';
import { shaped } from './shape.ts';
import { needsSinglingOut, singledOut } from './single-out.ts';
import { refuseUnfillable } from './unfillable.ts';
import { widened } from './widen.ts';

const MOST_PLANTINGS = 1000;
/** A layout that the solver cannot fill fails at each planting, so fewer are tried for each candidate that is allowed. */
const PLANTINGS_PER_LAYOUT = 10;
/** A template may leave no room for good looks or for every rule, so after so many candidates they are not insisted on. */
const CANDIDATES_BEFORE_LENIENCE = 6;
const LAYOUTS_BEFORE_LENIENCE = 2;
const PLANTINGS_BEFORE_CRAMPED = 50;
const PLANTINGS_BEFORE_LISTING = 2;
const CANDIDATES_PER_LISTED = 4;
/** If reasoning solves none of so many candidates, it is unlikely to solve the next. */
const MOST_UNSOLVED = 40;
const ROUNDS_PER_CANDIDATE = 5;

/** How far along the road to a puzzle an order has come. */
export const STAGE = { noSolution: 0, ambiguous: 1, unsolved: 2, tooEasy: 3, idleRule: 4 } as const;
/** What stood in the way of an order. */
export interface Setback {
  readonly stage: number;
  readonly why: string;
}
export type Outcome = Graded | Setback;

export const isSetback = (outcome: Outcome): outcome is Setback => 'why' in outcome;

/** Puts clues back, nearest first, where the path that takes the easiest step each time has met too hard a one. */
function withinGrade(context: PencilContext, thinned: Candidate): Graded | undefined {
  let full: Candidate | undefined;
  for (let candidate = thinned; ; ) {
    const grading = grade(context, candidate);
    if (grading.tooHardAt === undefined) return [candidate, grading];
    full ??= deriveClues(context, thinned) ?? thinned;
    const [nearest] = missingNear(context, candidate, full, grading.tooHardAt);
    if (nearest === undefined) return undefined;
    candidate = restored(context, candidate, full, [nearest]);
  }
}

/** Gives a layout back each clue that the grade does not need it to lose. */
function refilled(context: PencilContext, thinned: Graded, least: number): Graded {
  const empty = unfilled(context, thinned[0]);
  const full = empty.length > 0 ? deriveClues(context, thinned[0]) : undefined;
  if (!full) return thinned;
  let graded = thinned;
  for (const slot of empty) {
    const next = restored(context, graded[0], full, [slot]);
    const grading = grade(context, next);
    if (grading.tooHardAt === undefined && grading.steps >= least) graded = [next, grading];
  }
  return graded;
}

/** The last work on a puzzle of the right grade. None of it may leave a rule without a use. */
function polished(context: PencilContext, graded: Graded, least: number, isStrict: boolean): Outcome {
  const idleIn = ([candidate]: Graded): ReturnType<typeof idleRule> =>
    isStrict ? idleRule(context, candidate) : undefined;
  let best = prune(context, graded, least);
  const idle = idleIn(best);
  if (idle)
    return { stage: STAGE.idleRule, why: `none that was tried had a use for the rule "${wordsFor(idle.says)}"` };
  const isWidened = context.difficulty === 'easy' && !context.latitude.mayAdd;
  for (const polish of isWidened ? [widened, shaped] : [shaped]) {
    const next = polish(context, best, least, isStrict);
    if (next !== best && !idleIn(next)) best = next;
  }
  return refilled(context, best, least);
}

/** From a candidate that reasoning solves to a puzzle with at least so many steps of its difficulty. */
export function finish(common: PencilContext, solvable: Candidate, least: number, isStrict: boolean): Outcome {
  const context = solvable.laidIn ?? common;
  for (let round = 0, latest = solvable; round < ROUNDS_PER_CANDIDATE; round++) {
    const thinned = removeClues(context, latest);
    const graded = thinned && withinGrade(context, thinned);
    if (!graded) break;
    if (graded[1].steps >= least) return polished(context, graded, least, isStrict);
    const harder = harden(context, graded, least, isStrict);
    if (!harder) break;
    [latest] = harder;
  }
  const why = context.lesson
    ? `none that was tried needed ${context.lesson.name}`
    : `those that were tried were all easier than ${context.difficulty}`;
  return { stage: STAGE.tooEasy, why };
}

/** Whether planting has left more of a layout empty than may be, in places that it has tried its best to fill. */
function fallsShort(context: PencilContext, planted: Candidate): boolean {
  const isTried = (slot: number): boolean =>
    context.hasLooseClues ? kindsOfClue(context, slot).length > 0 : scattersOf(context).length > 0;
  return unfilled(context, planted).filter(isTried).length > context.latitude.places;
}

/** The candidates that have fallen short of one difficulty, and may do for another. */
export interface Leftovers {
  /** Reasoning solves these. */
  readonly lesser: Candidate[];
  /** These have taken a long search, so the next attempt begins with them. */
  readonly unsolved: Candidate[];
}

export function attempt(
  context: PencilContext,
  { template, reached }: GeneratorContext,
  least: number,
  mostCandidates: number,
  { lesser, unsolved }: Leftovers,
): Outcome {
  const { difficulty, layout } = context;
  const mostPlantings = layout.size > 0 ? PLANTINGS_PER_LAYOUT * mostCandidates : MOST_PLANTINGS;
  const lenientFrom = layout.size > 0 ? LAYOUTS_BEFORE_LENIENCE : CANDIDATES_BEFORE_LENIENCE;
  let worst: Setback = {
    stage: STAGE.noSolution,
    why: `no solution was found that the rules${template ? ` and the ${controls.template}` : ''} allow`,
  };
  let listed: Candidate[] | undefined;
  const begun = unsolved.splice(0);
  for (let plantings = 0, candidates = 0; plantings < mostPlantings && candidates < mostCandidates; plantings++) {
    let isStrict = !template || (candidates < lenientFrom && plantings < mostPlantings / 4);
    context.isCramped =
      template !== undefined && plantings - candidates > Math.min(PLANTINGS_BEFORE_CRAMPED, mostPlantings / 2);
    if (candidates >= MOST_UNSOLVED && worst.stage <= STAGE.unsolved) break;
    if (plantings === PLANTINGS_BEFORE_LISTING) {
      if (template && candidates === 0) refuseUnfillable(context);
      listed = distinctCandidates(context);
    }
    if (listed && candidates > PLANTINGS_BEFORE_LISTING + CANDIDATES_PER_LISTED * listed.length) break;
    const planted = listed ? deriveClues(context, context.random.pick(listed)) : (begun.pop() ?? plant(context));
    if (!planted || fallsShort(context, planted)) continue;
    candidates++;
    if (candidates === 1) reached(`a first draft that ${difficulty} reasoning could not yet solve`);
    const singled = needsSinglingOut(context) ? singledOut(context, planted) : planted;
    if (!singled) return { stage: STAGE.ambiguous, why: 'no clues were found that leave it one solution' };
    const laid = withGroupsLaid(context, singled, least);
    let solvable = laid && makeSolvable(laid.laidIn ?? context, laid, isStrict);
    // An answer that has been singled out is too rare to give up for its looks.
    if (!solvable && isStrict && needsSinglingOut(context)) {
      isStrict = false;
      solvable = makeSolvable(context, singled, isStrict);
    }
    if (solvable && candidates === 1) reached('a first draft with one solution, not yet thinned and graded');
    const result = solvable
      ? finish(context, solvable, least, isStrict)
      : { stage: STAGE.unsolved, why: `none that was tried could be solved by ${difficulty} reasoning` };
    if (!isSetback(result)) return result;
    if (solvable) lesser.push(solvable);
    else if (needsSinglingOut(context)) unsolved.push(singled);
    if (result.stage >= worst.stage) worst = result;
    reached(`draft ${candidates}, and ${worst.why}`);
  }
  return worst;
}
