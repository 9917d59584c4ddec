// Whether the pairs of a sound epr maze matter.
import { UNLIMITED } from '../../../base/budget.ts';
import { mazeOf } from '../../shared/define.ts';
import type { SoundDraft } from '../../shared/planting/strategy.ts';
import { Crossings } from '../engine/epr.ts';
import { cellsOf } from '../steps.ts';
import type { EprMaze } from './board.ts';
import { boardOf } from './mechanics.ts';

export interface Interest {
  /** The length of the route if every number were a crossing. */
  readonly plainLength: number;
  /** The pairs that block no short cut: with the others as in the solution, two crossings in their place would open none. */
  readonly idle: readonly (readonly number[])[];
}

export function interestOf({ puzzle, solution, length }: SoundDraft): Interest {
  const maze = mazeOf(puzzle) as EprMaze;
  const board = boardOf(maze, UNLIMITED);
  const crossings = new Crossings(board, UNLIMITED, 0);
  const steps = (): number => (crossings.shortest()?.length ?? 0) - 1;
  const plainLength = steps();
  const setting = cellsOf(maze, solution.horizontal).map((cell, pair) => board.pairs[pair].indexOf(cell));
  const idle = board.pairs.filter((_, pair) => {
    crossings.choices.set(setting.with(pair, -1));
    return steps() === length;
  });
  return { plainLength, idle };
}
