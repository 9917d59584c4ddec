// Ends that are scattered at random can seldom be joined, so a new puzzle's come from paths that fill the board.
import { EMPTY } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';
import { wishedLines } from '../../layers/lines.ts';

export const END_SHARE = 0.2;
const SHORTEST = 3;
const FIRST_MOVES_PER_CELL = 30;
const MOVES_PER_CELL = 2;
const TRIES = 30;

type Path = readonly number[];

/** Paths through every cell. At first each cell is one. */
class Cover {
  private readonly plot: Plot;
  private readonly pathAt: Path[];
  /** The percentage of moves that may bring a path beside itself. */
  private readonly touching: number;
  private count: number;

  constructor(plot: Plot, touching: number) {
    this.plot = plot;
    this.touching = touching;
    this.pathAt = plot.grid.map((cell) => [cell]);
    this.count = plot.grid.size;
  }

  paths(): Path[] {
    return [...new Set(this.pathAt)];
  }

  /** Some path grows, and so does its twin. Paths that are long enough merge only while there are more than `fewest`. */
  move(fewest: number): void {
    const { pathAt, count } = this;
    const { grid, random, twin } = this.plot;
    const own = random.pick(pathAt);
    const tip = own[random.chance(50) ? 0 : own.length - 1];
    const next = random.pick(grid.around(tip));
    if (next === undefined) return;
    const end = pathAt[next][random.chance(50) ? 0 : pathAt[next].length - 1];
    const before = [tip, next, twin(tip), twin(next)].map((cell) => pathAt[cell]);
    if (!this.grow(tip, next, end, fewest) || (twin(tip) === tip && twin(next) === next && twin(end) === end)) return;
    const hasTwin = (cell: number): boolean =>
      pathAt[cell].every((other) => pathAt[twin(other)] === pathAt[twin(cell)]);
    if (this.grow(twin(tip), twin(next), twin(end), 0) && before.flat().every(hasTwin)) return;
    for (const path of before) this.lay(path);
    this.count = count;
  }

  /** A path goes on from its tip into a neighbour, and takes over that one's path as far as the given end. */
  private grow(tip: number, next: number, end: number, fewest: number): boolean {
    const { pathAt } = this;
    const { grid } = this.plot;
    const endingAt = (path: Path, last: number): Path => (path[0] === last ? path.toReversed() : path);
    const own = endingAt(pathAt[tip], tip);
    const other = endingAt(pathAt[next], end);
    if (pathAt[tip] === pathAt[next] || own.at(-1) !== tip || other.at(-1) !== end) return false;
    const cut = other.indexOf(next);
    const isShort = Math.min(own.length, other.length) < SHORTEST;
    if (cut === 0 ? this.count <= fewest && !isShort : cut < Math.min(SHORTEST, own.length)) return false;
    const touches = (cell: number): boolean =>
      grid.around(cell).some((near) => pathAt[near] === pathAt[tip] && !(near === tip && cell === next));
    const mayTouch = this.touching > 0 && this.plot.random.chance(this.touching);
    if (!mayTouch && other.slice(cut).some(touches)) return false;
    this.lay(other.slice(0, cut));
    this.lay([...own, ...other.slice(cut)]);
    if (cut === 0) this.count--;
    return true;
  }

  private lay(path: Path): void {
    for (const cell of path) this.pathAt[cell] = path;
  }
}

function isOnlyLayout(paths: readonly Path[], plot: Plot): boolean {
  if (paths.some(({ length }) => length < SHORTEST)) return false;
  const clues = plot.ground.map(() => EMPTY);
  for (const [index, path] of paths.entries()) clues[path[0]] = clues[path[path.length - 1]] = String(index + 1);
  return plot.isUnique(clues);
}

export function plantPaths(plot: Plot, touching = 0): void {
  const { grid, ground, open, random, allow, isHard, wishes } = plot;
  // A template keeps what was scattered.
  if (open.length < grid.size) return;
  const cover = new Cover(plot, touching);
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
