import { LAND, OPEN, SEA, type SeaProblem } from './problem.ts';

const NOBODY = -1;

/**
 * A lower bound on the cells that a connected sea must still take from a component, which is an area that has no sea.
 *
 * The sea must cut every chain of cells from seed to seed, and every area round a seed that is too large for it. A tree
 * that reaches such a target makes a step into each layer of cells round it. So the layers are counted, and the steps into
 * them are marked as paid, to be free for the next target. This is Wong's dual ascent for Steiner trees.
 */
export class SeaBound {
  effort = 0;
  /** After `holds`: an open cell beside the sea that leads to the farthest target, or any of a target if there is no sea. */
  branchCell = NOBODY;
  private readonly problem: SeaProblem;
  private readonly state: Int8Array;
  /** By cell: a bit for each direction in which a step into it is paid. */
  private readonly paid: Uint8Array;
  /** By cell: the unpaid steps from the sea, or `far` if they are too many. */
  private readonly distance: Int32Array;
  private readonly layer: Int32Array;
  private readonly queue: Int32Array;
  private readonly later: Int32Array;
  /** By cell: the seed whose flood has taken it, and the cell that the flood came from. */
  private readonly owner: Int32Array;
  private readonly parent: Int32Array;
  /** By seed's cell. */
  private readonly taken: Int32Array;
  /** A queue of cells for each distance, as linked lists. */
  private readonly firstWaiting: Int32Array;
  private readonly lastWaiting: Int32Array;
  private readonly nextWaiting: Int32Array;
  private component: Int32Array;
  private far = 0;

  constructor(problem: SeaProblem, state: Int8Array) {
    const { size } = problem.grid;
    this.problem = problem;
    this.state = state;
    this.paid = new Uint8Array(size);
    this.distance = new Int32Array(size);
    this.layer = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.later = new Int32Array(4 * size);
    this.owner = new Int32Array(size);
    this.parent = new Int32Array(size);
    this.taken = new Int32Array(size);
    this.firstWaiting = new Int32Array(size + 2);
    this.lastWaiting = new Int32Array(size + 2);
    this.nextWaiting = new Int32Array(size);
    this.component = new Int32Array(0);
  }

  /** Whether so many cells of the component may be enough. If so, `isBeyond` says which of them cannot be among those. */
  holds(component: Int32Array, cells: number): boolean {
    this.component = component;
    this.branchCell = NOBODY;
    for (let index = 0; index < component.length; index++) this.paid[component[index]] = 0;
    for (let spare = cells; ; ) {
      this.measure(spare);
      const targets = this.findTarget();
      if (targets === 0) return true;
      spare -= this.payFor(targets, spare);
      if (spare < 0) return false;
    }
  }

  isBeyond(cell: number): boolean {
    return this.distance[cell] === this.far;
  }

  /** Before there is any sea: an open cell of a small target, or a negative number if some target has none. */
  start(component: Int32Array): number {
    const { state } = this;
    this.component = component;
    this.far = 2;
    for (const cell of component) this.distance[cell] = state[cell] === LAND ? 2 : 1;
    return this.queue.subarray(0, this.findTarget()).find((cell) => state[cell] === OPEN) ?? NOBODY;
  }

  private measure(spare: number): void {
    const { component, state, paid, distance, queue, later } = this;
    const { sides } = this.problem.grid;
    const far = spare + 1;
    this.far = far;
    this.effort += component.length;
    let tail = 0;
    let waiting = 0;
    for (let index = 0; index < component.length; index++) {
      const cell = component[index];
      distance[cell] = far;
      if (state[cell] !== OPEN) continue;
      let frontier = 0;
      for (let direction = 0; direction < 4; direction++) {
        const next = sides[4 * cell + direction];
        if (next >= 0 && state[next] === SEA) frontier |= 1 << (direction ^ 2);
      }
      if (frontier & paid[cell]) {
        distance[cell] = 0;
        queue[tail++] = cell;
      } else if (frontier) later[waiting++] = cell;
    }
    for (let steps = 0, head = 0; ; ) {
      for (; head < tail; head++) {
        for (let direction = 0; direction < 4; direction++) {
          const next = sides[4 * queue[head] + direction];
          if (next < 0 || state[next] !== OPEN || distance[next] !== far) continue;
          if (paid[next] & (1 << direction)) {
            distance[next] = steps;
            queue[tail++] = next;
          } else later[waiting++] = next;
        }
      }
      if (++steps === far || waiting === 0) return;
      for (let index = 0; index < waiting; index++) {
        if (distance[later[index]] !== far) continue;
        distance[later[index]] = steps;
        queue[tail++] = later[index];
      }
      waiting = 0;
    }
  }

