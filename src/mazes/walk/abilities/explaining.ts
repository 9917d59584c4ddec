import type { Allowance } from '../../../base/budget.ts';
import type { Explaining, Highlights } from '../../../core/abilities.ts';
import type { Analysis } from '../../../core/puzzle-type.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { mazeOf } from '../../shared/define.ts';
import { StateGraph } from '../../shared/search/state-graph.ts';
import { Runner, type Task } from '../../shared/search/task.ts';
import { analyse } from '../analysis.ts';
import { EquationSpace } from '../equation/space.ts';
import { narrateWalk } from '../narrate.ts';
import { explainWalk } from '../places.ts';
import { trapMarks } from '../traps.ts';
import { largestTerm, walkTypeOf } from '../type.ts';

function* explainEquations(maze: Maze, analysis: Analysis, allow: Allowance): Task {
  const spaceOf = (lent: Allowance): EquationSpace => new EquationSpace(maze, largestTerm(maze), lent);
  const space = spaceOf(allow);
  yield analyse({ space, graph: new StateGraph(space, allow), maze }, spaceOf, analysis, allow);
}

export const explaining: Explaining = {
  explain(puzzle, analysis, allow) {
    const type = walkTypeOf(puzzle);
    const maze = mazeOf(puzzle);
    if (type.kind === 'equations') return new Runner(explainEquations(maze, analysis, allow));
    return new Runner(explainWalk(type.rule, maze, analysis, allow));
  },
  narrate(analysis, puzzle) {
    const unit = walkTypeOf(puzzle).kind === 'equations' ? 'equation' : undefined;
    return narrateWalk(analysis, unit);
  },
  highlights: ({ difficulty, score }) => ({ difficulty, score }) as Highlights,
  traps(puzzle, allow) {
    const type = walkTypeOf(puzzle);
    return type.kind === 'moves' ? trapMarks(type.rule, mazeOf(puzzle), allow) : [];
  },
};
