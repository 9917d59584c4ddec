import { InputError } from '../../base/errors.ts';
import type { Mending } from '../../core/making.ts';
import type { Solution } from '../../core/puzzle-type.ts';
import type { Answer } from '../core/answer.ts';
import type { Sheet } from '../core/sheet.ts';
import { fromSolution } from '../core/solution.ts';
import { TRIAL_BYTES_PER_CELL } from '../solve/trials.ts';
import { type Patch, Patient } from './patient.ts';
import { severalPatches } from './several.ts';
import { Singles } from './singles.ts';

/** After so many single changes in vain, several are looked for, so that there is a repair to show if time runs out. */
const SINGLES_BEFORE_SEVERAL = 3000;

function readKept(sheet: Sheet, solution: Solution): Answer {
  const board = sheet.board();
  if (sheet.ruleSet.shown.some((layer) => !solution[layer])) {
    const error = new InputError('this answer cannot be kept: it is unfinished, or its line is not one loop');
    throw Object.assign(error, { cause: 'keep' });
  }
  return sheet.ruleSet.completed(fromSolution({ ...solution }, board, sheet.ruleSet).answer, board);
}

export function mendPencil(sheet: Sheet, { keep: solution, isAll, allow, offer }: Mending): void {
  allow(TRIAL_BYTES_PER_CELL * sheet.size);
  const patient = new Patient(sheet, allow);
  const keep = solution && readKept(sheet, solution);
  const singles = new Singles(patient, keep);
  let [hasSingle, hasLookedForSeveral] = [false, false];
  /** Returns true when the search is over. */
  const submit = (patch: Patch): boolean => {
    hasSingle = offer([patient.asChange(patch)]) || hasSingle;
    return hasSingle && !isAll;
  };
  const lookForSeveral = (): boolean => {
    if (hasSingle || hasLookedForSeveral) return false;
    hasLookedForSeveral = true;
    for (const patches of severalPatches(patient, keep)) {
      if (patches.length > 1) offer(patches.map((patch) => patient.asChange(patch)));
      else if (singles.mends(patches[0]) && submit(patches[0])) return true;
    }
    return false;
  };
  for (const patch of singles.likely()) if (singles.mends(patch) && submit(patch)) return;
  let count = 0;
  for (const patch of singles.all()) {
    if (singles.mends(patch) && submit(patch)) return;
    if (++count === SINGLES_BEFORE_SEVERAL && lookForSeveral()) return;
  }
  if (lookForSeveral()) return;
  for (const patch of singles.slowMends()) if (submit(patch)) return;
}
