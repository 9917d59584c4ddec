import type { Allowance } from '../../../base/budget.ts';
import { ARROWS } from '../../../base/grid.ts';
import { readWays, turnWays, writeWays } from '../arrows.ts';
import { type BlockBoard, Blocks, FINISH_MARK, START_MARK } from '../engine/blocks.ts';
import { Effort } from '../engine/effort.ts';
import { type Assembly, searchBlocks } from '../engine/some-assembly.ts';
import { countArrangements, sayCells, sayCount } from '../figures.ts';
import type { Mechanics } from '../mechanics.ts';
import { cellsOf, pointsOf, waysTaken } from '../steps.ts';
import { type BlockMaze, cellsOfPlace, FINISH, turnedOffset, WALL } from './board.ts';
import { type BlockAnswer, type BlockRule, inspectBlocks } from './check.ts';
import { readBlockAnswer } from './read.ts';

function boardOf(maze: BlockMaze, allow: Allowance): BlockBoard {
  const { rows, columns, size, keys } = maze;
  // Most of this is for the check of an answer.
  allow(320 * size);
  const codes = new Uint8Array(size).map((_, cell) => maze.clue(cell) ?? 0);
  codes[maze.start] |= START_MARK;
  for (const finish of maze.finishes) codes[finish] = FINISH_MARK;
  return { rows, columns, codes, block: keys.block, fixed: keys.fixed, mustEnterAll: keys.visit === 'all' };
}

const TOKENS = Array.from({ length: FINISH_MARK + 1 }, (_, code) =>
  code === FINISH_MARK ? FINISH : writeWays(code) || WALL,
);

export const blockMechanics: Mechanics<BlockMaze, BlockAnswer, BlockRule> = {
  search(maze, collector, allow) {
    const offer = ({ codes, route }: Assembly, length: number, identity?: string): void =>
      collector.offer({ tokens: Array.from(codes, (code) => TOKENS[code]), route }, length, identity);
    const translator = {
      offer,
      get limit() {
        return collector.limit;
      },
    };
    return searchBlocks(boardOf(maze, allow), translator, allow);
  },

  read: readBlockAnswer,

  inspect: inspectBlocks,

  repairHeuristics: {
    widest: ARROWS,
    waysOf: (token) => readWays(token) ?? 0,
    needs(maze, { route = [], blocks = [] }) {
      const taken = waysTaken(maze, [route]);
      const needs = new Uint8Array(maze.size);
      for (const { from, to, turn } of blocks) {
        const [source, target] = cellsOf(maze, [from, to]);
        for (const cell of cellsOfPlace(maze, source)) {
          const moved = target + turnedOffset(cell - source, maze.columns, maze.keys.block, turn / 90);
          needs[cell] = turnWays(taken[moved], (4 - turn / 90) % 4);
        }
      }
      return needs;
    },
  },

  survey(maze, allow) {
    const { slots, loose, boardTurns } = new Blocks(boardOf(maze, allow), new Effort(allow));
    const groups = loose.map(({ count, forms }) => ({ count, ways: forms.length }));
    return {
      blocks: slots,
      movable: groups.reduce((sum, { count }) => sum + count, 0),
      arrangements: countArrangements(groups, boardTurns),
    };
  },

  appraise(maze, { grid = [], route }) {
    const passed = new Set(cellsOf(maze, route));
    const cells = grid.flat().flatMap((token, cell) => (token === WALL || passed.has(cell) ? [] : cell));
    return { offRoute: pointsOf(maze, cells) };
  },

  narrate: ({ blocks, movable, arrangements, offRoute }) => [
    sayCount(blocks, 'block', (counted) => `The grid has ${counted}, of which ${movable} can move.`),
    sayCount(arrangements, 'different grid', (counted) => `Assembly can give ${counted}.`),
    sayCells(offRoute, (named) => `In the finished grid, the route leaves out ${named}.`),
  ],
};
