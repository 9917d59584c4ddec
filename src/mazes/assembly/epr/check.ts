import { opposite } from '../../../base/grid.ts';
import { hasWay } from '../arrows.ts';
import type { Fault, Inspection } from '../mechanics.ts';
import { faultOfRoute, pointsOf, type Refusal, type RouteStep, WAY_NAMES } from '../steps.ts';
import { CROSSING, type EprMaze, HORIZONTAL, numberAt, pairsOf, VERTICAL, waysAt } from './board.ts';

export type EprRule = 'route' | 'sides' | 'crossings' | 'pairs';

export interface EprAnswer {
  readonly route: readonly number[];
  /** Without them, each number is chosen to suit the route where that first passes it. */
  readonly horizontal?: readonly number[];
}

/** Enters each number's horizontal cell into `chosen`, as far as the list is right. */
function choose(
  maze: EprMaze,
  pairs: readonly (readonly number[])[],
  horizontal: readonly number[],
  chosen: Map<number | undefined, number>,
): Fault<EprRule> | undefined {
  for (const cell of horizontal) {
    const number = numberAt(maze, cell);
    const rival = chosen.get(number) ?? cell;
    if (number === undefined) return { rule: 'pairs', cells: [cell], problem: 'this cell has no number' };
    if (rival !== cell)
      return { rule: 'pairs', cells: [rival, cell], problem: `both cells of ${number} are horizontal` };
    chosen.set(number, cell);
  }
  const cells = pairs.find(([cell]) => !chosen.has(numberAt(maze, cell)));
  return cells && { rule: 'pairs', cells, problem: `neither cell of ${numberAt(maze, cells[0])} is horizontal` };
}

export function inspectEpr(maze: EprMaze, { route, horizontal }: EprAnswer): Inspection<EprRule> {
  const pairs = pairsOf(maze);
  const byNumber = new Map(pairs.map((cells) => [numberAt(maze, cells[0]), cells]));
  const chosen = new Map<number | undefined, number>();
  const refuseSide = (cell: number, side: number): Refusal<EprRule> => {
    const cells = byNumber.get(numberAt(maze, cell));
    if (!cells)
      return hasWay(waysAt(maze, cell), side)
        ? undefined
        : ['sides', `the side of ${maze.name(cell)} that faces ${WAY_NAMES[side]} is closed`];
    const number = numberAt(maze, cell);
    const other = cells[0] + cells[1] - cell;
    if (!chosen.has(number)) chosen.set(number, hasWay(HORIZONTAL, side) ? cell : other);
    const isHorizontal = chosen.get(number) === cell;
    if (hasWay(isHorizontal ? HORIZONTAL : VERTICAL, side)) return undefined;
    const [axis, others] = isHorizontal ? ['horizontal', 'vertical'] : ['vertical', 'horizontal'];
    return ['pairs', `the ${number} at ${maze.name(cell)} is ${axis}, and the one at ${maze.name(other)} ${others}`];
  };
  const refuse = ({ from, to, direction, arrival }: RouteStep): Refusal<EprRule> =>
    maze.at(from) === CROSSING && (arrival ?? direction) !== direction
      ? ['crossings', `the route turns on ${maze.name(from)}`]
      : (refuseSide(from, direction) ?? refuseSide(to, opposite(direction)));
  const fault = (horizontal && choose(maze, pairs, horizontal, chosen)) ?? faultOfRoute(maze, route, refuse);
  // A number that a right route does not pass may be either way.
  const cells = pairs.flatMap(([first]) => chosen.get(numberAt(maze, first)) ?? (fault ? [] : first));
  return { solution: { route: pointsOf(maze, route), horizontal: pointsOf(maze, cells) }, fault };
}
