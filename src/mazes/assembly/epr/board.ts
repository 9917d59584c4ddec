import { BoardError } from '../../../base/errors.ts';
import type { Point } from '../../../base/grid.ts';
import type { Token } from '../../../core/token.ts';
import { arrowsToken } from '../arrows.ts';
import { ALL_WAYS } from '../engine/ways.ts';
import type { AssemblyMaze } from '../mechanics.ts';

interface Numbered {
  readonly number: number;
}

/** A set of open sides, or the number of a pair. */
type EprClue = number | Numbered;
export type EprMaze = AssemblyMaze<EprClue>;

export const CROSSING = 'X';
export const HORIZONTAL = 0b1010;
export const VERTICAL = 0b0101;

/** The closed sides are drawn instead of arrows, as walls. */
export const sidesToken = (means: string): Token<EprClue> => ({ ...arrowsToken(means), draw: () => [] });

export const pairToken = (means: string): Token<EprClue> => ({
  looks: 'a number',
  means,
  read: (text) => (/^\d{1,9}$/.test(text) ? { number: Number(text) } : undefined),
  write: ({ number }: Numbered) => String(number),
});

export function numberAt(maze: EprMaze, cell: number): number | undefined {
  const clue = maze.clue(cell);
  return typeof clue === 'object' ? clue.number : undefined;
}

/** The sides of a cell that are open, or that a choice could open. */
export function waysAt(maze: EprMaze, cell: number): number {
  const clue = maze.clue(cell);
  if (typeof clue === 'number') return clue;
  return maze.isSolid(cell) ? 0 : ALL_WAYS;
}

type Pairs = readonly (readonly [number, number])[];

const PAIRS = new WeakMap<EprMaze, Pairs>();

/** The two cells of each number, in rising order of the numbers. */
export function pairsOf(maze: EprMaze): Pairs {
  const pairs = PAIRS.get(maze) ?? findPairs(maze);
  PAIRS.set(maze, pairs);
  return pairs;
}

function findPairs(maze: EprMaze): Pairs {
  const cellsOf = new Map<number, number[]>();
  const refuse = (cell: number, problem: string): BoardError =>
    new BoardError(`${problem}; a number stands in exactly two cells`, 'grid', maze.stop(cell) as Point);
  for (let cell = 0; cell < maze.size; cell++) {
    const number = numberAt(maze, cell);
    if (number === undefined) continue;
    const cells = cellsOf.get(number) ?? [];
    cellsOf.set(number, cells);
    if (cells.push(cell) > 2) throw refuse(cell, `this is a third ${number}`);
  }
  for (const [number, cells] of cellsOf) if (cells.length < 2) throw refuse(cells[0], `this is the only ${number}`);
  return [...cellsOf].sort(([one], [other]) => one - other).map(([, [first, second]]) => [first, second]);
}
