import { defineAssemblyMaze } from '../define.ts';
import { cornerLattice } from '../foursquare/board.ts';

export const foursquare = defineAssemblyMaze({
  name: 'foursquare',
  credit: 'From the blog Monday Mazes.',
  board: cornerLattice(),
  aim: 'Draw a path from S to F that divides the board into areas of four squares.',
  rules: {
    route:
      'The path runs from corner to corner of the squares. It may touch or cross itself and the solid lines, and may pass S and F on its way.',
    lines: 'It follows only dotted lines, and none of them twice.',
    areas:
      'The path and the solid lines together leave only areas of exactly four squares. A line may end inside an area.',
  },
});
