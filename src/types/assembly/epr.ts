import { defineAssemblyMaze } from '../../families/assembly/define.ts';
import { CROSSING, pairToken, sidesToken } from '../../families/assembly/epr/board.ts';
import { eprGenerator } from '../../families/assembly/epr/generator.ts';
import { eprWorkings } from '../../families/assembly/epr/workings.ts';
import { grid } from '../../rules/maze/boards.ts';

const closed = { means: 'a closed cell', solid: true };

export const epr = defineAssemblyMaze({
  name: 'epr',
  title: 'EPR',
  board: grid(
    { '.': closed, '#': closed, [CROSSING]: { means: 'a crossing', draw: [{ shape: 'crossing' }] } },
    { tokens: [sidesToken('the open sides of a cell'), pairToken('one of a pair')] },
  ),
  rules: {
    pairs: 'Of the two cells with each number, make one a horizontal path and the other a vertical one.',
    route: 'Then go from S to F, one cell at a time.',
    sides: 'Step only between two sides that are both open. The cells S and F are open all round.',
    crossings: 'Go straight over a crossing.',
  },
  workings: eprWorkings,
  generator: eprGenerator,
});
