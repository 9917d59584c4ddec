// Local search over drafts.
import { assay, type Graded, type Grading, grade } from './assay.ts';
import { blemishOf, dress } from './dress.ts';
import { thin } from './thin.ts';
import { vary } from './vary.ts';
import { type Draft, isAlike, type Workpiece } from './workpiece.ts';

/** A blemish counts for as much as this many open marks. */
const BLEMISH = 6;
/** A search is given up after this many moves without a new best, and as many again for each hundred cells. */
const PATIENCE = 100;
const PATIENCE_FOR_HARDNESS = 100;
/** A loss of resistance that is put up with, so that the search keeps moving. */
const SLACK = 0.03;
/** How far from its focus a reworked part reaches, and the percentage of such parts that are varied too. */
const [WINDOW, VARIED] = [2, 85];

/** Changes a draft where reasoning stops, until reasoning solves it and it looks right. Undefined if the search stalls. */
export function makeSolvable(piece: Workpiece, first: Draft, heedsLooks: boolean): Draft | undefined {
  let draft = first;
  let found = assay(piece, draft, []);
  let blemish = BLEMISH * blemishOf(piece, draft, heedsLooks);
  let best = found.open.length + blemish;
  for (let idle = 0; found.open.length + blemish > 0; idle++) {
    if (idle > PATIENCE * (1 + piece.sheet.size / 100)) return undefined;
    const isAnywhere = piece.random.below(found.open.length + blemish) < blemish;
    const next = vary(piece, draft, isAnywhere ? piece.random.below(piece.sheet.size) : piece.pick(found.open));
    if (!next) continue;
    const allowed = found.open.length + blemish + (piece.chance(10) ? 4 : 0);
    const nextBlemish = BLEMISH * blemishOf(piece, next, heedsLooks);
    if (nextBlemish > allowed) continue;
    const own = assay(piece, next, found.script);
    if (own.open.length + nextBlemish > allowed) continue;
    [draft, found, blemish] = [next, own, nextBlemish];
    if (found.open.length + blemish < best) [best, idle] = [found.open.length + blemish, 0];
  }
  return draft;
}

/**
 * Reworks one part of a thinned draft after another, until so many of its steps need the difficulty. The part gets its
 * clues back, may be varied, and is thinned again. What was gained elsewhere stays, so hard steps add up. Undefined if the
 * search stalls.
 */
export function harden(piece: Workpiece, first: Graded, wanted: number, heedsLooks: boolean): Graded | undefined {
  const { sheet } = piece;
  const scoreOf = ({ steps, resistance }: Grading): number => steps + resistance;
  let [draft, grading] = first;
  let highest = scoreOf(grading);
  for (let idle = 0; grading.steps < wanted; idle++) {
    if (idle > Math.min(PATIENCE_FOR_HARDNESS, 2 * sheet.size)) return undefined;
    const focus = piece.random.below(sheet.size);
    const cells = piece.open
      .filter((cell) => sheet.distance(cell, focus) <= WINDOW)
      .flatMap((cell) => piece.pair(cell));
    const opened = { ...draft, window: new Set(cells) };
    const refilled = piece.chance(VARIED) ? undefined : dress(piece, opened);
    const full = refilled && !isAlike(refilled, draft) ? refilled : vary(piece, opened, focus);
    if (!full || blemishOf(piece, full, heedsLooks) > 0) continue;
    const next = thin(piece, full, [...opened.window], grading.script);
    if (!next || isAlike(next, draft)) continue;
    const own = grade(piece, next);
    if (own.tooHardAt !== undefined || (own.steps < wanted && scoreOf(own) < scoreOf(grading) - SLACK)) continue;
    if (scoreOf(own) > highest) [highest, idle] = [scoreOf(own), 0];
    [draft, grading] = [{ ...next, window: undefined }, own];
  }
  return [draft, grading];
}
