import { formatStop, type Stop } from '../../base/grid.ts';
import { boardKey, type ValueKey, valueKey } from '../../core/keys.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import { goalKeys } from '../shared/keys.ts';
import { Runner } from '../shared/search/task.ts';
import { searchOf } from '../shared/search.ts';
import { shortestRoute } from '../shared/words.ts';
import { drawWalls, pictureSize } from './draw.ts';
import { editWalls } from './editor.ts';
import { editsOfWalls } from './edits.ts';
import { generateWalls } from './generate.ts';
import { firstMistake, RULES, readRoute } from './judge.ts';
import { entryOfWalls } from './key.ts';
import { hasFloors, pictureOfWalls } from './picture.ts';
import { playWalls } from './play.ts';
import { readWalls, wallsOf, writeBlock } from './puzzle.ts';
import { opensPicture } from './read-picture.ts';
import { explainWalls, narrateWalls, searchWalls } from './search.ts';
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

function cellsOf(puzzle: Puzzle, stops: readonly Stop[] = []): number[] {
  const walls = wallsOf(puzzle);
  return stops.map((stop) => walls.cellAt(stop as number[]) ?? 0);
}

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
  edits: editsOfWalls,
  play: (puzzle) => playWalls(wallsOf(puzzle), 'grid' in puzzle.blocks),
  editor: editWalls,
  measure: (puzzle) => wallsOf(puzzle).shape.join('x'),
  solve: (puzzle, wanted, allow) => searchOf((found) => searchWalls(wallsOf(puzzle), wanted, allow, found)),
  verify(puzzle, answer) {
    const route = readRoute(wallsOf(puzzle), answer);
    const mistake = firstMistake(wallsOf(puzzle), route);
    return { mistakes: mistake ? [mistake] : [], length: route.length - 1 };
  },
  explain: (puzzle, analysis, allow) => new Runner(explainWalls(wallsOf(puzzle), analysis, allow)),
  narrate: narrateWalls,
  entry: (puzzle, { route = [] }) => entryOfWalls(wallsOf(puzzle), route),
  spellOut: ({ route = [] }) => [['Route', route.map(formatStop).join(' ')]],
  picture: (puzzle, solution, marked) =>
    pictureOfWalls(wallsOf(puzzle), 'grid' in puzzle.blocks, cellsOf(puzzle, solution?.route), cellsOf(puzzle, marked)),
  text: {
    size: (puzzle) => pictureSize(wallsOf(puzzle)),
    draw: (puzzle, solution) => drawWalls(wallsOf(puzzle), cellsOf(puzzle, solution?.route)),
  },
  generator: { takes: ['length', 'algorithm', 'braid', 'mask'], isProof: true, make: generateWalls },
};
