import { IntegerStack } from '../../base/integer-stack.ts';
import { SeaBound } from './bound.ts';
import { LAND, OPEN, SEA, type SeaProblem, type SeaSearch } from './problem.ts';

const DEAD_END = -1;
const COMPLETE = -2;

/**
 * Lists every sea that fits a problem, depth first, growing it a cell at a time. The sea so far parts the board into components,
 * and the seeds of a component say exactly how much more it must take from that one.
 */
export class SeaEnumerator implements SeaSearch {
  /** Every sea has been returned. */
  isDone = false;
  private readonly problem: SeaProblem;
  private readonly state: Int8Array;
  private readonly bound: SeaBound;
  /** The cells that have been set, in order. Each that is sea is a choice, whose other branch is still to come. */
  private readonly changes = new IntegerStack();
  private readonly seen: Uint8Array;
  private readonly flooded: Int32Array;
  private seaCells = 0;
  private visits = 0;

  constructor(problem: SeaProblem) {
    this.problem = problem;
    // The sea must stay connected, so it starts from only one of the cells that are known to be in it.
    this.state = problem.known.map((known) => (known === LAND ? LAND : OPEN));
    const root = problem.known.indexOf(SEA);
    if (root >= 0) {
      this.state[root] = SEA;
      this.seaCells = 1;
    }
    this.bound = new SeaBound(problem, this.state);
    this.seen = new Uint8Array(problem.grid.size);
    this.flooded = new Int32Array(problem.grid.size);
  }

  get effort(): number {
    return this.visits + this.bound.effort;
  }

  advance(): number[] | undefined {
    const { problem, state } = this;
    const cell = this.propagate();
    const sea = cell === COMPLETE ? problem.grid.cells().filter((place) => state[place] === SEA) : undefined;
    if (cell < 0) this.backtrack();
    else {
      this.changes.push(cell);
      state[cell] = SEA;
      this.seaCells++;
      if (problem.poolsClosedBy(cell, state) > 0) this.backtrack();
    }
    return sea;
  }

  /** Makes land of the last cell that was chosen to be sea. */
  private backtrack(): void {
    const { changes, state } = this;
    while (changes.size > 0) {
      const cell = changes.pop();
      const wasChosen = state[cell] === SEA;
      state[cell] = OPEN;
      if (!wasChosen) continue;
      this.seaCells--;
      if (this.makeLand(cell)) return;
    }
    this.isDone = true;
  }

  private makeLand(cell: number): boolean {
    if (this.problem.known[cell] === SEA) return false;
    this.changes.push(cell);
    this.state[cell] = LAND;
    return true;
  }

  /** Makes land of what the sea cannot afford to reach. Returns the cell to try next, `DEAD_END` or `COMPLETE`. */
  private propagate(): number {
    const { state, seen, bound } = this;
    const { sizeAt, known } = this.problem;
    let choice = COMPLETE;
    let mostSeeds = -1;
    seen.fill(0);
    this.visits += state.length;
    for (let first = 0; first < state.length; first++) {
      if (seen[first] || state[first] === SEA) continue;
      const component = this.flood(first);
      let seeds = 0;
      let excess = component.length;
      let isOwed = false;
      for (let index = 0; index < component.length; index++) {
        if (sizeAt[component[index]] > 0) seeds++;
        excess -= sizeAt[component[index]];
        isOwed ||= known[component[index]] === SEA;
      }
      if (excess === 0 && seeds === 1 && !isOwed) continue;
      if (excess <= 0) return DEAD_END;
      if (this.seaCells === 0) return bound.start(component);
      if (!bound.holds(component, excess)) return DEAD_END;
      for (let index = 0; index < component.length; index++) {
        const cell = component[index];
        if (state[cell] === OPEN && bound.isBeyond(cell) && !this.makeLand(cell)) return DEAD_END;
        if (state[cell] === LAND && seeds === 0) return DEAD_END;
      }
      // Parting the seeds is the hard part, after which there are many ways to trim an island.
      if (seeds <= mostSeeds) continue;
      mostSeeds = seeds;
      choice = seeds > 0 ? bound.branchCell : this.frontierOf(component);
    }
    return choice;
  }

  private flood(first: number): Int32Array {
    const { state, seen, flooded } = this;
    const { sides } = this.problem.grid;
    seen[first] = 1;
    flooded[0] = first;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      for (let side = 4 * flooded[head], end = side + 4; side < end; side++) {
        const next = sides[side];
        if (next < 0 || seen[next] || state[next] === SEA) continue;
        seen[next] = 1;
        flooded[tail++] = next;
      }
    }
    return flooded.subarray(0, tail);
  }

  private frontierOf(component: Int32Array): number {
    const { problem, state } = this;
    return component.find((cell) => problem.grid.around(cell).some((next) => state[next] === SEA)) ?? DEAD_END;
  }
}
