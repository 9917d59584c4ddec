import { BoardError } from '../../../base/errors.ts';
import { variantKey, wholeNumber, withFallback } from '../../../core/keys.ts';
import { defineToken } from '../../../core/token.ts';
import { grid } from '../../shared/board/boards.ts';
import { defineMaze } from '../../shared/define.ts';
import { asDrawn, SYMBOLS } from '../equation/arithmetic.ts';
import { RULES, termsUpTo } from '../equation/judge.ts';
import type { EquationType } from '../type.ts';

const USUAL_BOUND = 9999;

const symbol = defineToken({
  looks: 'a digit, or one of + - * / =',
  means: 'what is read on landing here',
  read: (text) => (text.length === 1 && SYMBOLS.includes(text) ? text : undefined),
  draw: (text) => [{ shape: 'text', text: asDrawn(text) }],
});

const board = grid({}, { tokens: [symbol], ends: '' });

const basics = defineMaze({
  name: 'equation',
  title: 'Equation Maze',
  family: 'walk',
  takesRoutes: true,
  credit: 'From the blog Monday Mazes.',
  board,
  keys: {
    'max-number': variantKey(
      withFallback(wholeNumber(`the largest term; ${USUAL_BOUND} if not set`, 1, 999_999_999), USUAL_BOUND),
      (largest) => `numbers up to ${largest}`,
      'always',
    ),
  },
  rules: [
    RULES.aim,
    RULES.jump,
    RULES.reversing,
    RULES.spelling,
    (maze) => termsUpTo(maze?.keys['max-number'] ?? 'a given limit'),
    RULES.finish,
  ],
  validate(maze, warn, { keys }) {
    for (const [end, cells] of Object.entries({ start: [maze.start], finish: maze.finishes })) {
      if (!cells.every((cell) => /\d/.test(maze.at(cell) ?? '')))
        throw new BoardError(`${end}: should name a cell with a digit`, end);
    }
    if (!keys['max-number'])
      warn(`without max-number: terms go up to ${USUAL_BOUND}, and larger ones may give short cuts`);
  },
});

export const equation: EquationType = {
  ...basics,
  kind: 'equations',
  recipe: {
    size: { rows: 5, columns: 5 },
    cells: () => [...SYMBOLS],
    ends: [...'123456789'],
    keys: { 'max-number': String(USUAL_BOUND) },
  },
};
