// Local search over drafts.
import { assay } from './assay.ts';
import { blemishOf } from './dress.ts';
import { vary } from './vary.ts';
import type { Draft, Workpiece } from './workpiece.ts';

/** A blemish counts for as much as this many open marks. */
const BLEMISH = 6;
/** A search is given up after this many moves without a new best, and as many again for each hundred cells. */
const PATIENCE = 100;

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

/** Changes a solvable draft here and there, while it stays solvable, until so many of its steps need the difficulty. */
export function harden(piece: Workpiece, first: Draft, wanted: number, moves: number, heedsLooks: boolean): Draft {
  let draft = first;
  let found = assay(piece, draft, [], true);
  for (let move = 0; move < moves && found.steps < wanted; move++) {
    const next = vary(piece, draft, piece.random.below(piece.sheet.size));
    if (!next || blemishOf(piece, next, heedsLooks) > 0) continue;
    const own = assay(piece, next, found.script, true);
    if (own.open.length === 0 && own.steps >= found.steps) [draft, found] = [next, own];
  }
  return draft;
}
