// Takes out the clues that thinning has missed, judging each by the path that `check --explain` would show.
import { REACH } from '../explain/deducer.ts';
import { obeys } from '../solve/trials.ts';
import { assay, type Graded, grade } from './assay.ts';
import { fullLifts, type Lift, partLifts, withLift } from './lifts.ts';
import { areSwitchable, sift } from './sift.ts';
import type { Workpiece } from './workpiece.ts';

/** The length of a what-if depends a little on what was marked before it, so one that seems this much too long may do. */
const SLACK = 3;

/** The lifts that are worth grading, since reasoning that reaches a little further can do without each. */
function doubtful(piece: Workpiece, [draft, { script }]: Graded): Lift[] {
  const reach = Math.min(REACH[piece.difficulty] + SLACK, REACH.hard);
  const isSolved = (lift: Lift): boolean => assay(piece, withLift(draft, lift), script, reach).open.length === 0;
  const full = fullLifts(piece, draft, piece.open);
  return [
    ...(areSwitchable(piece, draft, full)
      ? sift(piece, draft, full, script, { reach, isEachAlone: true })
      : full.filter(isSolved)),
    ...piece.open.flatMap((cell) => partLifts(piece, draft, cell)).filter(isSolved),
  ];
}

/** The draft keeps at least so many steps of its difficulty. */
export function prune(piece: Workpiece, thinned: Graded, least: number): Graded {
  const { ruleSet, sheet } = piece;
  // With no limit on what-ifs their order does not matter, so thinning misses nothing unless a lift can tighten.
  if (piece.difficulty === 'hard' && !ruleSet.tokens.some(({ silent }) => silent)) return thinned;
  let graded = thinned;
  for (let lifts = doubtful(piece, graded), before: Graded | undefined; before !== graded; ) {
    before = graded;
    for (const lift of lifts) {
      const [draft] = graded;
      if (!lift.every(([cell, text]) => piece.vocabulary.weaker(draft.grid[cell]).includes(text))) continue;
      const next = withLift(draft, lift);
      if (!obeys(ruleSet, sheet.board(next), next.answer)) continue;
      const grading = grade(piece, next);
      if (grading.tooHardAt === undefined && grading.steps >= least) graded = [next, grading];
    }
    if (before !== graded) lifts = doubtful(piece, graded);
  }
  return graded;
}
