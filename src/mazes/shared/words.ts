// What the rules of several mazes say alike.
import { parsePoint } from '../../base/grid.ts';
import type { Heading } from '../../base/heading.ts';
import { sentences } from '../../core/says.ts';
import type { Maze } from './board/maze.ts';

/** The aim of a walk maze. `revisits` is what its places are called, if a route may come back to them. */
export const shortestRoute = (hasFinish: boolean, revisits?: string): string =>
  sentences(
    `Find the shortest route from S${hasFinish ? ' to F' : ''}: the one with the fewest moves.`,
    revisits && `It may visit a ${revisits} more than once.`,
  );

export function oneWayLines(maze?: Maze): string | false {
  const hasOneWay = (cell: number): boolean =>
    maze?.headings(cell).some((heading) => !maze.headingTo(maze.step(cell, heading) ?? cell, cell)) === true;
  return (!maze || maze.cells().some(hasOneWay)) && 'A line with an arrow may be taken only in that direction.';
}

/** A cell or a node, as a file names it, for someone who has only the picture. */
export function placeInWords(stop: string): string {
  const point = parsePoint(stop);
  return point ? `row ${point[0] + 1}, column ${point[1] + 1}` : `node ${stop}`;
}

/** In the order of the compass. */
const WAYS = [
  'up',
  'up and to the right',
  'to the right',
  'down and to the right',
  'down',
  'down and to the left',
  'to the left',
  'up and to the left',
];

/** A direction as it looks on the page. Any that is neither level nor upright counts as a diagonal. */
export function wayInWords({ degrees }: Heading): string {
  const quarters = Math.round(degrees) / 90;
  return WAYS[(Math.floor(quarters) + Math.ceil(quarters)) % 8];
}

export const headingInWords = (heading: Heading): string => `you are heading ${wayInWords(heading)}`;

/** What a board's colours and symbols look like in its picture: `red`, `the blue circle`. */
export interface Looks {
  colour(name: string): string;
  symbol(name: string): string;
}

/** By the value of `moves:`, the lines that a move follows, and the name of that variant. */
export const LINES = {
  orthogonal: 'along a row or column',
  diagonal: 'along a diagonal',
  any: 'along a row, a column or a diagonal',
};
export const MOVE_NAMES = {
  orthogonal: 'no diagonal moves',
  diagonal: 'diagonal moves only',
  any: 'diagonal moves too',
  alternate: 'every second move diagonal',
};

export const START_SAYS = 'The route begins at S.';
export const FINISH_SAYS = 'The route is over as soon as a move ends on F.';
export const TIES_SAY = 'Several routes may be equally short, and any of them will do.';
