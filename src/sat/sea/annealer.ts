import { Random } from '../../base/random.ts';
import { LAND, OPEN, SEA, type SeaProblem, type SeaSearch } from './problem.ts';

const NOBODY = -1;
const ROLLS = 2 ** 16;
/** The chance of taking a move that makes the penalty worse by one: when hottest and when coldest. */
const HOT = 0.85;
const COLD = 0.65;
const STAGES = 16;
const FIRST_SWEEPS = 20;
/** Each run cools more slowly than the last. */
const GROWTH = 1.1;
/** A perimeter has to pass through pools in order to move, so one costs less than a cell too many. */
const POOL_PENALTY = 3;

/** The square lets an island that is far off its size push against neighbours that are right. */
const penaltyOf = (lack: number): number => 8 * Math.abs(lack) + lack * lack;

/**
 * Looks for a sea by simulated annealing. The sea is always connected and always parts the seeds, and perimeters move a cell at a
 * time until the sizes are right and there is no pool. It proves nothing, but is quick where large islands can lie in many ways.
 */
export class SeaAnnealer implements SeaSearch {
  effort = 0;
  private readonly problem: SeaProblem;
  private readonly random = new Random(1);
  private readonly state: Int8Array;
  /** By cell: the seed of its island, or `NOBODY` in the sea. */
  private readonly owner: Int32Array;
  /** By seed's cell: the cells that its island lacks, which is negative if it has too many. */
  private readonly lack: Int32Array;
  private readonly seen: Float64Array;
  private readonly queue: Int32Array;
  private stamp = 0;
  /** Of the islands' sizes and of the pools. */
  private penalty = 0;
  private sweepsPerStage = FIRST_SWEEPS;
  private sweepsLeft = 0;
  private chance = 0;

  constructor(problem: SeaProblem) {
    const { size } = problem.grid;
    this.problem = problem;
    this.state = new Int8Array(size);
    this.owner = new Int32Array(size);
    this.lack = new Int32Array(size);
    this.seen = new Float64Array(size);
    this.queue = new Int32Array(size);
  }

  advance(): number[] | undefined {
    const { grid } = this.problem;
    if (this.sweepsLeft <= 0) this.restart();
    const stage = Math.floor(--this.sweepsLeft / this.sweepsPerStage);
    this.chance = COLD + ((HOT - COLD) * stage) / STAGES;
    this.effort += grid.size;
    for (let move = 0; move < grid.size; move++) {
      if (this.tryFlip(this.random.below(grid.size)) && this.penalty === 0) {
        return grid.cells().filter((cell) => this.state[cell] === SEA);
      }
    }
    return undefined;
  }

  /** Which islands are neighbours seldom changes once they have grown, so each run starts from the bare seeds. */
  private restart(): void {
    const { problem, state, owner, lack } = this;
    this.sweepsPerStage = Math.ceil(this.sweepsPerStage * GROWTH);
    this.sweepsLeft = STAGES * this.sweepsPerStage;
    this.penalty = 0;
    state.fill(LAND);
    for (let cell = 0; cell < state.length; cell++) {
      if (problem.sizeAt[cell] > 0) {
        owner[cell] = cell;
        lack[cell] = problem.sizeAt[cell] - 1;
        this.penalty += penaltyOf(lack[cell]);
      } else {
        owner[cell] = NOBODY;
        state[cell] = SEA;
        this.penalty += POOL_PENALTY * problem.poolsClosedBy(cell, state);
      }
    }
  }

  private tryFlip(cell: number): boolean {
    const { problem, state, owner, lack } = this;
    const { sides } = problem.grid;
    if (problem.sizeAt[cell] > 0 || (problem.known[cell] !== OPEN && problem.known[cell] === state[cell])) return false;
    let island = NOBODY;
    let touchesSea = false;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const next = sides[side];
      if (next < 0) continue;
      if (owner[next] === NOBODY) touchesSea = true;
      else if (island === NOBODY) island = owner[next];
      else if (island !== owner[next]) return false;
    }
    if (island === NOBODY || !touchesSea) return false;
    const gain = state[cell] === SEA ? 1 : -1;
    const pools = problem.poolsClosedBy(cell, state);
    const growth = problem.isUnsized[island] ? 0 : gain;
    const worsening = penaltyOf(lack[island] - growth) - penaltyOf(lack[island]) - POOL_PENALTY * gain * pools;
    if ((worsening > 0 && !this.accepts(worsening)) || this.isBottleneck(cell)) return false;
    state[cell] = gain > 0 ? LAND : SEA;
    owner[cell] = gain > 0 ? island : NOBODY;
    lack[island] -= growth;
    this.penalty += worsening;
    return true;
  }

  /** Multiplies, since a power may be rounded differently on another machine. */
  private accepts(worsening: number): boolean {
    const roll = this.random.below(ROLLS) + 1;
    let odds = ROLLS;
    for (let count = 0; count < worsening && odds >= roll; count++) odds *= this.chance;
    return odds >= roll;
  }

  /** Whether the cell's island, or the sea, would fall apart without it. */
  private isBottleneck(cell: number): boolean {
    const { owner, seen, queue } = this;
    const { sides } = this.problem.grid;
    const cellOwner = owner[cell];
    const wanted = ++this.stamp;
    const reached = ++this.stamp;
    // Neighbours that are joined round a corner count as one, and mostly that leaves no need for a flood.
    let parts = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = sides[4 * cell + direction];
      if (next < 0 || owner[next] !== cellOwner) continue;
      const turned = (direction + 1) & 3;
      const beside = sides[4 * cell + turned];
      if (beside >= 0 && owner[beside] === cellOwner && owner[sides[4 * next + turned]] === cellOwner) continue;
      parts++;
      seen[next] = wanted;
      queue[0] = next;
    }
    if (parts < 2) return false;
    seen[cell] = seen[queue[0]] = reached;
    let tail = 1;
    for (let head = 0; head < tail && parts > 1; head++) {
      for (let side = 4 * queue[head], end = side + 4; side < end; side++) {
        const next = sides[side];
        if (next < 0 || owner[next] !== cellOwner || seen[next] === reached) continue;
        if (seen[next] === wanted) parts--;
        seen[next] = reached;
        queue[tail++] = next;
      }
    }
    this.effort += tail;
    return parts > 1;
  }
}
