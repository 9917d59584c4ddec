import type { Repairing } from '../../../core/abilities.ts';
import { editsOfFractal } from '../edits.ts';
import { fractalOf } from '../type.ts';

export const repairing: Repairing = { edits: (puzzle) => editsOfFractal(puzzle, fractalOf(puzzle)) };
