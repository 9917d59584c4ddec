import { defineWalkMaze } from '../../families/walk/define.ts';
import { network, noReversing, optionalDirection, upTo } from '../../rules/maze/vocabulary.ts';

export const twoTurn = defineWalkMaze({
  name: 'two-turn',
  title: 'Two-Turn',
  board: network(),
  reversible: true,
  // The turns to make before going straight. The first move may lead to any count, and looks the same for each.
  state: { heading: optionalDirection, turns: upTo(2) },
  says: 'Move along one edge, and a one-way edge only with its arrow.',
  moves: (from, maze) =>
    (from.heading ? [(from.turns + 2) % 3] : [0, 1, 2]).flatMap((turns) =>
      maze.headings(from.cell).map((heading) => ({ cell: maze.step(from.cell, heading), heading, turns })),
    ),
  conditions: [
    noReversing,
    {
      says: 'Go straight through every third node, and turn at the others. The first node may be anywhere in that cycle.',
      allows: (from, to) => !from.heading || from.heading.isAlong(to.heading) === (from.turns === 0),
    },
  ],
  show: ({ heading, turns }) => (heading ? `you have to ${turns === 0 ? 'go straight' : 'turn'} here` : ''),
  recipe: { edges: [...'------..><'], longest: (cells) => 12 * cells },
});
