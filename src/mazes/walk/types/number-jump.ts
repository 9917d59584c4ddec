import type { Heading } from '../../../base/heading.ts';
import { choice, variantKey, withFallback, yesOrNo } from '../../../core/keys.ts';
import { defineToken } from '../../../core/token.ts';
import { AS_NO_REVERSING } from '../../shared/board/conditions.ts';
import {
  avoidWalls,
  COMPASS,
  DIAGONAL,
  grid,
  noReversing,
  ORTHOGONAL,
  oneOf,
  optionalDirection,
  wall,
} from '../../shared/board/vocabulary.ts';
import { LINES, MOVE_NAMES } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

const jump = defineToken<number>({
  looks: 'a number',
  means: 'the length of the jump from here; 0 is a dead end',
  read: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
  write: String,
});

const JUMPS = { ...LINES, alternate: 'first along a row or column, then along a diagonal, and so on in turn' };
const NO_U_TURN = 'Never jump in the opposite direction to your last jump.';

export const numberJump = defineWalkMaze({
  name: 'number-jump',
  aliases: ['rook-jumping', 'number-maze'],
  board: grid({ '#': wall }, { tokens: [jump], ends: 'F' }),
  keys: {
    moves: variantKey(
      choice(
        'the lines that a jump follows; alternate begins with orthogonal',
        'orthogonal',
        'diagonal',
        'any',
        'alternate',
      ),
      (moves) => MOVE_NAMES[moves],
    ),
    reversing: variantKey(
      withFallback(yesOrNo('whether a jump may go back the way that the last one came'), true),
      (isAllowed) => (isAllowed ? 'U-turns allowed' : 'no U-turns'),
    ),
  },
  // Each is kept only where the keys make it matter.
  state: { heading: optionalDirection, isDiagonalNext: oneOf([false, true]) },
  revisits: 'cell',
  says: (maze) =>
    `Jump exactly as many cells as the number that you are on, over any cells, ${maze ? JUMPS[maze.keys.moves] : 'along a row or column, or as the variant allows'}.`,
  moves(from, maze) {
    const { moves, reversing } = maze.keys;
    const distance = maze.clue(from.cell);
    if (!distance) return [];
    const isDiagonalNext = moves === 'alternate' && !from.isDiagonalNext;
    let headings: readonly Heading[] = ORTHOGONAL;
    if (moves === 'any') headings = COMPASS;
    else if (moves === 'diagonal' || from.isDiagonalNext) headings = DIAGONAL;
    return headings.map((heading) => ({
      cell: maze.step(from.cell, heading, distance),
      heading: reversing ? undefined : heading,
      isDiagonalNext,
    }));
  },
  conditions: [
    avoidWalls,
    {
      ...noReversing,
      ...AS_NO_REVERSING,
      switchedBy: 'reversing',
      isPartial: true,
      says: (maze) => (maze ? !maze.keys.reversing && NO_U_TURN : `Variant: ${NO_U_TURN}`),
    },
  ],
  show: ({ isDiagonalNext }, { keys }) =>
    keys.moves === 'alternate' ? `the next jump goes ${isDiagonalNext ? LINES.diagonal : LINES.orthogonal}` : '',
  recipe: {
    size: { rows: 6, columns: 6 },
    cells: ({ rows, columns }) =>
      Array.from({ length: Math.max(2, rows, columns) - 1 }, (_, index) => String(index + 1)),
  },
});
