import type { Allowance } from '../../../base/budget.ts';
import { countPlacements, searchFoursquare } from '../engine/foursquare.ts';
import type { FoursquareBoard } from '../engine/lines.ts';
import { sayCount } from '../figures.ts';
import type { AssemblyMaze, Mechanics } from '../mechanics.ts';
import { cornersOf } from './board.ts';
import { type FoursquareRule, inspectFoursquare } from './check.ts';

function boardOf(maze: AssemblyMaze, last: number, allow: Allowance): FoursquareBoard {
  const corners = cornersOf(maze);
  const [rows, columns] = [2 * maze.rows - 1, 2 * maze.columns - 1];
  // Most of this is for the check of an answer.
  allow(48 * rows * columns);
  const dotted = new Uint8Array(rows * columns);
  // Both sides of a lattice are odd, so every second place is a line.
  for (let line = 1; line < dotted.length; line += 2)
    dotted[line] = Number(!corners.isSolid(Math.floor(line / columns), line % columns));
  const [start, finish] = [maze.start, last].map((end) => {
    const [row, column] = corners.place(end);
    return row * columns + column;
  });
  return { rows, columns, start, finish, dotted };
}

export const foursquareMechanics: Mechanics<AssemblyMaze, readonly number[], FoursquareRule> = {
  *search(maze, collector, allow) {
    for (const finish of maze.finishes) yield searchFoursquare(boardOf(maze, finish, allow), collector, allow);
  },

  read: (_, written) => written.route(),

  inspect: inspectFoursquare,

  survey(maze, allow) {
    const board = boardOf(maze, maze.finishes[0], allow);
    return {
      squares: (maze.rows - 1) * (maze.columns - 1),
      dotted: board.dotted.reduce((sum, line) => sum + line, 0),
      placements: countPlacements(board, allow),
    };
  },

  narrate: ({ squares, dotted, placements }) => [
    sayCount(dotted, 'dotted line', (counted) => `The path has ${counted} to choose from.`),
    sayCount(placements, 'way', (counted) => `An area of four squares fits between the solid lines in ${counted}.`),
    Number(squares) % 4 > 0 && `The number of squares, ${squares}, is no multiple of four.`,
  ],
};
