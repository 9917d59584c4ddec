// A puzzle with no clue to spare has a narrow path, however plain each step is. An easy one gets some clues back.
import { Path } from '../explain/path.ts';
import { effortOf, type Look } from '../explain/score.ts';
import { borrowing } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { deriveClues, missingNear, restored } from './derive-clues.ts';
import { type Graded, grade } from './grading.ts';
import { numberIn, surplusClues } from './surplus.ts';

const PASSES = 2;
/** Each pass may put back so many clues for each one that says something. */
const SHARE = 0.1;

/** The score of the path, and a cell of each look along it: first those that add most to the score and find least. */
function narrowsOf(context: PencilContext, candidate: Candidate): { score: number; cells: number[] } {
  const { sheet } = context;
  return borrowing(context.allow, (allow) => {
    const path = new Path(sheet.withTexts(candidate), candidate.answer, allow);
    const finds = new Map<Look, number[]>();
    let told = 0;
    for (const _ of path.follow()) {
      const look = path.looks.at(-1) as Look;
      const cells = path.steps.slice(told).flatMap((step) => step.cells.flatMap((point) => sheet.at(...point) ?? []));
      if (cells.length > 0) finds.set(look, [...(finds.get(look) ?? []), ...cells]);
      told = path.steps.length;
    }
    const perCell = ([look, cells]: [Look, number[]]): number => effortOf(look) / cells.length;
    const narrowest = [...finds].sort((one, other) => perCell(other) - perCell(one));
    return { score: path.score, cells: narrowest.map(([, [cell]]) => cell) };
  });
}

/** Clues come back only where that lowers the score, and the candidate keeps at least so many steps of its difficulty. */
export function widened(context: PencilContext, thinned: Graded, least: number): Graded {
  const full = deriveClues(context, thinned[0]);
  if (!full || missingNear(context, thinned[0], full, 0).length === 0) return thinned;
  let graded = thinned;
  let narrows = narrowsOf(context, graded[0]);
  for (let pass = 0; pass < PASSES; pass++) {
    const [candidate] = graded;
    const saying = context.open.filter((slot) => candidate.clues[slot] !== candidate.ground[slot]).length;
    const slots = new Set<number>();
    for (const cell of narrows.cells) {
      if (slots.size >= Math.min(SHARE * saying, -surplusClues(context, candidate))) break;
      const slot = missingNear(context, candidate, full, cell).find((own) => numberIn(full.clues[own]) !== 0);
      for (const twin of slot === undefined ? [] : context.pair(slot)) slots.add(twin);
    }
    if (slots.size === 0) break;
    const next = restored(context, candidate, full, [...slots]);
    const nextNarrows = narrowsOf(context, next);
    const grading = grade(context, next);
    if (nextNarrows.score >= narrows.score || grading.tooHardAt !== undefined || grading.steps < least) break;
    graded = [next, grading];
    narrows = nextNarrows;
  }
  return graded;
}
