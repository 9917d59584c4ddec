import type { Allowance } from '../../../base/budget.ts';
import type { Point } from '../../../base/grid.ts';
import type { AssemblySolution } from '../../../core/solution.ts';
import { hasWay, readWays } from '../arrows.ts';
import { Effort } from '../engine/effort.ts';
import type { Fault, Inspection } from '../mechanics.ts';
import { faultOfRoute, pointsOf, type Refusal, type RouteStep, WAY_NAMES } from '../steps.ts';
import { type BlockMaze, cellsOfPlace, cornerOf, cornersOf, FINISH, startOf, WALL } from './board.ts';
import { isHeld, markStart, tilesOf } from './tiles.ts';

export type BlockRule = 'blocks' | 'fixed' | 'route' | 'visit';

export interface BlockAnswer {
  /** Of the finished grid, in reading order. */
  readonly tokens: readonly string[];
  readonly route: readonly number[];
  /** What was found wrong while a part that the answer left out was being worked out. */
  readonly fault?: Fault<BlockRule>;
}

/** Finds a block of the puzzle for each place of the finished grid. */
function matchBlocks(
  maze: BlockMaze,
  { tokens, route }: BlockAnswer,
  effort: Effort,
): Required<AssemblySolution>['blocks'] | Fault<BlockRule> {
  const tilesAt = tilesOf(maze);
  const marked = markStart(tokens, startOf(maze, route));
  const corners = cornersOf(maze);
  const textAt = (corner: number): string =>
    cellsOfPlace(maze, corner)
      .map((cell) => marked[cell])
      .join();
  const sources = new Map<number, [from: number, turn: number]>();
  const places = new Map<string, number[]>();
  const moved: number[] = [];
  // Of equal blocks, one that is already in the right place stays there.
  for (const corner of corners) {
    const text = textAt(corner);
    const tile = tilesAt(corner).find((candidate) => candidate.tokens.join() === text);
    effort.spend(64 + text.length);
    if (tile) sources.set(corner, [corner, tile.turn]);
    else if (isHeld(maze, corner))
      return { rule: 'fixed', cells: cellsOfPlace(maze, corner), problem: 'this block has changed' };
    else {
      moved.push(corner);
      if (!places.get(text)?.push(corner)) places.set(text, [corner]);
    }
  }
  for (const corner of moved) {
    const tile = tilesAt(corner).find((candidate) => places.get(candidate.tokens.join())?.length);
    const place = tile && places.get(tile.tokens.join())?.pop();
    effort.spend(64);
    if (tile && place !== undefined) sources.set(place, [corner, tile.turn]);
  }
  const unmatched = corners.find((corner) => !sources.has(corner));
  if (unmatched !== undefined) {
    const mark = cornerOf(maze, startOf(maze, route)) === unmatched ? ', with the start where the route begins' : '';
    return {
      rule: 'blocks',
      cells: cellsOfPlace(maze, unmatched),
      problem: `no block is left that looks like this${mark}`,
    };
  }
  return [...sources]
    .sort(([one], [other]) => one - other)
    .map(([to, [from, turn]]) => ({ from: maze.stop(from) as Point, to: maze.stop(to) as Point, turn }));
}

function faultOfWalk(maze: BlockMaze, { tokens, route }: BlockAnswer): Fault<BlockRule> | undefined {
  const refuse = ({ from, to, direction }: RouteStep): Refusal<BlockRule> => {
    if (!hasWay(readWays(tokens[from]) ?? 0, direction))
      return ['route', `no arrow points ${WAY_NAMES[direction]} from ${maze.name(from)}`];
    return tokens[to] === WALL ? ['route', `${maze.name(to)} is black`] : undefined;
  };
  const isFinish = (cell: number): boolean => tokens[cell] === FINISH;
  return faultOfRoute(maze, route, refuse, { start: startOf(maze, route), isFinish }) ?? faultOfVisits(maze, route);
}

function faultOfVisits(maze: BlockMaze, route: readonly number[]): Fault<BlockRule> | undefined {
  if (maze.keys.visit === 'any') return undefined;
  const entered = new Set(route.map((cell) => cornerOf(maze, cell)));
  const missed = cornersOf(maze).find((corner) => !entered.has(corner));
  if (missed === undefined) return undefined;
  return { rule: 'visit', cells: cellsOfPlace(maze, missed), problem: 'the route never enters this block' };
}

export function inspectBlocks(maze: BlockMaze, answer: BlockAnswer, allow: Allowance): Inspection<BlockRule> {
  const { rows, columns } = maze;
  const grid = Array.from({ length: rows }, (_, row) => answer.tokens.slice(row * columns, (row + 1) * columns));
  const solution = { route: pointsOf(maze, answer.route), grid };
  const blocks = matchBlocks(maze, answer, new Effort(allow));
  if (!Array.isArray(blocks)) return { solution, fault: answer.fault ?? blocks };
  return { solution: { ...solution, blocks }, fault: answer.fault ?? faultOfWalk(maze, answer) };
}
