import { formatPoint } from '../../../base/grid.ts';
import type { Figure, Mark } from '../../../picture/picture.ts';
import { routeMarks } from '../../shared/picture.ts';
import { drawWays, readWays } from '../arrows.ts';
import { borderMarks } from '../marks.ts';
import type { Appearance } from '../mechanics.ts';
import { cellsOf } from '../steps.ts';
import { type BlockMaze, cornerOf, FINISH, startOf, tokensOf, WALL } from './board.ts';

function figureOf(token: string): Figure | { shape: 'end'; text: 'F' } {
  if (token === FINISH) return { shape: 'end', text: FINISH };
  return token === WALL ? { shape: 'block', tone: 'black' } : drawWays(readWays(token) ?? 0);
}

export const blockAppearance: Appearance<BlockMaze> = {
  draw(maze, { grid, route }) {
    const { layout } = maze;
    const start = startOf(maze, cellsOf(maze, route));
    const tokens = grid?.flat() ?? tokensOf(maze);
    const marks: Mark[] = [
      { shape: 'end', text: 'S', at: layout.place(start) },
      ...tokens.map((token, cell) => ({ ...figureOf(token), at: layout.place(cell) })),
      ...borderMarks(maze, (cell, next) => cornerOf(maze, cell) !== cornerOf(maze, next)),
      ...routeMarks(maze, { route }),
    ];
    return { ...layout.outline(), marks };
  },

  spellOut({ grid = [], blocks = [] }) {
    const changes = blocks.flatMap(({ from, to, turn }) => {
      const [source, target] = [from, to].map(formatPoint);
      const words = [source, ...(target === source ? [] : [`to ${target}`]), ...(turn ? [`turned ${turn}°`] : [])];
      return words.length > 1 ? [words.join(' ')] : [];
    });
    return [
      ['Blocks', changes.join(', ') || 'as they are'],
      ['Grid', grid.map((row) => row.join(' ')).join(' / ')],
    ];
  },
};
