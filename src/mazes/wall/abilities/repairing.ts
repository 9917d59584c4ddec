import type { Repairing } from '../../../core/abilities.ts';
import { editsOfWalls } from '../edits.ts';

export const repairing: Repairing = { edits: editsOfWalls };
