import { defineWalkMaze } from '../../families/walk/define.ts';
import { placeInSequence, sequence, turnsFrom } from '../../rules/maze/turns.ts';
import { network, noReversing, optionalDirection } from '../../rules/maze/vocabulary.ts';

export const directional123 = defineWalkMaze({
  name: 'directional-123',
  title: 'Directional 1-2-3',
  aliases: ['directional-one-two-three'],
  board: network(),
  keys: { sequence },
  reversible: true,
  state: { heading: optionalDirection, place: placeInSequence },
  says: 'Move along 1, 2, 3, 1, 2, 3 ... edges in turn, or as the sequence says, each move in a straight line.',
  moves: (from, maze) =>
    maze
      .headings(from.cell)
      .flatMap((first) => turnsFrom(maze, from, first, (_cell, next, last) => next.isAlong(last))),
  conditions: [noReversing],
  show: ({ place }, maze) => `the next move has length ${maze.keys.sequence[place]}`,
  recipe: { edges: [...'---.'] },
});
