import { BoardError } from '../../../base/errors.ts';
import { boardKey } from '../../../core/keys.ts';
import { floor, grid, wall } from '../../shared/board/boards.ts';
import { defineAssemblyMaze } from '../define.ts';
import { piecesKey } from '../jigsaw/pieces.ts';

export const jigsaw = defineAssemblyMaze({
  name: 'jigsaw',
  credit: 'From the blog Monday Mazes.',
  board: grid({ '.': floor, '#': wall }),
  keys: {
    pieces: boardKey(
      piecesKey('the pieces; each has a letter for each cell: left, ahead or right'),
      (pieces) => `the pieces ${pieces.join(', ')}`,
    ),
  },
  turnedKeys: {
    pieces: (text, { mirrors }) => (mirrors ? text.replace(/[LR]/g, (letter) => (letter === 'L' ? 'R' : 'L')) : text),
  },
  givens: ({ keys }) => [
    `The pieces, cell by cell (L turns left, A goes ahead, R turns right): ${keys.pieces.join(', ')}`,
  ],
  aim: 'Lay all the pieces end to end, so that they make one path from S to F.',
  rules: {
    route:
      'The path runs through cells that share a side. No piece covers S or F: the first begins beside S, and the last ends beside F.',
    ground: (maze) => `It uses no cell twice${!maze || maze.hasSolid ? ', and no black cell' : ''}.`,
    pieces: 'Each piece is used exactly once. It may be rotated, and walked from either end, but not mirrored.',
  },
  validate({ keys }) {
    if (keys.pieces.length === 0) throw new BoardError('jigsaw needs a line such as "pieces: LAR AA RL"', 'pieces');
  },
});
