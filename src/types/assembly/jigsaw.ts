import { defineAssemblyMaze } from '../../families/assembly/define.ts';
import { jigsawGenerator } from '../../families/assembly/jigsaw/generator.ts';
import { jigsawWorkings, piecesKey } from '../../families/assembly/jigsaw/workings.ts';
import { floor, grid, wall } from '../../rules/maze/boards.ts';

export const jigsaw = defineAssemblyMaze({
  name: 'jigsaw',
  board: grid({ '.': floor, '#': wall }),
  keys: { pieces: piecesKey('the pieces; each has a letter for each cell: left, ahead or right') },
  rules: {
    route: 'Build one path from S to F, through cells that share a side.',
    ground: 'Keep off the walls, and use no cell twice.',
    pieces:
      'Between S and F the path is all the pieces, end to end. A piece may be rotated, or walked from its other end, but not mirrored.',
  },
  workings: jigsawWorkings,
  generator: jigsawGenerator,
});
