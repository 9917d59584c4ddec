import { BoardError } from '../../../base/errors.ts';
import { formatSize } from '../../../base/grid.ts';
import { choice, variantKey } from '../../../core/keys.ts';
import { grid, wall } from '../../shared/board/boards.ts';
import { arrowsToken } from '../arrows.ts';
import { defineAssemblyMaze } from '../define.ts';
import { blockKey, WALL } from '../some-assembly/board.ts';

export const someAssembly = defineAssemblyMaze({
  name: 'some-assembly',
  title: 'Some Assembly Required',
  aliases: ['some-assembly-required'],
  credit: 'From the blog Monday Mazes.',
  board: grid({ [WALL]: wall }, { tokens: [arrowsToken('the ways on from a cell')], ends: 'F' }),
  keys: {
    block: variantKey(
      blockKey('the size of a block, 2x2 by default'),
      ({ rows, columns }) => `blocks of ${rows} × ${columns}`,
    ),
    fixed: variantKey(choice('which blocks stay as they are', 'ends', 'none'), (fixed) =>
      fixed === 'none' ? 'every block moves' : 'S and F stay in place',
    ),
    visit: variantKey(choice('which blocks the route has to enter', 'all', 'any'), (visit) =>
      visit === 'any' ? 'blocks may be skipped' : 'every block entered',
    ),
  },
  turnedKeys: { block: (size, { swaps }) => (swaps ? size.split('x').reverse().join('x') : size) },
  aim: 'Rearrange the blocks, which have thick outlines, so that a route leads along the arrows from S to F.',
  rules: {
    blocks(maze) {
      const moving =
        'Blocks may change places and be rotated, but not mirrored. All that is drawn on a block goes with it.';
      if (!maze) return `${moving} A block that is not square takes only half turns.`;
      return maze.keys.block.rows === maze.keys.block.columns ? moving : `${moving} They take only half turns.`;
    },
    fixed(maze) {
      const fixed = 'The blocks with S and F stay as they are.';
      if (!maze) return `${fixed} In a variant, they may be moved too.`;
      return maze.keys.fixed === 'ends' ? fixed : 'The blocks with S and F may be moved and rotated too.';
    },
    route: (maze) =>
      `Each move goes one cell along an arrow of the cell that you are on${!maze || maze.hasSolid ? ', and never onto a black cell' : ''}. The route may visit a cell more than once.`,
    visit(maze) {
      const all = 'The route must enter every block before it comes to F.';
      if (!maze) return `${all} In a variant, it need not.`;
      return maze.keys.visit === 'all' ? all : 'The route need not enter every block.';
    },
  },
  validate(maze) {
    const { block } = maze.keys;
    if (maze.rows % block.rows > 0 || maze.columns % block.columns > 0) {
      const problem = `blocks of ${formatSize(block)} do not fill this ${formatSize(maze)} grid evenly`;
      throw new BoardError(`${problem}; change the grid, or set block: to a size that divides it`, 'block');
    }
    if (maze.clue(maze.start) === undefined)
      throw new BoardError(`the start needs arrows, and ${maze.name(maze.start)} has none`, 'start');
  },
});
