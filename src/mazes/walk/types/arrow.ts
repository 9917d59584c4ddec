import { COMPASS, type Heading, parseHeading, turnHeading } from '../../../base/heading.ts';
import { defineToken } from '../../../core/token.ts';
import { warnOfTwins } from '../../shared/board/boards.ts';
import { AS_ALTERNATE_COLOURS } from '../../shared/board/conditions.ts';
import { grid } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';

const pointer = defineToken<{ colour: string; heading: Heading }>({
  looks: 'a colour letter and a direction, such as rSE',
  means: 'an arrow',
  read(text) {
    // SE is a direction that has lost its colour, and not an arrow of the colour S.
    const heading = /^[a-z]/i.test(text) && !/^[NS][EW]$/.test(text) ? parseHeading(text.slice(1)) : undefined;
    return heading && { colour: text[0], heading };
  },
  write: ({ colour, heading }) => colour + heading,
  turned: (text, turn) => text[0] + turnHeading(parseHeading(text.slice(1)) as Heading, turn),
  draw: ({ colour, heading }) => [
    { shape: 'colour', name: colour },
    { shape: 'arrows', degrees: [heading.degrees] },
  ],
});

const arrowsOf = (colours: Iterable<string>): string[] =>
  [...colours].flatMap((colour) => COMPASS.map((heading) => colour + heading));

export const arrow = defineWalkMaze({
  name: 'arrow',
  title: 'Arrow Maze',
  credit: 'After mazes by Robert Abbott.',
  board: grid({ '.': { means: 'a blank, which is only passed', solid: true } }, { tokens: [pointer], ends: 'F' }),
  validate: ({ kinds }, warn) =>
    warnOfTwins(
      kinds.map(({ clue }) => clue?.colour),
      warn,
    ),
  revisits: 'cell',
  says: 'Move any distance in the direction of the arrow that you are on, over any cells.',
  moves(from, maze) {
    const heading = maze.clue(from.cell)?.heading;
    return heading ? maze.ray(from.cell, heading).map((cell) => ({ cell })) : [];
  },
  conditions: [
    {
      says: (maze) => (!maze || maze.cells().some((cell) => maze.isSolid(cell))) && 'Never stop on an empty cell.',
      allows: (_from, to, maze) => maze.isFinish(to.cell) || !maze.isSolid(to.cell),
    },
    {
      ...AS_ALTERNATE_COLOURS,
      says: 'Stop only on an arrow of another colour than the one that you left, or on F.',
      allows: (from, to, maze) => maze.isFinish(to.cell) || maze.clue(to.cell)?.colour !== maze.clue(from.cell)?.colour,
    },
  ],
  refuses: { 'alternate-colours': 'its arrows have colours of their own' },
  alphabet: (_size, present) => arrowsOf(new Set(present.flatMap((text) => (text.length > 1 ? text[0] : [])))),
  starters: { texts: arrowsOf('rb') },
  recipe: { size: { rows: 6, columns: 6 }, cells: () => arrowsOf('rb') },
});
