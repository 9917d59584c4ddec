import type { Grid, Size } from '../../../base/grid.ts';
import type { Random } from '../../../base/random.ts';
import { shuffled } from '../../shared/planting/chance.ts';
import { readWays, turnWays, writeWays } from '../arrows.ts';
import { turnedOffset } from './board.ts';

const turned = (token: string, quarters: number): string =>
  writeWays(turnWays(readWays(token) ?? 0, quarters)) || token;

/** The number of a cell's block, in reading order. */
export const blockOf = (grid: Grid, block: Size, cell: number): number =>
  Math.floor(grid.row(cell) / block.rows) * (grid.columns / block.columns) +
  Math.floor(grid.column(cell) / block.columns);

/** A random way to move and turn the blocks of a puzzle, which is to become its solution. */
export class Scramble {
  /** For each cell of the puzzle, where it lies in the finished grid, and its quarter turns on the way. */
  readonly targets: readonly number[];
  private readonly quarters: readonly number[];

  /** The blocks of the `held` cells stay as they are. */
  constructor(grid: Grid, block: Size, held: readonly number[], random: Random) {
    const corners = grid.cells((cell) => grid.row(cell) % block.rows === 0 && grid.column(cell) % block.columns === 0);
    const isLoose = (_: number, index: number): boolean => held.every((cell) => blockOf(grid, block, cell) !== index);
    const places = shuffled(random, corners.filter(isLoose));
    const anyTurn = (): number => (block.rows === block.columns ? random.below(4) : 2 * random.below(2));
    const moves = corners.map((corner, index) => ({
      corner: isLoose(corner, index) ? (places.pop() as number) : corner,
      quarters: isLoose(corner, index) ? anyTurn() : 0,
    }));
    this.quarters = grid.map((cell) => moves[blockOf(grid, block, cell)].quarters);
    this.targets = grid.map((cell) => {
      const index = blockOf(grid, block, cell);
      return moves[index].corner + turnedOffset(cell - corners[index], grid.columns, block, moves[index].quarters);
    });
  }

  assemble(tokens: readonly string[]): string[] {
    const finished = [...tokens];
    for (const [cell, target] of this.targets.entries()) finished[target] = turned(tokens[cell], this.quarters[cell]);
    return finished;
  }

  takeApart(finished: readonly string[]): string[] {
    return this.targets.map((target, cell) => turned(finished[target], -this.quarters[cell] & 3));
  }
}
