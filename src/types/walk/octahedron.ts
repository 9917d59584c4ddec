import { defineWalkMaze } from '../../families/walk/define.ts';
import { displayOf, rollingSolid } from '../../families/walk/rolling-solid.ts';
import { matchesTop, rolls } from '../../rules/maze/rolling.ts';

// The colour at a corner of the triangle is that of the face which touches the ground only there.
export const octahedron = defineWalkMaze({
  name: 'octahedron',
  ...rollingSolid,
  display: displayOf(8),
  says: 'An octahedron is red, blue, yellow and green, with opposite faces alike, and starts with red facing outward. Roll it over a side of its triangle.',
  moves: (from, maze) => rolls(from, maze, true),
  conditions: [
    { says: 'Roll only onto white, or onto the colour that faces outward before the roll.', allows: matchesTop },
  ],
});
