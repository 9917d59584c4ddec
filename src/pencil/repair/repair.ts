import { InputError } from '../../base/errors.ts';
import type { RepairContext } from '../../core/making.ts';
import type { Solution } from '../../core/solution.ts';
import type { Answer } from '../core/answer.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { fromSolution } from '../core/solution.ts';
import { TRIAL_BYTES_PER_CELL } from '../solve/trials.ts';
import { severalPatches } from './several.ts';
import { Singles } from './singles.ts';
import { type Patch, PuzzleUnderRepair } from './under-repair.ts';

/** After so many single changes in vain, several are looked for, so that there is a repair to show if time runs out. */
const SINGLES_BEFORE_SEVERAL = 3000;

function readKept(sheet: ClueSheet, solution: Solution): Answer {
  const board = sheet.board();
  if (sheet.ruleSet.shown.some(({ json }) => json.fields.some((field) => !(field in solution)))) {
    const error = new InputError('this answer cannot be kept: it is unfinished, or its line is not one loop');
    throw Object.assign(error, { cause: 'keep' });
  }
  return fromSolution(sheet.ruleSet, solution, board);
}

export function repairPencil(sheet: ClueSheet, { keep: solution, isAll, allow, offer }: RepairContext): void {
  allow(TRIAL_BYTES_PER_CELL * sheet.size);
  const puzzle = new PuzzleUnderRepair(sheet, allow);
  const keep = solution && readKept(sheet, solution);
  const singles = new Singles(puzzle, keep);
  let hasSingle = false;
  let hasLookedForSeveral = false;
  /** Returns true when the search is over. */
  const submit = (patch: Patch): boolean => {
    hasSingle = offer([puzzle.asChange(patch)]) || hasSingle;
    return hasSingle && !isAll;
  };
  const lookForSeveral = (): boolean => {
    if (hasSingle || hasLookedForSeveral) return false;
    hasLookedForSeveral = true;
    for (const patches of severalPatches(puzzle, keep)) {
      if (patches.length > 1) offer(patches.map((patch) => puzzle.asChange(patch)));
      else if (singles.repairs(patches[0]) && submit(patches[0])) return true;
    }
    return false;
  };
  const lastResorts: Patch[] = [];
  for (const patch of singles.likely()) {
    if (puzzle.isLastResort(patch)) lastResorts.push(patch);
    else if (singles.repairs(patch) && submit(patch)) return;
  }
  for (const patch of lastResorts) if (singles.repairs(patch) && submit(patch)) return;
  let count = 0;
  for (const patch of singles.all()) {
    if (singles.repairs(patch) && submit(patch)) return;
    if (++count === SINGLES_BEFORE_SEVERAL && lookForSeveral()) return;
  }
  if (lookForSeveral()) return;
  for (const patch of singles.slowRepairs()) if (submit(patch)) return;
}
