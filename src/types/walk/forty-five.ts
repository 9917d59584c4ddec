import { parseHeading } from '../../base/heading.ts';
import { defineWalkMaze } from '../../families/walk/define.ts';
import { valueKey, withFallback } from '../../rules/keys.ts';
import { COMPASS, grid, optionalDirection } from '../../rules/maze/vocabulary.ts';

const SOUTH_EAST = COMPASS[3];

export const fortyFive = defineWalkMaze({
  name: 'forty-five',
  title: '45°',
  aliases: ['45°', '45'],
  board: grid({
    O: { means: 'a ring', draw: [{ shape: 'ring' }] },
    '.': { means: 'a blank, which is only passed', solid: true },
  }),
  keys: {
    heading: withFallback(
      valueKey('N, NE, E, SE, S, SW, W or NW', 'the way of the first move', parseHeading),
      SOUTH_EAST,
    ),
  },
  state: { heading: optionalDirection },
  says: 'Run straight on to the next ring or the finish. At a ring, turn by 45° to the left or right.',
  moves: (from, maze) =>
    (from.heading ? [from.heading.turned(-45), from.heading.turned(45)] : [maze.keys.heading]).map((heading) => {
      let cell = maze.step(from.cell, heading);
      while (cell !== undefined && cell !== maze.finish && maze.at(cell) !== 'O') cell = maze.step(cell, heading);
      return { cell, heading };
    }),
  show: ({ heading }, maze) => `you face ${heading ?? maze.keys.heading}`,
  recipe: { size: { rows: 9, columns: 9 }, cells: () => [...'O.'], longest: (cells) => 8 * cells },
});
