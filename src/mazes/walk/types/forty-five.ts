import { parseHeading, turnHeading } from '../../../base/heading.ts';
import { boardKey, valueKey, withFallback } from '../../../core/keys.ts';
import { COMPASS, grid, optionalDirection } from '../../shared/board/vocabulary.ts';
import { headingInWords, wayInWords } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

const SOUTH_EAST = COMPASS[3];
const ALWAYS_TURNS = 'every move of it turns by 45° anyway';

export const fortyFive = defineWalkMaze({
  name: 'forty-five',
  title: '45°',
  aliases: ['45°', '45'],
  credit: 'From the blog Monday Mazes.',
  board: grid({
    O: { means: 'a ring', draw: [{ shape: 'ring' }] },
    '.': { means: 'a blank, which is only passed', solid: true },
  }),
  keys: {
    heading: boardKey(
      withFallback(valueKey('N, NE, E, SE, S, SW, W or NW', 'the way of the first move', parseHeading), SOUTH_EAST),
      (heading) => `first move ${wayInWords(heading)}`,
    ),
  },
  turnedKeys: { heading: (text, turn) => String(turnHeading(parseHeading(text) ?? SOUTH_EAST, turn)) },
  givens: ({ keys }) => [`The first move goes ${wayInWords(keys.heading)}.`],
  state: { heading: optionalDirection },
  revisits: 'cell',
  says: 'Each move runs in a straight line to the next ring or to F, and may not leave the board. At a ring you must turn by 45°, to the left or to the right. The direction of the first move is given with the puzzle.',
  moves: (from, maze) =>
    (from.heading ? [from.heading.turned(-45), from.heading.turned(45)] : [maze.keys.heading]).map((heading) => {
      let cell = maze.step(from.cell, heading);
      while (cell !== undefined && !maze.isFinish(cell) && maze.at(cell) !== 'O') cell = maze.step(cell, heading);
      return { cell, heading };
    }),
  show: ({ heading }, maze) => headingInWords(heading ?? maze.keys.heading),
  refuses: { 'no-reversing': ALWAYS_TURNS, 'must-turn': ALWAYS_TURNS, 'no-straight-run': ALWAYS_TURNS },
  recipe: { size: { rows: 9, columns: 9 }, cells: () => [...'O.'], longest: (cells) => 8 * cells },
});
