import { formatPoint } from '../../../base/grid.ts';
import type { Mark } from '../../../picture/picture.ts';
import { drawMaze, routeMarks } from '../../shared/picture.ts';
import type { Appearance } from '../mechanics.ts';
import type { PhaseMaze } from './board.ts';

export const phaseAppearance: Appearance<PhaseMaze> = {
  draw(maze, { beams = [] }) {
    const tickOf = (mark: Mark): number => (mark.shape === 'move' ? mark.number : 0);
    const marks = beams
      .flatMap((route) => routeMarks(maze, { route }))
      .sort((one, other) => tickOf(one) - tickOf(other));
    return drawMaze(maze, [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()]);
  },

  spellOut: ({ beams = [] }) =>
    beams.length > 1 ? [['Beams', beams.map((beam) => beam.map(formatPoint).join(' ')).join(' / ')]] : [],
};
