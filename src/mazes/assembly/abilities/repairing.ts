import type { Repairing } from '../../../core/abilities.ts';
import { editsOf } from '../../shared/edits.ts';
import { assemblyMazeOf } from '../define.ts';
import { likelyRepairs } from '../likely-repairs.ts';
import { mechanicsOf, solving } from './solving.ts';

export const repairing: Repairing = {
  *edits(puzzle) {
    yield* editsOf(puzzle);
    yield* mechanicsOf(puzzle).keyEdits?.(assemblyMazeOf(puzzle)) ?? [];
  },
  shortlist(puzzle, changes, allow) {
    const { repairHeuristics } = mechanicsOf(puzzle);
    return repairHeuristics
      ? likelyRepairs(solving.solve, puzzle, assemblyMazeOf(puzzle), repairHeuristics, changes, allow)
      : [];
  },
};
