// Local search over candidates.
import { DEAREST } from '../core/technique.ts';
import { REACH } from '../explain/deducer.ts';
import { type Candidate, isAlike, type PencilContext, type Reopened } from './context.ts';
import { deriveClues, penaltyOf } from './derive-clues.ts';
import { type Graded, type Grading, type Limits, type Progress, trySolving } from './grading.ts';
import { beyondLatitude } from './layout.ts';
import { narrowed, needsNarrowing } from './narrow.ts';
import { thinnedAgain } from './remove-clues.ts';
import { isUnique } from './rivals.ts';
import { vary } from './vary.ts';

/** A penalty counts for as much as this many open marks. */
const PENALTY_WEIGHT = 6;
/** A search is given up after this many moves without a new best, and as many again for each hundred cells. */
const PATIENCE = 100;
const PATIENCE_FOR_HARDNESS = 100;
/** A loss of resistance that is put up with, so that the search keeps moving. */
const SLACK = 0.03;
/** Likewise a loss of leeway. */
const LEEWAY_SLACK = 1;
/** How far from its focus a reworked part reaches. */
const WINDOW = 2;
/** The percentage of reworked parts that are varied too. */
const VARIED = 85;
/** This percentage of moves may leave so many more marks open, so that the search gets out of a local minimum. */
const UPHILL = { percent: 10, marks: 4 };

const MEDIUM: Limits = { reach: REACH.medium, dearest: DEAREST.medium };

/** Hard reasoning takes long to give up, so it is kept for a candidate that has one solution. */
function progressOf(context: PencilContext, candidate: Candidate, script: readonly number[]): Progress {
  const isWasted = context.dearest > MEDIUM.dearest && !isUnique(context, candidate);
  return trySolving(context, candidate, script, isWasted ? MEDIUM : context);
}

/** Changes a candidate where reasoning stops, until reasoning solves it and it looks right. Undefined if the search stalls. */
export function makeSolvable(context: PencilContext, planted: Candidate, heedsLooks: boolean): Candidate | undefined {
  const first = needsNarrowing(context) ? narrowed(context, planted) : planted;
  if (!first) return undefined;
  let candidate = first;
  let found = progressOf(context, candidate, []);
  let penalty = PENALTY_WEIGHT * penaltyOf(context, candidate, heedsLooks);
  let best = found.open.length + penalty;
  for (let idle = 0, moves = 0; found.open.length + penalty > 0; idle++, moves++) {
    // A new draft would take about as long again to come this far.
    if (idle > Math.max(PATIENCE * (1 + context.sheet.size / 100), moves / 2)) return undefined;
    const isAnywhere = context.random.below(found.open.length + penalty) < penalty;
    const next = vary(
      context,
      candidate,
      isAnywhere ? context.random.below(context.sheet.size) : context.random.pick(found.open),
    );
    if (!next || beyondLatitude(context, next) > beyondLatitude(context, candidate)) continue;
    const allowed = found.open.length + penalty + (context.random.chance(UPHILL.percent) ? UPHILL.marks : 0);
    const nextPenalty = PENALTY_WEIGHT * penaltyOf(context, next, heedsLooks);
    if (nextPenalty > allowed) continue;
    const nextFound =
      found.open.length > 0 && isAlike(next, candidate) ? found : progressOf(context, next, found.script);
    if (nextFound.open.length + nextPenalty > allowed) continue;
    candidate = next;
    found = nextFound;
    penalty = nextPenalty;
    if (found.open.length + penalty < best) {
      best = found.open.length + penalty;
      idle = 0;
    }
  }
  return candidate;
}

/** Where direct reasoning mostly solves all, resistance stays at nothing, and only this shows a search the way. */
const leewayOf = ({ ruleSet, sheet }: PencilContext, candidate: Candidate): number =>
  ruleSet.rules.reduce((sum, rule) => sum + (rule.leeway?.(sheet.board(candidate)) ?? 0), 0);

/** The candidate with all the clues of the part round a cell, which is mostly varied too. Undefined if that came to nothing. */
export function reopened(
  context: PencilContext,
  candidate: Candidate,
  focus: number,
  heedsLooks: boolean,
): Reopened | undefined {
  const { sheet } = context;
  const cells = context.open
    .filter((slot) => sheet.distance(slot, focus) <= WINDOW || (slot >= sheet.size && sheet.areInLine(slot, focus)))
    .flatMap((cell) => context.pair(cell));
  const window = new Set(cells);
  const opened = { ...candidate, window };
  const refilled = context.random.chance(VARIED) ? undefined : deriveClues(context, opened);
  const full = refilled && !isAlike(refilled, candidate) ? refilled : vary(context, opened, focus);
  return full && penaltyOf(context, full, heedsLooks) === 0 ? { ...full, window } : undefined;
}

/**
 * Reworks one part of a thinned candidate after another, until so many of its steps need the difficulty. The part gets its
 * clues back, may be varied, and is thinned again. What was gained elsewhere stays, so hard steps add up. Undefined if the
 * search stalls.
 */
export function harden(context: PencilContext, first: Graded, wanted: number, heedsLooks: boolean): Graded | undefined {
  const { sheet } = context;
  const scoreOf = ({ steps, resistance }: Grading): number => steps + resistance;
  let [candidate, grading] = first;
  let highest = scoreOf(grading);
  let leeway = leewayOf(context, candidate);
  let widest = leeway;
  for (let idle = 0; grading.steps < wanted; idle++) {
    if (idle > Math.min(PATIENCE_FOR_HARDNESS, 2 * sheet.size)) return undefined;
    const full = reopened(context, candidate, context.random.below(sheet.size), heedsLooks);
    if (!full) continue;
    const nextLeeway = leewayOf(context, full);
    if (nextLeeway < leeway - LEEWAY_SLACK) continue;
    const [next, nextGrade] = thinnedAgain(context, full, [candidate, grading]) ?? [];
    if (!next || !nextGrade || (nextGrade.steps < wanted && scoreOf(nextGrade) < scoreOf(grading) - SLACK)) continue;
    leeway = nextLeeway;
    if (scoreOf(nextGrade) > highest || leeway > widest) {
      highest = Math.max(highest, scoreOf(nextGrade));
      widest = Math.max(widest, leeway);
      idle = 0;
    }
    candidate = next;
    grading = nextGrade;
  }
  return [candidate, grading];
}