  /**
   * Floods from all seeds, farthest cells first, until two floods meet or one is too large. Puts that target in the queue,
   * and returns its number of cells, which is 0 if every target can be reached for nothing.
   */
  private findTarget(): number {
    const { component, state, distance, owner, parent, taken, queue, firstWaiting, nextWaiting, far } = this;
    const { sizeAt, grid } = this.problem;
    const { sides } = grid;
    firstWaiting.fill(NOBODY, 0, far + 1);
    this.effort += component.length;
    for (let index = 0; index < component.length; index++) {
      const cell = component[index];
      owner[cell] = parent[cell] = NOBODY;
      if (sizeAt[cell] === 0) continue;
      parent[cell] = cell;
      taken[cell] = 0;
      this.enqueue(cell);
    }
    for (let level = far; level > 0; ) {
      const cell = firstWaiting[level];
      if (cell === NOBODY) {
        level--;
        continue;
      }
      firstWaiting[level] = nextWaiting[cell];
      const seed = parent[cell] === cell ? cell : owner[parent[cell]];
      owner[cell] = seed;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || state[next] === SEA) continue;
        if (parent[next] === NOBODY) {
          parent[next] = cell;
          this.enqueue(next);
          if (distance[next] > level) level = distance[next];
        } else if (owner[next] !== NOBODY && owner[next] !== seed) return this.addChain(next, this.addChain(cell, 0));
      }
      if (++taken[seed] <= sizeAt[seed]) continue;
      let count = 0;
      for (let index = 0; index < component.length; index++)
        if (owner[component[index]] === seed) queue[count++] = component[index];
      return count;
    }
    return 0;
  }

  private enqueue(cell: number): void {
    const level = this.distance[cell];
    if (this.firstWaiting[level] === NOBODY) this.firstWaiting[level] = cell;
    else this.nextWaiting[this.lastWaiting[level]] = cell;
    this.lastWaiting[level] = cell;
    this.nextWaiting[cell] = NOBODY;
  }

  /** Adds the way back to the seed to a queue of this size, and returns the new size. */
  private addChain(end: number, size: number): number {
    let tail = size;
    for (let cell = end; this.parent[cell] !== cell; cell = this.parent[cell]) this.queue[tail++] = cell;
    this.queue[tail++] = this.owner[end];
    return tail;
  }

  /** Pays for the layers between the target in the queue and the sea. Returns their number, or any above `spare`. */
  private payFor(targets: number, spare: number): number {
    const { component, state, paid, layer, queue } = this;
    const { sides } = this.problem.grid;
    this.effort += component.length;
    for (let index = 0; index < component.length; index++) layer[component[index]] = NOBODY;
    let tail = 0;
    for (let index = 0; index < targets; index++) {
      if (state[queue[index]] !== OPEN) continue;
      layer[queue[index]] = 0;
      queue[tail++] = queue[index];
    }
    for (let layers = 0, start = 0; layers <= spare && start < tail; layers++) {
      // A layer takes in all that leads to it for nothing.
      for (let head = start; head < tail; head++) {
        const cell = queue[head];
        for (let direction = 0; direction < 4; direction++) {
          if ((paid[cell] & (1 << direction)) === 0) continue;
          const from = sides[4 * cell + (direction ^ 2)];
          if (state[from] === SEA) return layers;
          if (layer[from] !== NOBODY) continue;
          layer[from] = layers;
          queue[tail++] = from;
        }
      }
      let frontier = NOBODY;
      for (const end = tail; start < end; start++) {
        const cell = queue[start];
        for (let direction = 0; direction < 4; direction++) {
          const from = sides[4 * cell + (direction ^ 2)];
          if (from < 0 || state[from] === LAND) continue;
          if (state[from] === SEA) frontier = cell;
          else if (layer[from] === NOBODY) {
            layer[from] = layers + 1;
            queue[tail++] = from;
          } else if (layer[from] <= layers) continue;
          paid[cell] |= 1 << direction;
        }
      }
      if (frontier === NOBODY) continue;
      if (this.branchCell === NOBODY) this.branchCell = frontier;
      return layers + 1;
    }
    return spare + 1;
  }
}
