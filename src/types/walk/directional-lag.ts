import { defineWalkMaze } from '../../families/walk/define.ts';
import { network, noReversing, optionalDirection } from '../../rules/maze/vocabulary.ts';

export const directionalLag = defineWalkMaze({
  name: 'directional-lag',
  board: network(),
  reversible: true,
  state: { heading: optionalDirection, earlier: optionalDirection },
  says: 'Move along one edge, and a one-way edge only with its arrow.',
  moves: (from, maze) =>
    maze
      .headings(from.cell)
      .map((heading) => ({ cell: maze.step(from.cell, heading), heading, earlier: from.heading })),
  conditions: [
    noReversing,
    {
      says: 'Never move in the direction of the move before the last.',
      allows: (from, to) => !to.heading?.isAlong(from.earlier),
    },
  ],
  show: ({ earlier }) => (earlier ? `the move before the last went ${earlier}` : ''),
  recipe: { longest: (cells) => 12 * cells },
});
