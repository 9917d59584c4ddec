import { placeInSequence, sequence, turnsFrom, turnsInWords } from '../../shared/board/turns.ts';
import { network, noReversing, optionalDirection } from '../../shared/board/vocabulary.ts';
import { oneWayLines } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

export const directional123 = defineWalkMaze({
  name: 'directional-123',
  title: 'Directional 1-2-3',
  aliases: ['directional-one-two-three'],
  credit: 'From the blog Monday Mazes.',
  board: network(),
  keys: { sequence },
  reversible: true,
  state: { heading: optionalDirection, place: placeInSequence },
  revisits: 'node',
  says: (maze) => `${turnsInWords(maze)} A move is straight: you may change direction only between moves.`,
  moves: (from, maze) =>
    maze
      .headings(from.cell)
      .flatMap((first) => turnsFrom(maze, from, first, (_cell, next, last) => next.isAlong(last))),
  conditions: [noReversing],
  legend: [oneWayLines],
  show: ({ place }, maze) => `the next move has length ${maze.keys.sequence[place]}`,
  recipe: { edges: [...'---.'] },
});
