// Ends that are scattered at random can seldom be joined, so a new puzzle's come from paths that fill the board.
import type { Grid } from '../../../base/grid.ts';
import type { Random } from '../../../base/random.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';
import { wishedLines } from '../../layers/lines.ts';

export const END_SHARE = 0.2;
const SHORTEST = 3;
const FIRST_MOVES_PER_CELL = 30;
const MOVES_PER_CELL = 2;
const TRIES = 30;

/** Paths through every cell, none of which runs beside itself. At first each cell is one. */
class Cover {
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly pathAt: number[][];
  private count: number;

  constructor(grid: Grid, random: Random) {
    this.grid = grid;
    this.random = random;
    this.pathAt = grid.map((cell) => [cell]);
    this.count = grid.size;
  }

  paths(): number[][] {
    return [...new Set(this.pathAt)];
  }

  /** A path grows from one end into a neighbour, and takes over that from there on. No fewer paths than `fewest` are left. */
  move(fewest: number): void {
    const { grid, random, pathAt } = this;
    const own = random.pick(pathAt);
    if (random.chance(50)) own.reverse();
    const tip = own[own.length - 1];
    const next = random.pick(grid.around(tip));
    const other = pathAt[next];
    if (!other || other === own) return;
    if (random.chance(50)) other.reverse();
    const cut = other.indexOf(next);
    const taken = other.slice(cut);
    const isShort = Math.min(own.length, other.length) < SHORTEST;
    if (cut === 0 ? this.count <= fewest && !isShort : cut < Math.min(SHORTEST, own.length)) return;
    const touches = (cell: number): boolean =>
      grid.around(cell).some((near) => pathAt[near] === own && !(near === tip && cell === next));
    if (taken.some(touches)) return;
    other.length = cut;
    if (cut === 0) this.count--;
    for (const cell of taken) {
      own.push(cell);
      pathAt[cell] = own;
    }
  }
}

function isOnlyLayout(paths: readonly number[][], plot: Plot): boolean {
  if (paths.some(({ length }) => length < SHORTEST)) return false;
  const clues = plot.ground.map(() => EMPTY);
  for (const [index, path] of paths.entries()) clues[path[0]] = clues[path[path.length - 1]] = String(index + 1);
  return plot.isUnique(clues);
}

export function plantPaths(plot: Plot): void {
  const { grid, ground, open, random, twin, allow, isHard, wishes } = plot;
  // A template or a symmetry keeps what was scattered.
  if (open.length < grid.size || open.some((cell) => twin(cell) !== cell)) return;
  const cover = new Cover(grid, random);
  const usual = (END_SHARE * grid.size) / 2;
  const fewest = Math.max(2, usual * (isHard ? 0.7 : 0.8 + random.below(6) / 10));
  for (let tries = 0; tries === 0 || (tries < TRIES && !isOnlyLayout(cover.paths(), plot)); tries++) {
    for (let left = (tries === 0 ? FIRST_MOVES_PER_CELL : MOVES_PER_CELL) * grid.size; left > 0; left--) {
      if (left % 256 === 0) allow(0);
      cover.move(fewest);
    }
  }
  ground.fill(EMPTY, 0, grid.size);
  for (const path of cover.paths()) ground[path[0]] = ground[path[path.length - 1]] = '?';
  wishes.lines = wishedLines(cover.paths(), grid);
}
