import { network, noReversing, optionalDirection, upTo } from '../../shared/board/vocabulary.ts';
import { oneWayLines } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

export const twoTurn = defineWalkMaze({
  name: 'two-turn',
  title: 'Two-Turn',
  credit: 'From the blog Monday Mazes.',
  board: network(),
  reversible: true,
  // The turns to make before going straight. The first move may lead to any count, and looks the same for each.
  state: { heading: optionalDirection, turns: upTo(2) },
  revisits: 'node',
  says: 'Each move follows one line, to the next node.',
  moves: (from, maze) =>
    (from.heading ? [(from.turns + 2) % 3] : [0, 1, 2]).flatMap((turns) =>
      maze.headings(from.cell).map((heading) => ({ cell: maze.step(from.cell, heading), heading, turns })),
    ),
  conditions: [
    noReversing,
    {
      says: 'At the nodes that you pass, repeat this pattern: turn, turn, go straight. A turn may be by any angle. At the first node after S you may begin anywhere in the pattern.',
      allows: (from, to) => !from.heading || from.heading.isAlong(to.heading) === (from.turns === 0),
    },
  ],
  legend: [oneWayLines],
  show: ({ heading, turns }) => (heading ? `you have to ${turns === 0 ? 'go straight' : 'turn'} next` : ''),
  recipe: { edges: [...'------..><'], longest: (cells) => 12 * cells },
});
