import type { Allowance } from '../../../base/budget.ts';
import type { Explaining } from '../../../core/abilities.ts';
import type { Analysis, Puzzle } from '../../../core/puzzle-type.ts';
import { Runner, type Task } from '../../shared/search/task.ts';
import type { Found } from '../../shared/search.ts';
import { assemblyMazeOf } from '../define.ts';
import { mechanicsOf, searchAssembly } from './solving.ts';

function* explainAssembly(puzzle: Puzzle, analysis: Analysis, allow: Allowance): Task {
  const mechanics = mechanicsOf(puzzle);
  const maze = assemblyMazeOf(puzzle);
  for (const [name, figure] of Object.entries(mechanics.survey(maze, allow)))
    if (figure !== undefined) analysis[name] = figure;
  if (!mechanics.appraise) return;
  const found: Found = { solutions: [], findings: {} };
  yield searchAssembly(puzzle, 1, allow, found);
  if (found.solutions.length > 0) Object.assign(analysis, mechanics.appraise(maze, found.solutions[0]));
}

export const explaining: Explaining = {
  explain: (puzzle, analysis, allow) => new Runner(explainAssembly(puzzle, analysis, allow)),
  narrate(analysis, puzzle) {
    const sentences = mechanicsOf(puzzle).narrate(analysis);
    return [sentences.filter((sentence) => sentence !== false).join(' ')];
  },
};
