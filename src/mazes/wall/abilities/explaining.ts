import type { Allowance } from '../../../base/budget.ts';
import type { Explaining, Highlights } from '../../../core/abilities.ts';
import type { Analysis } from '../../../core/puzzle-type.ts';
import { Runner, type Task } from '../../shared/search/task.ts';
import type { Walls } from '../engine/walls.ts';
import { gradeWalls, narrateGrade } from '../grade.ts';
import { wallsOf } from '../puzzle.ts';
import { explainWalls, narrateWalls } from '../search.ts';

function* explainAndGrade(walls: Walls, analysis: Analysis, allow: Allowance): Task {
  yield explainWalls(walls, analysis, allow);
  Object.assign(analysis, gradeWalls(walls, allow));
}

export const explaining: Explaining = {
  explain: (puzzle, analysis, allow) => new Runner(explainAndGrade(wallsOf(puzzle), analysis, allow)),
  narrate: (analysis) => [...narrateWalls(analysis), ...narrateGrade(analysis)],
  highlights: ({ difficulty, score }) => ({ difficulty, score }) as Highlights,
};
