import { arrowsToken } from '../../families/assembly/arrows.ts';
import { defineAssemblyMaze } from '../../families/assembly/define.ts';
import { splitterToken } from '../../families/assembly/phase/board.ts';
import { phaseGenerator } from '../../families/assembly/phase/generator.ts';
import { phaseWorkings } from '../../families/assembly/phase/workings.ts';
import { choice } from '../../rules/keys.ts';
import { grid } from '../../rules/maze/boards.ts';

export const phase = defineAssemblyMaze({
  name: 'phase',
  board: grid({ '.': 'a blank' }, { tokens: [arrowsToken('a choice'), splitterToken('a splitter')], ends: 'F' }),
  keys: { splitters: choice('which splitters have to be used', 'any', 'all') },
  rules: {
    route: 'Send a beam from the start to F. At each tick, every beam moves on by one cell and stays on the board.',
    arrows: 'A beam goes straight over a blank, and elsewhere takes one of the arrows.',
    splitters: 'At a splitter, a beam takes all of the arrows.',
    phase:
      'Beams that leave a cell the same way at the same tick join. No beam may leave a cell the way that one did earlier.',
    finish: 'All beams have to join before one enters F.',
    all: 'With "splitters: all", every splitter has to be used.',
  },
  workings: phaseWorkings,
  generator: phaseGenerator,
});
