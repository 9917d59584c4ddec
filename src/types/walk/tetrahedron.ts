import { defineWalkMaze } from '../../families/walk/define.ts';
import { displayOf, rollingSolid } from '../../families/walk/rolling-solid.ts';
import { cutout } from '../../picture/picture.ts';
import { matchesTop, rolls } from '../../rules/maze/rolling.ts';

export const tetrahedron = defineWalkMaze({
  name: 'tetrahedron',
  ...rollingSolid,
  display: displayOf(4),
  says: 'A tetrahedron has a red, a blue, a yellow and a green corner, and starts with red pointing outward. Roll it over a side of its triangle.',
  moves: (from, maze) => rolls(from, maze, false),
  conditions: [
    {
      says: 'Roll only onto white, or onto the colour of the corner that points outward before the roll.',
      allows: matchesTop,
    },
  ],
  // The face without red is seen from the other side than the start is, so its corners run the other way round.
  beside: ({ keys }) => [cutout(keys.hand === 'clockwise' ? ['r', 'b', 'g', 'y'] : ['r', 'b', 'y', 'g'])],
});
