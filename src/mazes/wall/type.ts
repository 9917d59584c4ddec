import { boardKey, type ValueKey, valueKey } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { goalKeys } from '../shared/keys.ts';
import { shortestRoute } from '../shared/words.ts';
import { RULES } from './judge.ts';
import { hasFloors } from './picture.ts';
import { readWalls, wallsOf, writeBlock } from './puzzle.ts';
import { opensPicture } from './read-picture.ts';
import { MOST_CELLS, readShape } from './shape.ts';

const FLOORS = 'A change of floor is one move, and is possible only where a triangle shows it.';

function cellInWords(coordinates: string): string {
  const [column, row, ...floor] = coordinates.split(' ').reverse();
  return [floor.length > 0 && `floor ${floor.reverse().join(', ')}`, row && `row ${row}`, `column ${column}`]
    .filter(Boolean)
    .join(', ');
}

const end = (name: string, otherwise: string): ValueKey<string> =>
  boardKey(
    valueKey('coordinates from 1, such as 1 2 1', `the ${name}, if not the ${otherwise} cell inside`, (text) =>
      /^(r\d+c\d+|\(?\d[\d\s,;]*\)?)$/i.test(text) ? text.match(/\d+/g)?.join(' ') : undefined,
    ),
    (coordinates) => `${name} at ${cellInWords(coordinates)}`,
  );

export const wall: PuzzleType = {
  name: 'wall',
  title: 'Wall Maze',
  family: 'wall',
  aliases: ['wall-maze'],
  rules: [shortestRoute(true), RULES.move, `In a maze with several floors: ${FLOORS}`, RULES.finish],
  rulesFor: (puzzle) => [
    shortestRoute(true),
    RULES.move,
    ...(hasFloors(wallsOf(puzzle)) ? [FLOORS] : []),
    RULES.finish,
  ],
  keys: {
    shape: boardKey(
      valueKey('whole numbers, such as 3 3 4', 'the cells along each axis', (text) => readShape(text).join(' ')),
    ),
    start: end('start', 'first'),
    finish: end('finish', 'last'),
    ...goalKeys(false),
    passages: {
      layout: 'raw',
      means:
        'a row for each line of cells along the last axis. A cell is # outside the maze, or adds 1 if it is open to the next along the last axis, 2 along the axis before, then 4 and so on.',
    },
    grid: { layout: 'raw', means: 'in place of passages, a flat maze of #, ., S and F' },
    picture: {
      layout: 'raw',
      means: 'in place of passages, what render prints. It needs neither this key nor type:.',
      opens: opensPicture,
    },
  },
  largest: MOST_CELLS,
  readRaw: readWalls,
  writeRaw: writeBlock,
  measure: (puzzle) => wallsOf(puzzle).shape.join('x'),
};
