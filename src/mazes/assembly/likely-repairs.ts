// The changes that are likeliest to repair an assembly maze. Solving one takes long enough for guessing well to pay.

import type { Allowance } from '../../base/budget.ts';
import { type Change, solveWithin } from '../../core/making.ts';
import type { Puzzle, Solve } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';

/** How the cells of a grid bear on its solutions. */
export interface RepairHeuristics<Board> {
  /** The token that allows most. */
  readonly widest: string;
  /** The ways that a token offers, or undefined if it does more than offer them. */
  waysOf(token: string): number | undefined;
  /** For each cell of the puzzle, the ways that a solution takes from it. */
  needs(maze: Board, solution: Solution): Uint8Array;
}

const MOST_RIVALS = 64;
/** A token with more seldom leaves just one solution, so it can wait its turn. */
const MOST_ARROWS = 2;
const MOST_STEPS = 2 ** 20;

export function* likelyRepairs<Board>(
  solver: Solve,
  puzzle: Puzzle,
  maze: Board,
  heuristics: RepairHeuristics<Board>,
  changes: readonly Change[],
  allow: Allowance,
): Iterable<Change> {
  const { grid } = puzzle.blocks;
  const solve = (rows: typeof grid, wanted: number): readonly Solution[] =>
    solveWithin(solver, { ...puzzle, blocks: { grid: rows } }, wanted, MOST_STEPS, allow, { stopsAtWanted: true })
      ?.solutions ?? [];
  const cellOf = ({ row, column }: Change): number => row * puzzle.columns + column;
  const covers = (token: string, ways = -1): boolean => (ways & ~(heuristics.waysOf(token) ?? 0)) === 0;
  const onGrid = changes.filter(({ block, to }) => block === 'grid' && heuristics.waysOf(to) !== undefined);
  const solutions = solve(grid, MOST_RIVALS);
  const needs = solutions.map((solution) => heuristics.needs(maze, solution));

  // A change has to spoil all solutions but one. That is enough if it only takes ways from a cell, which adds none.
  const intended = Number(puzzle.keys.intended ?? 0);
  const spoilers = (solutions.length > 0 ? onGrid : []).flatMap((change) => {
    const spared = solutions.filter((_, index) => covers(change.to, needs[index][cellOf(change)]));
    const surplus = spared.length === 0 ? Number.MAX_SAFE_INTEGER : (spared[0].route?.length ?? 1) - 1 - intended;
    const isNarrower = covers(change.from, heuristics.waysOf(change.to));
    const isWorthIt = spared.length <= 1 && surplus >= 0 && (isNarrower || change.to.length <= MOST_ARROWS);
    return isWorthIt ? { change, isSure: isNarrower && surplus === 0, surplus } : [];
  });
  spoilers.sort(
    (one, other) =>
      Number(other.isSure) - Number(one.isSure) ||
      one.surplus - other.surplus ||
      one.change.to.length - other.change.to.length,
  );
  for (const { change } of spoilers) yield change;

  // One search with a cell wide open tells whether any token there can help, and which.
  const later: Change[] = [];
  const places = new Map(onGrid.map((change) => [cellOf(change), change]));
  for (const [cell, { row, column, from }] of solutions.length === 0 ? places : []) {
    const [solution] =
      from === heuristics.widest ? [] : solve(grid.with(row, grid[row].with(column, heuristics.widest)), 1);
    if (!solution) continue;
    const needed = heuristics.needs(maze, solution)[cell];
    for (const change of onGrid.filter((other) => cellOf(other) === cell && other.to.length <= MOST_ARROWS)) {
      if (change.to.length === 1 && covers(change.to, needed)) yield change;
      else later.push(change);
    }
  }
  yield* later.sort((one, other) => one.to.length - other.to.length);

  yield* changes.filter(({ block }) => block !== 'grid');
}
