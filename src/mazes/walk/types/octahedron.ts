import { matchesTop, rolls } from '../../shared/board/rolling.ts';
import { defineWalkMaze } from '../define.ts';
import { displayOf, rollingSolid } from '../rolling-solid.ts';

// The colour at a corner of the triangle is that of the face which touches the ground only there.
export const octahedron = defineWalkMaze({
  name: 'octahedron',
  credit: 'From the blog Monday Mazes.',
  ...rollingSolid,
  display: displayOf(8),
  says: 'An octahedron has red, blue, yellow and green faces, with opposite faces alike. It lies on S with red on top. Three faces touch the board only at a corner of S, and their colours are given with the puzzle. Each move rolls it over an edge onto the next triangle.',
  moves: (from, maze) => rolls(from, maze, true),
  conditions: [
    {
      says: 'Roll only onto a white triangle, or onto one with the colour of the face that is on top before the roll. S and F count as white.',
      allows: matchesTop,
    },
  ],
});
