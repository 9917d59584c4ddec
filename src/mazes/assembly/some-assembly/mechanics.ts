import type { Allowance } from '../../../base/budget.ts';
import { BoardError } from '../../../base/errors.ts';
import { ARROWS, formatPoint, formatSize } from '../../../base/grid.ts';
import type { Figure, Mark } from '../../../picture/picture.ts';
import { routeMarks } from '../../shared/picture.ts';
import { drawWays, readWays, turnWays, writeWays } from '../arrows.ts';
import { type BlockBoard, Blocks, FINISH_MARK, START_MARK } from '../engine/blocks.ts';
import { Effort } from '../engine/effort.ts';
import { type Assembly, searchBlocks } from '../engine/some-assembly.ts';
import { countArrangements, sayCells, sayCount } from '../figures.ts';
import { borderMarks } from '../marks.ts';
import type { Mechanics } from '../mechanics.ts';
import { cellsOf, pointsOf, waysTaken } from '../steps.ts';
import { type BlockMaze, cellsOfPlace, cornerOf, FINISH, startOf, tokensOf, turnedOffset, WALL } from './board.ts';
import { type BlockAnswer, type BlockRule, inspectBlocks } from './check.ts';
import { playBlocks } from './play.ts';
import { readBlockAnswer } from './read.ts';

function boardOf(maze: BlockMaze, allow: Allowance): BlockBoard {
  const { rows, columns, size, keys } = maze;
  // Most of this is for the check of an answer.
  allow(320 * size);
  const codes = new Uint8Array(size).map((_, cell) => maze.clue(cell) ?? 0);
  codes[maze.start] |= START_MARK;
  codes[maze.finish] = FINISH_MARK;
  return { rows, columns, codes, block: keys.block, fixed: keys.fixed, mustEnterAll: keys.visit === 'all' };
}

const TOKENS = Array.from({ length: FINISH_MARK + 1 }, (_, code) =>
  code === FINISH_MARK ? FINISH : writeWays(code) || WALL,
);

function figureOf(token: string): Figure | { shape: 'end'; text: 'F' } {
  if (token === FINISH) return { shape: 'end', text: FINISH };
  return token === WALL ? { shape: 'block', tone: 'black' } : drawWays(readWays(token) ?? 0);
}

export const blockMechanics: Mechanics<BlockMaze, BlockAnswer, BlockRule> = {
  validate(maze) {
    const { block } = maze.keys;
    if (maze.rows % block.rows > 0 || maze.columns % block.columns > 0) {
      const problem = `blocks of ${formatSize(block)} do not fill this ${formatSize(maze)} grid evenly`;
      throw new BoardError(`${problem}; change the grid, or set block: to a size that divides it`, 'block');
    }
    if (maze.clue(maze.start) === undefined)
      throw new BoardError(`the start needs arrows, and ${maze.name(maze.start)} has none`, 'start');
  },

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

  play: playBlocks,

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

  draw(maze, { grid, route }) {
    const { layout } = maze;
    const start = startOf(maze, cellsOf(maze, route));
    const tokens = grid?.flat() ?? tokensOf(maze);
    const marks: Mark[] = [
      { shape: 'end', text: 'S', at: layout.place(start) },
      ...tokens.map((token, cell) => ({ ...figureOf(token), at: layout.place(cell) })),
      ...borderMarks(maze, (cell, next) => cornerOf(maze, cell) !== cornerOf(maze, next)),
      ...routeMarks(maze, { route }),
    ];
    return { ...layout.outline(), marks };
  },

  spellOut({ grid = [], blocks = [] }) {
    const changes = blocks.flatMap(({ from, to, turn }) => {
      const [source, target] = [from, to].map(formatPoint);
      const words = [source, ...(target === source ? [] : [`to ${target}`]), ...(turn ? [`turned ${turn}°`] : [])];
      return words.length > 1 ? [words.join(' ')] : [];
    });
    return [
      ['Blocks', changes.join(', ') || 'as they are'],
      ['Grid', grid.map((row) => row.join(' ')).join(' / ')],
    ];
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
