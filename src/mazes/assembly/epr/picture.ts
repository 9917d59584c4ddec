import { formatPoint, opposite } from '../../../base/grid.ts';
import type { Mark } from '../../../picture/picture.ts';
import { drawMaze } from '../../shared/picture.ts';
import { hasWay } from '../arrows.ts';
import { borderMarks, lineMarks } from '../marks.ts';
import type { Appearance } from '../mechanics.ts';
import { cellsOf } from '../steps.ts';
import { type EprMaze, HORIZONTAL, pairsOf, VERTICAL, waysAt } from './board.ts';

export const eprAppearance: Appearance<EprMaze> = {
  draw(maze, { route, horizontal }) {
    const isHorizontal = new Set(cellsOf(maze, horizontal));
    const decided = pairsOf(maze).filter((cells) => cells.some((cell) => isHorizontal.has(cell)));
    const chosen = new Map(decided.flat().map((cell) => [cell, isHorizontal.has(cell) ? HORIZONTAL : VERTICAL]));
    const isOpen = (cell: number, side: number): boolean => hasWay(chosen.get(cell) ?? waysAt(maze, cell), side);
    const choices = Array.from(
      chosen,
      ([cell, ways]): Mark => ({
        shape: 'track',
        degrees: ways === HORIZONTAL ? [90, 270] : [0, 180],
        at: maze.layout.place(cell),
      }),
    );
    const walls = borderMarks(maze, (cell, next, way) => !isOpen(cell, way) || !isOpen(next, opposite(way)));
    return drawMaze(maze, [...choices, ...walls, ...lineMarks(maze, 'step', route)]);
  },

  spellOut: ({ horizontal = [] }) =>
    horizontal.length > 0 ? [['Horizontal', horizontal.map(formatPoint).join(' ')]] : [],
};
