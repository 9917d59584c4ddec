import { defineWalkMaze } from '../../families/walk/define.ts';
import { matchesTop, pose, rollingKeys, rolls, showTop, startingPoses, triangles } from '../../rules/maze/rolling.ts';

export const tetrahedron = defineWalkMaze({
  name: 'tetrahedron',
  board: triangles,
  keys: rollingKeys,
  reversible: true,
  state: pose,
  start: startingPoses,
  startLabel: 'blue',
  says: 'A tetrahedron has a red, a blue, a yellow and a green corner, and starts with red pointing outward. Roll it over a side of its triangle.',
  moves: (from, maze) => rolls(from, maze, false),
  conditions: [
    {
      says: 'Roll only onto white, or onto the colour of the corner that points outward before the roll.',
      allows: matchesTop,
    },
  ],
  show: showTop,
});
