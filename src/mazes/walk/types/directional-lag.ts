import { network, noReversing, optionalDirection } from '../../shared/board/vocabulary.ts';
import { oneWayLines, wayInWords } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

export const directionalLag = defineWalkMaze({
  name: 'directional-lag',
  credit: 'From the blog Monday Mazes.',
  board: network(),
  reversible: true,
  state: { heading: optionalDirection, earlier: optionalDirection },
  revisits: 'node',
  says: 'Each move follows one line, to the next node.',
  moves: (from, maze) =>
    maze
      .headings(from.cell)
      .map((heading) => ({ cell: maze.step(from.cell, heading), heading, earlier: from.heading })),
  conditions: [
    noReversing,
    {
      says: 'Never move in the same direction as you did two moves earlier.',
      allows: (from, to) => !to.heading?.isAlong(from.earlier),
    },
  ],
  legend: [oneWayLines],
  show: ({ earlier }) => (earlier ? `the move before the last went ${wayInWords(earlier)}` : ''),
  recipe: { longest: (cells) => 12 * cells },
});
