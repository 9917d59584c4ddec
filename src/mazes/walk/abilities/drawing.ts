import type { Drawing, SpeltLine } from '../../../core/abilities.ts';
import { capitalised } from '../../../core/says.ts';
import type { Solution } from '../../../core/solution.ts';
import type { Picture } from '../../../picture/picture.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { mazeOf } from '../../shared/define.ts';
import { annotated, drawMaze, routeMarks, spellRoute } from '../../shared/picture.ts';
import { spellTrail, trailMarks, trailOf } from '../pieces.ts';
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
  const { rule } = type;
  const trail = trailMarks(rule, maze, trailOf(rule, maze, solution ?? {}));
  const drawn = drawMaze(maze, routeMarks(maze, byMoves(rule, solution ?? {})).concat(trail));
  return { ...drawn, beside: solution ? [] : type.beside?.(maze) };
}

export const drawing: Drawing = {
  picture(puzzle, solution, marked = []) {
    const type = walkTypeOf(puzzle);
    const notes = solution ? details(type, solution).map((line) => line.join(': ')) : [];
    return annotated(puzzle, drawWalk(type, mazeOf(puzzle), solution), marked, notes);
  },
  spellOut(puzzle, solution) {
    const type = walkTypeOf(puzzle);
    const maze = mazeOf(puzzle);
    const pieces = type.kind === 'moves' ? spellTrail(type.rule, maze, trailOf(type.rule, maze, solution)) : [];
    return [...details(type, solution), ...pieces, ...spellRoute(solution)];
  },
};
