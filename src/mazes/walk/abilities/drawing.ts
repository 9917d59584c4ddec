import type { Drawing, SpeltLine } from '../../../core/abilities.ts';
import { capitalised } from '../../../core/says.ts';
import type { Solution } from '../../../core/solution.ts';
import type { Picture } from '../../../picture/picture.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { mazeOf } from '../../shared/define.ts';
import { annotated, drawMaze, routeMarks, spellRoute } from '../../shared/picture.ts';
import { byMoves } from '../solution.ts';
import { type WalkType, walkTypeOf } from '../type.ts';

/** What a solution has beside its route. */
function details(type: WalkType, solution: Solution): SpeltLine[] {
  if (type.kind === 'equations') return solution.equations?.length ? [['Equations', solution.equations.join(' ')]] : [];
  const { startLabel } = type.rule;
  const label = startLabel && Reflect.get(solution, startLabel);
  if (startLabel && label) return [[capitalised(startLabel), String(label)]];
  return solution.labels ? [['Labels', solution.labels.map((moveLabel) => moveLabel ?? '-').join(' ')]] : [];
}

function drawWalk(type: WalkType, maze: Maze, solution: Solution | undefined): Picture {
  if (type.kind === 'equations') return drawMaze(maze, routeMarks(maze, solution ?? {}));
  const drawn = drawMaze(maze, routeMarks(maze, byMoves(type.rule, solution ?? {})));
  return { ...drawn, beside: solution ? [] : type.beside?.(maze) };
}

export const drawing: Drawing = {
  picture(puzzle, solution, marked = []) {
    const type = walkTypeOf(puzzle);
    const notes = solution ? details(type, solution).map((line) => line.join(': ')) : [];
    return annotated(puzzle, drawWalk(type, mazeOf(puzzle), solution), marked, notes);
  },
  spellOut: (puzzle, solution) => [...details(walkTypeOf(puzzle), solution), ...spellRoute(solution)],
};
