import type { Mark } from '../../../picture/picture.ts';
import { drawMaze } from '../../shared/picture.ts';
import { borderMarks, lineMarks } from '../marks.ts';
import type { Appearance } from '../mechanics.ts';
import { cellsOf } from '../steps.ts';
import type { JigsawMaze } from './check.ts';
import { drawPiece } from './pieces.ts';

export const jigsawAppearance: Appearance<JigsawMaze> = {
  draw(maze, { route, pieces = [] }) {
    const owners = new Map(pieces.flatMap(({ cells }, index) => cellsOf(maze, cells).map((cell) => [cell, index + 1])));
    const numbers = Array.from(
      owners,
      ([cell, number]): Mark => ({ shape: 'letter', text: String(number), at: maze.layout.place(cell) }),
    );
    const outlines = borderMarks(maze, (cell, next) => owners.get(cell) !== owners.get(next));
    const beside = route ? [] : maze.keys.pieces.map(drawPiece);
    return { ...drawMaze(maze, [...numbers, ...outlines, ...lineMarks(maze, 'step', route)]), beside };
  },

  spellOut: ({ pieces }) => (pieces ? [['Pieces', pieces.map(({ piece }) => piece).join(' ')]] : []),
};
