import { BoardError } from '../../../base/errors.ts';
import { AS_ALTERNATE_COLOURS } from '../../shared/board/conditions.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { placeInSequence, sequence, turnsFrom, turnsInWords } from '../../shared/board/turns.ts';
import { network, noReversing, oneOf, optionalDirection } from '../../shared/board/vocabulary.ts';
import { oneWayLines } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

function coloursOf(maze: Maze): (string | undefined)[] {
  const colours = new Set<string | undefined>([undefined]);
  for (const cell of maze.cells()) {
    for (const heading of maze.headings(cell)) {
      const colour = maze.colour(cell, heading);
      colours.add(colour);
      if (colour !== undefined) continue;
      const ends = `${maze.name(cell)} to ${maze.name(maze.step(cell, heading) ?? cell)}`;
      throw new BoardError(
        `every edge needs a colour, and the one from ${ends} has none`,
        maze.rows > 0 ? 'lattice' : 'edges',
      );
    }
  }
  return [...colours];
}

export const oneTwoThree = defineWalkMaze({
  name: 'one-two-three',
  title: 'One-Two-Three',
  aliases: ['1-2-3'],
  credit: 'From the blog Monday Mazes.',
  board: network(),
  keys: { sequence },
  reversible: true,
  listsEveryCell: true,
  validate: coloursOf,
  state: { heading: optionalDirection, place: placeInSequence, colour: oneOf(coloursOf) },
  revisits: 'node',
  says: (maze) => `${turnsInWords(maze)} A move keeps to lines of one colour, and may bend.`,
  moves: (from, maze) =>
    maze.headings(from.cell).flatMap((first) => {
      const colour = maze.colour(from.cell, first);
      const turns = turnsFrom(maze, from, first, (cell, heading) => maze.colour(cell, heading) === colour);
      return turns.map(({ cell, via, heading, place }) => ({ cell, via, heading, place, colour }));
    }),
  conditions: [
    noReversing,
    {
      ...AS_ALTERNATE_COLOURS,
      says: 'Each move is in a different colour from the move before.',
      allows: (from, to) => to.colour !== from.colour,
    },
  ],
  legend: [oneWayLines],
  show: ({ place, colour }, maze) =>
    `the next move has length ${maze.keys.sequence[place]}${colour ? `, and the last had the colour ${colour}` : ''}`,
  display: {
    show: ({ place, colour }, maze, looks) =>
      `the next move has length ${maze.keys.sequence[place]}${colour ? `, and the last was ${looks.colour(colour)}` : ''}`,
  },
  recipe: { size: { rows: 6, columns: 6 }, edges: [...'rrbbgg.'] },
});
