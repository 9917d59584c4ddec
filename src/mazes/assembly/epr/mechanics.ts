import type { Allowance } from '../../../base/budget.ts';
import { Crossings, type EprBoard, searchEpr } from '../engine/epr.ts';
import { exactly, sayCells, sayCount } from '../figures.ts';
import type { Mechanics } from '../mechanics.ts';
import { cellsOf, pointsOf } from '../steps.ts';
import { CROSSING, type EprMaze, numberAt, pairsOf, waysAt } from './board.ts';
import { type EprAnswer, type EprRule, inspectEpr } from './check.ts';

export function boardOf(maze: EprMaze, allow: Allowance): EprBoard {
  const { rows, columns, size, start } = maze;
  // A pair is listed once for the search, and again for the check of an answer.
  allow(3 * size + 512 * maze.kinds.length);
  const ways = new Uint8Array(size).map((_, cell) => waysAt(maze, cell));
  const isStraight = ways.map((_, cell) => Number(maze.at(cell) === CROSSING || numberAt(maze, cell) !== undefined));
  const isFinish = ways.map((_, cell) => Number(maze.isFinish(cell)));
  return { rows, columns, start, isFinish, ways, isStraight, pairs: pairsOf(maze) };
}

export const eprMechanics: Mechanics<EprMaze, EprAnswer, EprRule> = {
  search: (maze, collector, allow) => searchEpr(boardOf(maze, allow), collector, allow),

  read: (_, written) => ({ route: written.route(), horizontal: written.cells('horizontal') }),

  inspect: inspectEpr,

  survey(maze, allow) {
    const board = boardOf(maze, allow);
    const crossings = new Crossings(board, allow);
    const route = crossings.shortest(true);
    const isLost = (cell: number): boolean =>
      !maze.isSolid(cell) && [0, 1].every((axis) => crossings.visits.indexOf(2 * cell + axis) < 0);
    allow(96 * maze.size);
    return {
      pairs: board.pairs.length,
      arrangements: exactly(1n << BigInt(board.pairs.length)),
      lengthWithCrossings: route && route.length - 1,
      unreachable: pointsOf(maze, maze.cells().filter(isLost)),
    };
  },

  appraise(maze, { route }) {
    const passed = new Set(cellsOf(maze, route));
    const idle = pairsOf(maze).filter((cells) => !cells.some((cell) => passed.has(cell)));
    return { offRoute: pointsOf(maze, idle.flat()) };
  },

  narrate: ({ pairs, arrangements, lengthWithCrossings, unreachable, offRoute }) => [
    sayCount(arrangements, 'way', (counted) => `The numbers can be set in ${counted}.`),
    sayCount(lengthWithCrossings, 'step', (counted) => `If each were a crossing, the route would take ${counted}.`) ||
      (pairs !== undefined && 'There would be no route even if each were a crossing.'),
    sayCells(unreachable, (named) => `No choice leads to ${named}.`),
    sayCells(
      offRoute,
      (named) => `The route passes neither cell of the pairs at ${named}, so they can be set either way.`,
    ),
  ],
};
