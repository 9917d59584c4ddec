// Routes that go one cell at a time, as the direct checks see them.
import type { Direction, Point } from '../../base/grid.ts';
import type { Maze } from '../shared/board/maze.ts';
import type { AssemblyMaze, Fault } from './mechanics.ts';

export interface RouteStep {
  readonly from: number;
  readonly to: number;
  readonly direction: Direction;
  /** That of the step before, if there is one. */
  readonly arrival: Direction | undefined;
  /** From 1. */
  readonly move: number;
}

export type Refusal<Rule extends string> = readonly [rule: Rule, problem: string] | undefined;

export const WAY_NAMES = ['up', 'right', 'down', 'left'] as const;

export const pointsOf = (maze: Maze, cells: readonly number[]): Point[] =>
  cells.map((cell) => maze.stop(cell) as Point);

export const cellsOf = ({ columns }: Maze, points: readonly unknown[] = []): number[] =>
  (points as readonly Point[]).map(([row, column]) => row * columns + column);

/** Undefined if the two cells do not share a side. */
export function directionOf(maze: Maze, from: number, to: number): Direction | undefined {
  const heading = maze.headingTo(from, to);
  return heading && ((heading.index >> 1) as Direction);
}

/**
 * The first fault of a route: one against the rule `route`, which is to step from the start to the finish, or the first
 * step that is refused.
 */
export function faultOfRoute<Rule extends string>(
  maze: AssemblyMaze,
  route: readonly number[],
  refuse: (step: RouteStep) => Refusal<Rule>,
  { start = maze.start, isFinish = (cell: number) => maze.isFinish(cell), mayPassFinish = false } = {},
): Fault<Rule | 'route'> | undefined {
  if (route[0] !== start)
    return { rule: 'route', cells: [route[0]], problem: `it should begin on the start, ${maze.name(start)}` };
  let arrival: Direction | undefined;
  for (let move = 1; move < route.length; move++) {
    const from = route[move - 1];
    const to = route[move];
    const direction = directionOf(maze, from, to);
    let refusal: Refusal<Rule | 'route'>;
    if (isFinish(from) && !mayPassFinish) refusal = ['route', 'it goes on after the finish'];
    else if (direction === undefined) refusal = ['route', 'these are not next to each other'];
    else refusal = refuse({ from, to, direction, arrival, move });
    if (refusal) return { rule: refusal[0], cells: [from, to], problem: refusal[1], move };
    arrival = direction;
  }
  const end = route[route.length - 1];
  return isFinish(end) ? undefined : { rule: 'route', cells: [end], problem: 'it stops short of the finish' };
}

/** For each cell, the directions in which some of these routes leave it. */
export function waysTaken(maze: Maze, routes: readonly (readonly unknown[])[]): Uint8Array {
  const ways = new Uint8Array(maze.size);
  for (const cells of routes.map((route) => cellsOf(maze, route)))
    for (const [index, next] of cells.slice(1).entries())
      ways[cells[index]] |= 1 << (directionOf(maze, cells[index], next) ?? 0);
  return ways;
}
