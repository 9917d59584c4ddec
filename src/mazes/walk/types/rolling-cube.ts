import type { Turn } from '../../../base/turn.ts';
import { boardKey, valueKey, variantKey, wholeNumber, withFallback } from '../../../core/keys.ts';
import { defineToken } from '../../../core/token.ts';
import { avoidWalls, floor, grid, ORTHOGONAL, upTo, wall } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';
import { finishInWords } from '../rule.ts';

const [NORTH, EAST, SOUTH, WEST] = ORTHOGONAL;

const pips = defineToken<number>({
  looks: 'a digit',
  means: 'the face that must be on top before the die tips onto it',
  read: (text) => (/^\d$/.test(text) ? Number(text) : undefined),
  draw: (count) => [{ shape: 'pips', count }],
});

function readFaces(text: string): number[] | undefined {
  const faces = [...text.replace(/[\s,;]/g, '')].map(Number);
  const axes = new Set(faces.map((face) => Math.min(face, 7 - face)));
  return faces.length === 3 && [1, 2, 3].every((axis) => axes.has(axis)) ? faces : undefined;
}

const faces = valueKey(
  'three faces that meet at a corner, such as 1 2 3',
  'the top, north and east faces at the start',
  readFaces,
  (value) => value.join(' '),
);

function turnFaces(text: string, { inverse }: Turn): string {
  const [top, north, east] = readFaces(text) ?? [];
  const sides = [north, east, 7 - north, 7 - east];
  return `${top} ${sides[inverse.direction(0)]} ${sides[inverse.direction(1)]}`;
}

const facesInWords = ([top, north, east]: readonly number[]): string =>
  `${top} on top, ${north} facing the top of the board and ${east} facing right`;

export const rollingCube = defineWalkMaze({
  name: 'rolling-cube',
  aliases: ['rolling-die', 'dice'],
  credit: 'After mazes by Robert Abbott.',
  board: grid({ '.': floor, '#': wall }, { tokens: [pips] }),
  keys: {
    faces: boardKey(withFallback(faces, [1, 2, 3]), (value) => `the die starting with ${facesInWords(value)}`),
    avoid: variantKey(wholeNumber('a face that may never come on top', 1, 6), (face) => `${face} never on top`),
    'end-top': variantKey(
      wholeNumber('the face that must be on top at the finish', 1, 6),
      (face) => `${face} on top at the finish`,
    ),
  },
  turnedKeys: { faces: turnFaces },
  givens: ({ keys }) => [`The die starts with ${facesInWords(keys.faces)}.`],
  validate({ keys }, warn) {
    if (keys.faces[0] === keys.avoid) warn(`${keys.avoid} is on top at the start, although avoid: names it`);
  },
  state: { top: upTo(6), north: upTo(6), east: upTo(6) },
  start: ({
    keys: {
      faces: [top, north, east],
    },
  }) => ({ top, north, east }),
  revisits: 'cell',
  isStepwise: true,
  says: 'A die stands on S, in the position given with the puzzle. Its opposite faces add up to 7. Each move tips it over an edge onto the next cell up, down, left or right.',
  moves: ({ cell, top, north, east }, maze) => [
    { cell: maze.step(cell, NORTH), top: 7 - north, north: top, east },
    { cell: maze.step(cell, EAST), top: 7 - east, north, east: top },
    { cell: maze.step(cell, SOUTH), top: north, north: 7 - top, east },
    { cell: maze.step(cell, WEST), top: east, north, east: 7 - top },
  ],
  conditions: [
    avoidWalls,
    {
      says: (maze) =>
        (!maze || maze.kinds.some(({ clue }) => clue !== undefined)) &&
        'You may tip the die onto a cell with pips only if the same number is on top of the die before that move.',
      allows: (from, to, maze) => (maze.clue(to.cell) ?? from.top) === from.top,
    },
    {
      says: (maze) =>
        maze
          ? maze.keys.avoid !== undefined && `No move may bring the ${maze.keys.avoid} to the top.`
          : 'Variant: No move may bring that face to the top.',
      allows: (_from, to, maze) => to.top !== maze.keys.avoid,
    },
  ],
  finish: {
    says(maze) {
      if (!maze) return `${finishInWords()} In a variant, a given face must then be on top.`;
      const face = maze.keys['end-top'];
      return face ? `The route is over as soon as a move ends on F with the ${face} on top.` : finishInWords(maze);
    },
    reached: ({ cell, top }, maze) => maze.isFinish(cell) && (maze.keys['end-top'] ?? top) === top,
  },
  show: ({ top, north, east }) => `the die has ${facesInWords([top, north, east])}`,
  display: { figures: ({ top }) => [{ shape: 'pips', count: top }] },
  recipe: { size: { rows: 6, columns: 6 }, cells: () => [...'..123456'], longest: (cells) => 24 * cells },
});
