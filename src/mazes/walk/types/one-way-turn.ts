import { choice, variantKey } from '../../../core/keys.ts';
import {
  avoidWalls,
  floor,
  grid,
  noReversing,
  ORTHOGONAL,
  optionalDirection,
  turn,
  wall,
} from '../../shared/board/vocabulary.ts';
import { headingInWords } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

export const oneWayTurn = defineWalkMaze({
  name: 'one-way-turn',
  title: 'One-Way Turn',
  credit: 'From the blog Monday Mazes.',
  board: grid({ '.': floor, '#': wall }),
  keys: {
    forbid: variantKey(choice('the turn that is never made', 'left', 'right'), (side) => `no ${side} turns`, 'always'),
  },
  turnedKeys: { forbid: (side, { mirrors }) => (mirrors === (side === 'left') ? 'right' : 'left') },
  reversible: true,
  state: { heading: optionalDirection },
  revisits: 'cell',
  isStepwise: true,
  says: 'Move one cell up, down, left or right.',
  moves: ({ cell }, maze) => ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading), heading })),
  conditions: [
    avoidWalls,
    noReversing,
    {
      says: (maze) =>
        maze
          ? `Never turn ${maze.keys.forbid}. The first move may go any way.`
          : 'Never turn left or, in a variant, never turn right. The first move may go any way.',
      allows: (from, to, maze) => turn(from.heading, to.heading) !== maze.keys.forbid,
    },
  ],
  show: ({ heading }, maze) => (heading ? `${headingInWords(heading)}, and may not turn ${maze.keys.forbid}` : ''),
  recipe: { size: { rows: 9, columns: 9 }, longest: (cells) => 4 * cells },
});
