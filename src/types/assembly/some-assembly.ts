import { arrowsToken } from '../../families/assembly/arrows.ts';
import { defineAssemblyMaze } from '../../families/assembly/define.ts';
import { blockKey, WALL } from '../../families/assembly/some-assembly/board.ts';
import { blockGenerator } from '../../families/assembly/some-assembly/generator.ts';
import { blockWorkings } from '../../families/assembly/some-assembly/workings.ts';
import { choice } from '../../rules/keys.ts';
import { grid, wall } from '../../rules/maze/boards.ts';

export const someAssembly = defineAssemblyMaze({
  name: 'some-assembly',
  title: 'Some Assembly Required',
  drawnKeys: ['block'],
  aliases: ['some-assembly-required'],
  board: grid({ [WALL]: wall }, { tokens: [arrowsToken('the ways on from a cell')], ends: 'F' }),
  keys: {
    block: blockKey('the size of a block, 2x2 by default'),
    fixed: choice('which blocks stay as they are', 'ends', 'none'),
    visit: choice('which blocks the route has to enter', 'all', 'any'),
  },
  rules: {
    blocks:
      'Exchange and rotate the blocks, with their arrows and the two ends. A block that is not square takes only half turns.',
    fixed: 'The blocks with the start and the finish stay as they are, unless the puzzle has "fixed: none".',
    route: 'Then go from the start to F, each move one step along an arrow of its cell, and never onto a wall.',
    visit: 'Enter every block on the way, unless the puzzle has "visit: any".',
  },
  workings: blockWorkings,
  generator: blockGenerator,
});
