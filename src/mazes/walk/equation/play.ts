import { ORTHOGONAL } from '../../../base/heading.ts';
import type { Game } from '../../../core/play/game.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { drawMaze, routeMarks } from '../../shared/picture.ts';
import { checkedWalker } from '../../shared/walker.ts';
import { legalPart, type Route, viewOfWalk, WALK, walk } from '../../shared/walker-game.ts';
import { asDrawn } from './arithmetic.ts';
import { judgeEquations } from './judge.ts';

export function playEquations(maze: Maze, largest: number): Game<Route> {
  const walker = checkedWalker(
    maze,
    (cell) => ORTHOGONAL.flatMap((heading) => maze.ray(cell, heading)),
    (cells) => judgeEquations(maze, largest, cells).mistakes.find(({ move }) => move !== undefined),
  );
  const start = { cell: maze.start };
  return {
    start: [start],
    tools: [
      {
        ...WALK,
        help: 'Click a ringed cell to jump there. Click where you came from to go back. The arrow keys choose a jump.',
      },
    ],
    // A drag would land on all that it passes.
    apply: (route, gesture) =>
      walk(walker, route, gesture.kind === 'stroke' ? { ...gesture, places: gesture.places.slice(-1) } : gesture),
    carry: (route, { columns }) => (columns === maze.columns ? legalPart(walker, start, route) : [start]),
    view(route) {
      const cells = route.map(({ cell }) => cell);
      const { mistakes, length, solution = {} } = judgeEquations(maze, largest, cells);
      const { equations = [] } = solution;
      // Each result is also the first term of the next equation.
      const used = equations.reduce((sum, equation) => sum + equation.indexOf('=') + 1, 0);
      const open = cells.slice(used).map((cell) => maze.at(cell));
      const ahead = walker.ahead(route);
      const view = viewOfWalk(walker, route, drawMaze(maze, routeMarks(maze, solution)), {
        isOver: mistakes.length === 0,
      });
      return {
        ...view,
        offers: view.offers?.map((offer, index) => ({
          ...offer,
          label: `${asDrawn(maze.at(ahead[index].cell) ?? '')} at ${offer.label}`,
        })),
        facts: [
          ...(equations.length > 0 ? [`Equations: ${asDrawn(equations.join(', '))}`] : []),
          ...(mistakes.length > 0 ? [`So far: ${asDrawn(open.join(''))}`] : []),
        ],
        finished: mistakes.length > 0 ? undefined : { solution, length: Number(length) },
      };
    },
  };
}
