import { defineAssemblyMaze } from '../../families/assembly/define.ts';
import { cornerLattice } from '../../families/assembly/foursquare/board.ts';
import { foursquareGenerator } from '../../families/assembly/foursquare/generator.ts';
import { foursquareWorkings } from '../../families/assembly/foursquare/workings.ts';

export const foursquare = defineAssemblyMaze({
  name: 'foursquare',
  board: cornerLattice(),
  rules: {
    route: 'Draw a path from S to F, corner by corner. It may come to any corner more than once, S and F too.',
    lines: 'Take only dotted lines, and none of them twice.',
    areas: 'The path and the solid lines together divide the board into areas of four squares each.',
  },
  workings: foursquareWorkings,
  generator: foursquareGenerator,
});
