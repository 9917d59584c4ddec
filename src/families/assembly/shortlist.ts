// The changes that are likeliest to mend an assembly maze. Solving one takes long enough for guessing well to pay.
import type { Allowance } from '../../base/budget.ts';
import { type Change, solveWithin } from '../making.ts';
import type { Puzzle, Solution } from '../puzzle-type.ts';

/** How the cells of a grid bear on its solutions. */
export interface Leads<Board> {
  /** The token that allows most. */
  readonly widest: string;
  /** The ways that a token offers, or undefined if it does more than offer them. */
  waysOf(token: string): number | undefined;
  /** For each cell of the puzzle, the ways that a solution takes from it. */
  needs(maze: Board, solution: Solution): Uint8Array;
}

const MOST_RIVALS = 64;
const MOST_STEPS = 2 ** 20;

export function* shortlist<Board>(
  puzzle: Puzzle,
  maze: Board,
  leads: Leads<Board>,
  changes: readonly Change[],
  allow: Allowance,
): Iterable<Change> {
  const { grid } = puzzle.blocks;
  const solve = (rows: typeof grid, wanted: number): readonly Solution[] =>
    solveWithin({ ...puzzle, blocks: { grid: rows } }, wanted, MOST_STEPS, allow, { stopsAtWanted: true })?.solutions ??
    [];
  const cellOf = ({ row, column }: Change): number => row * puzzle.columns + column;
  const covers = (token: string, ways = -1): boolean => (ways & ~(leads.waysOf(token) ?? 0)) === 0;
  const onGrid = changes.filter(({ block, to }) => block === 'grid' && leads.waysOf(to) !== undefined);
  const solutions = solve(grid, MOST_RIVALS);
  const needs = solutions.map((solution) => leads.needs(maze, solution));

  // Taking ways from a cell adds no solution, so it mends the maze if it spares just one.
  const narrowings = onGrid.flatMap((change) => {
    const spared = solutions.filter((_, index) => covers(change.to, needs[index][cellOf(change)]));
    const isNarrower = covers(change.from, leads.waysOf(change.to)) && leads.waysOf(change.from) !== undefined;
    const miss = Math.abs((spared[0]?.route?.length ?? 1) - 1 - Number(puzzle.keys.intended ?? 0));
    return isNarrower && spared.length <= 1 && solutions.length > 0 ? { change, miss } : [];
  });
  for (const { change } of narrowings.sort((one, other) => one.miss - other.miss)) yield change;

  // One search with a cell wide open tells whether any token there can help, and which.
  const places = new Map(onGrid.map((change) => [cellOf(change), change]));
  for (const [cell, { row, column, from }] of solutions.length === 0 ? places : []) {
    const [solution] = from === leads.widest ? [] : solve(grid.with(row, grid[row].with(column, leads.widest)), 1);
    const needed = solution && leads.needs(maze, solution)[cell];
    const own = solution ? onGrid.filter((change) => cellOf(change) === cell && change.to.length <= 2) : [];
    yield* own.sort(
      (one, other) =>
        Number(covers(other.to, needed)) - Number(covers(one.to, needed)) || one.to.length - other.to.length,
    );
  }

  yield* changes.filter(({ block }) => block !== 'grid');
}
