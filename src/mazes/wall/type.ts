import { boardKey, choice, valueKey, variantKey, yesOrNo } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { sentences } from '../../core/says.ts';
import { goalKeys } from '../shared/keys.ts';
import { shortestRoute } from '../shared/words.ts';
import { writeAscii } from './ascii.ts';
import { tidyCell, tidyCells } from './ends.ts';
import { TILINGS } from './engine/tiling.ts';
import type { Walls } from './engine/walls.ts';
import { RULES } from './judge.ts';
import { hasFloors } from './picture.ts';
import { opensDrawing, readWalls, wallsOf, writeBlock } from './puzzle.ts';
import { MOST_CELLS, readShape } from './shape.ts';

const FLOORS = 'A change of floor is one move, and is possible only where a triangle shows it.';
const TUNNELS = 'Where two passages cross, one runs under the other, and no turn is possible. Going under is one move.';
const ANY_FINISH = 'Any F will do.';
const TILING_NAMES = { square: 'squares', hex: 'hexagons', triangle: 'triangles', polar: 'rings', weave: 'weave' };

function cellInWords(coordinates: string): string {
  const [column, row, ...floor] = coordinates.split(' ').reverse();
  return [floor.length > 0 && `floor ${floor.reverse().join(', ')}`, row && `row ${row}`, `column ${column}`]
    .filter(Boolean)
    .join(', ');
}

const rulesOf = (walls: Walls): string[] => [
  sentences(shortestRoute(true), walls.finishes.size > 1 && ANY_FINISH),
  RULES.move,
  ...(hasFloors(walls) ? [FLOORS] : []),
  ...(walls.tiling.name === 'weave' ? [TUNNELS] : []),
  RULES.finish,
];

export const wall: PuzzleType = {
  name: 'wall',
  title: 'Wall Maze',
  family: 'wall',
  aliases: ['wall-maze'],
  rules: [
    shortestRoute(true),
    RULES.move,
    `In a maze with several floors: ${FLOORS}`,
    `In a weave: ${TUNNELS}`,
    RULES.finish,
  ],
  rulesFor: (puzzle) => rulesOf(wallsOf(puzzle)),
  keys: {
    shape: boardKey(
      valueKey('whole numbers, such as 3 3 4', 'the cells along each axis', (text) => readShape(text).join(' ')),
    ),
    tiling: variantKey(
      choice('the kind of cells; those of a weave are squares whose passages cross', ...TILINGS),
      (tiling) => TILING_NAMES[tiling],
    ),
    start: boardKey(
      valueKey('coordinates from 1, such as 1 2 1', 'the start, if not the first cell inside', tidyCell),
      (cell) => `start at ${cellInWords(cell)}`,
    ),
    finish: boardKey(
      valueKey(
        'coordinates from 1, such as 1 2 1, with commas between cells',
        'the finish or several, if not the last cell inside',
        tidyCells,
      ),
      (cells) => `finish at ${cells.split(', ').map(cellInWords).join(' or at ')}`,
    ),
    filled: boardKey(yesOrNo('whether a route is drawn by colouring its cells, to show a picture')),
    ...goalKeys(false),
    passages: {
      layout: 'raw',
      means:
        'a row for each line of cells along the last axis. A cell is # outside the maze, or adds 1 if it is open to the next along the last axis, 2 along the axis before, then 4 and so on. Other tilings have numbers of their own.',
    },
    grid: {
      layout: 'raw',
      means: 'in place of passages, a flat maze of #, S and F with . or spaces between, or of 0 and 1',
    },
    picture: {
      layout: 'raw',
      means:
        'in place of passages, what render prints, or a drawing such as +--+--+. It needs neither this key nor type:.',
      opens: opensDrawing,
    },
  },
  largest: MOST_CELLS,
  readRaw: readWalls,
  writeRaw: writeBlock,
  writeAscii: (puzzle, style) => writeAscii(wallsOf(puzzle), style),
  measure: (puzzle) => wallsOf(puzzle).shape.join('x') + (puzzle.keys.tiling === 'polar' ? '-ring' : ''),
};
