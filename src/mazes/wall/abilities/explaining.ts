import type { Explaining } from '../../../core/abilities.ts';
import { Runner } from '../../shared/search/task.ts';
import { wallsOf } from '../puzzle.ts';
import { explainWalls, narrateWalls } from '../search.ts';

export const explaining: Explaining = {
  explain: (puzzle, analysis, allow) => new Runner(explainWalls(wallsOf(puzzle), analysis, allow)),
  narrate: narrateWalls,
};
