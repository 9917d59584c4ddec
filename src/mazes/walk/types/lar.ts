import { AS_NO_REVERSING } from '../../shared/board/conditions.ts';
import { grid, noReversing, ORTHOGONAL, optionalDirection, turn } from '../../shared/board/vocabulary.ts';
import { headingInWords } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

const demanded = (token: string | undefined): string | undefined => {
  if (token === 'L') return 'left';
  if (token === 'A') return 'ahead';
  return token === 'R' ? 'right' : undefined;
};

export const lar = defineWalkMaze({
  name: 'lar',
  title: 'Left, Ahead, Right',
  aliases: ['left-ahead-right'],
  credit: 'From the blog Monday Mazes.',
  board: grid({
    L: { means: 'turn left', mirrored: 'R' },
    A: 'go ahead',
    R: { means: 'turn right', mirrored: 'L' },
    '.': 'a blank',
  }),
  reversible: true,
  state: { heading: optionalDirection },
  revisits: 'cell',
  isStepwise: true,
  says: 'Move one cell up, down, left or right.',
  moves: ({ cell }, maze) => ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading), heading })),
  conditions: [
    {
      says: 'Leave an L by turning left, an A by going straight ahead, and an R by turning right, as seen from the way that you came in. In any other cell you may go ahead or turn.',
      allows(from, to, maze) {
        const way = demanded(maze.at(from.cell));
        return way === undefined || from.heading === undefined || turn(from.heading, to.heading) === way;
      },
    },
    {
      ...AS_NO_REVERSING,
      // Without parameters, it never passes for the catalogue's rule.
      parameters: undefined,
      isPartial: true,
      says: 'Never make a U-turn, except on S.',
      allows: (from, to, maze) => from.cell === maze.start || noReversing.allows(from, to, maze),
    },
  ],
  show: ({ heading }) => (heading ? headingInWords(heading) : ''),
  recipe: { cells: () => [...'LLAARR.'], longest: (cells) => 4 * cells },
});
