import { BoardError } from '../../../base/errors.ts';
import { choice, variantKey } from '../../../core/keys.ts';
import { grid } from '../../shared/board/boards.ts';
import { arrowsToken } from '../arrows.ts';
import { defineAssemblyMaze } from '../define.ts';
import { arrowsAt, splitterToken } from '../phase/board.ts';

const EVERY_SPLITTER = 'Every splitter must be used.';

export const phase = defineAssemblyMaze({
  name: 'phase',
  credit: 'From the blog Monday Mazes.',
  board: grid({ '.': 'a blank' }, { tokens: [arrowsToken('a choice'), splitterToken('a splitter')], ends: 'F' }),
  keys: {
    splitters: variantKey(choice('which splitters have to be used', 'any', 'all'), (which) =>
      which === 'all' ? 'every splitter used' : 'splitters may stay unused',
    ),
  },
  aim: 'Steer a beam from S to F, so that all the beams that it splits into join again on the way.',
  rules: {
    route: 'At each tick of the clock, every beam moves on by one cell. No beam may leave the board.',
    arrows:
      'A beam goes straight through an empty cell. In a cell with arrows it follows one of them, which you choose for each beam.',
    splitters: 'A diamond is a splitter: there, a beam follows all the arrows at once.',
    phase:
      'Beams that leave a cell in the same direction at the same tick join into one. No beam may leave a cell in a direction in which a beam left it at an earlier tick.',
    finish: 'Only one beam may be left when a beam enters F. Beams cannot join on F itself.',
    all: (maze) => (maze ? maze.keys.splitters === 'all' && EVERY_SPLITTER : `Variant: ${EVERY_SPLITTER}`),
  },
  validate(maze) {
    if (arrowsAt(maze, maze.start) === 0)
      throw new BoardError(`the start needs arrows, and ${maze.name(maze.start)} has none`, 'start');
  },
});
