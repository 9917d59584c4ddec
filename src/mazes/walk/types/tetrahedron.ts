import { cutout } from '../../../picture/picture.ts';
import { matchesTop, rolls } from '../../shared/board/rolling.ts';
import { defineWalkMaze } from '../define.ts';
import { displayOf, rollingSolid } from '../rolling-solid.ts';

export const tetrahedron = defineWalkMaze({
  name: 'tetrahedron',
  credit: 'From the blog Monday Mazes.',
  ...rollingSolid,
  display: displayOf(4),
  says: 'A tetrahedron with a red, a blue, a yellow and a green corner stands on S, with red on top and the others as given with the puzzle. Each move rolls it over an edge onto the next triangle.',
  moves: (from, maze) => rolls(from, maze, false),
  conditions: [
    {
      says: 'Roll only onto a white triangle, or onto one with the colour of the corner that is on top before the roll. S and F count as white.',
      allows: matchesTop,
    },
  ],
  // The face without red is seen from the other side than the start is, so its corners run the other way round.
  beside: ({ keys }) => [cutout(keys.hand === 'clockwise' ? ['r', 'b', 'g', 'y'] : ['r', 'b', 'y', 'g'])],
});
