import { grid } from '../../shared/board/boards.ts';
import { defineAssemblyMaze } from '../define.ts';
import { CROSSING, pairsOf, pairToken, sidesToken } from '../epr/board.ts';

const closed = { means: 'a closed cell', solid: true };

export const epr = defineAssemblyMaze({
  name: 'epr',
  title: 'EPR',
  credit: 'From the blog Monday Mazes.',
  board: grid(
    { '.': closed, '#': closed, [CROSSING]: { means: 'a crossing', draw: [{ shape: 'crossing' }] } },
    { tokens: [sidesToken('the open sides of a cell'), pairToken('one of a pair')] },
  ),
  aim: 'Make each numbered cell a horizontal or a vertical passage, so that a route leads from S to F.',
  rules: {
    pairs:
      'Each number stands in two cells. One of them is open only to the left and right, and the other only up and down.',
    route: 'The route moves one cell up, down, left or right at a time, and may visit a cell more than once.',
    sides: (maze) =>
      `It never crosses a thick line or the closed side of a numbered cell${!maze || maze.hasSolid ? ', and never enters a black cell' : ''}.`,
    crossings: (maze) =>
      (!maze || maze.cells(CROSSING).length > 0) && 'A bridge is a crossing: go straight over it or straight under it.',
  },
  validate: pairsOf,
});
