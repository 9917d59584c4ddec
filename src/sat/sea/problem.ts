import type { Grid } from '../../base/grid.ts';
import type { Seed } from '../islands.ts';

export const LAND = -1;
export const OPEN = 0;
export const SEA = 1;

/** A board that one connected sea must part into islands, each with one seed and of that seed's size if it has one. */
export class SeaProblem {
  readonly grid: Grid;
  readonly seeds: readonly number[];
  /** By cell: the least size that the seed there asks for, or 0. */
  readonly sizeAt: Int32Array;
  /** By cell: 1 if a seed there takes any size. */
  readonly isUnsized: Uint8Array;
  /** By cell: `LAND`, `OPEN` or `SEA`. */
  readonly known: Int8Array;
  private readonly poolsAt: (readonly number[])[][];

  /** A pool is any set of cells that must not all be sea. */
  constructor(grid: Grid, seeds: readonly Seed[], pools: readonly (readonly number[])[], known: ArrayLike<number>) {
    this.grid = grid;
    this.seeds = seeds.map(({ cell }) => cell);
    this.sizeAt = new Int32Array(grid.size);
    this.isUnsized = new Uint8Array(grid.size);
    this.known = Int8Array.from(known);
    for (const { cell, size } of seeds) {
      this.sizeAt[cell] = size ?? 1;
      this.isUnsized[cell] = Number(size === undefined);
      this.known[cell] = LAND;
    }
    this.poolsAt = grid.map(() => []);
    for (const pool of pools) for (const cell of pool) this.poolsAt[cell].push(pool);
  }

  /** The number of pools through this cell whose other cells are all sea. */
  poolsClosedBy(cell: number, state: Int8Array): number {
    const pools = this.poolsAt[cell];
    let count = 0;
    for (let index = 0; index < pools.length; index++) {
      const pool = pools[index];
      let place = 0;
      while (place < pool.length && (pool[place] === cell || state[pool[place]] === SEA)) place++;
      if (place === pool.length) count++;
    }
    return count;
  }
}

/** A search for seas that can be resumed. */
export interface SeaSearch {
  /** Cells visited so far, or work that is worth as much. */
  readonly effort: number;
  /** Does a little more. Returns the cells of a sea that fits the problem, if that has led to one. */
  advance(): number[] | undefined;
}
