import type { Repairing } from '../../core/abilities.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import { repairPencil } from '../repair/repair.ts';
import { pencilTypeOf } from '../type.ts';

export const repairing: Repairing = {
  repair: (puzzle, context) => repairPencil(new ClueSheet(pencilTypeOf(puzzle).ruleSet, puzzle), context),
};
