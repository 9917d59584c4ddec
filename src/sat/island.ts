import { IntegerStack } from '../base/integer-stack.ts';
import { FALSE, type Literal, not } from './literal.ts';
import type { Reason, Trail } from './trail.ts';

const FAR = 0x3fffffff;
// What a deduction rests on. Its `reasonData` is four times the trail position at which it was made, plus this.
const OUT_OF_REACH = 0;
const NEEDED = 1;

/** Working space that all islands share, with room for the largest. */
export class Scratch {
  readonly cost: Int32Array;
  readonly backCost: Int32Array;
  readonly queue: Int32Array;
  readonly later: Int32Array;
  readonly low: Int32Array;
  readonly visited: Int32Array;
  readonly causes = new IntegerStack();

  constructor(nodes: number) {
    this.cost = new Int32Array(nodes);
    this.backCost = new Int32Array(nodes);
    this.queue = new Int32Array(nodes);
    this.later = new Int32Array(nodes);
    this.low = new Int32Array(nodes);
    this.visited = new Int32Array(nodes);
  }
}

/**
 * A connected set of nodes that may have a fixed size. Node i is a member when the literal `first + 2 * i` holds.
 * Distances are measured from the root, which is the member that has been one the longest.
 */
export class Island {
  readonly first: Literal;
  readonly nodes: number;
  /** At `4 * node + direction`, the next node, or a negative number. */
  private readonly sides: Int32Array;
  private root = 0;
  private readonly least: number;
  private readonly most: number;
  private readonly trail: Trail;
  private readonly scratch: Scratch;

  constructor(trail: Trail, scratch: Scratch, first: Literal, sides: Int32Array, size: number | undefined) {
    this.trail = trail;
    this.scratch = scratch;
    this.first = first;
    this.sides = sides;
    this.nodes = sides.length / 4;
    this.least = size ?? 1;
    this.most = size ?? FAR - 1;
  }

  /** Drops the nodes that are out of reach, or else takes those that it cannot do without. Returns false on a conflict. */
  propagate(reason: Reason): boolean {
    const { trail, first, nodes } = this;
    const { value, size, position } = trail;
    let members = 0;
    for (let node = 0, earliest = size; node < nodes; node++) {
      if (value[first + 2 * node] <= 0) continue;
      members++;
      if (position[(first >> 1) + node] > earliest) continue;
      earliest = position[(first >> 1) + node];
      this.root = node;
    }
    trail.spend(nodes);
    if (members === 0) return true;
    if (members > this.most) {
      this.scratch.causes.size = 0;
      this.addMembers(size, this.scratch.causes);
      return trail.imply(FALSE, trail.because(this.scratch.causes));
    }
    const spare = this.most - members;
    const { cost } = this.scratch;
    this.measure(size, size, spare);
    for (let node = 0; node < nodes; node++) {
      if (cost[node] <= spare || value[first + 2 * node] <= 0) continue;
      return trail.imply(not(first + 2 * node), reason, 4 * size + OUT_OF_REACH);
    }
    for (let node = 0; node < nodes; node++) {
      if (cost[node] > spare && value[first + 2 * node] === 0) {
        trail.imply(not(first + 2 * node), reason, 4 * size + OUT_OF_REACH);
      }
    }
    return spare === 0 || this.takeBottlenecks(reason);
  }

  explain(literal: Literal, reasonData: number, causes: IntegerStack): void {
    const node = (literal - this.first) >> 1;
    this.trail.spend(this.nodes);
    causes.push(this.first + 2 * this.root);
    if ((reasonData & 3) === OUT_OF_REACH) this.explainOutOfReach(node, reasonData >> 2, causes);
    else this.explainNeeded(node, reasonData >> 2, causes);
  }

  /**
   * Finds the fewest new nodes that lead to each node, as far as `spare`. Nodes that were members before the first
   * position cost nothing; those that were false before the second get a cost but lead nowhere.
   */
  private measure(membersBefore: number, falseBefore: number, spare: number): void {
    const { sides, first, nodes } = this;
    const { value, position } = this.trail;
    const { cost, queue, later } = this.scratch;
    const variable = first >> 1;
    cost.fill(FAR, 0, nodes);
    cost[this.root] = 0;
    queue[0] = this.root;
    for (let distance = 0, head = 0, tail = 1; head < tail; distance++) {
      let waiting = 0;
      for (; head < tail; head++) {
        for (let side = 4 * queue[head], end = side + 4; side < end; side++) {
          const next = sides[side];
          if (next < 0 || cost[next] !== FAR) continue;
          const state = value[first + 2 * next];
          if (state > 0 && position[variable + next] < membersBefore) {
            cost[next] = distance;
            queue[tail++] = next;
          } else if (distance < spare) {
            cost[next] = distance + 1;
            if (state >= 0 || position[variable + next] >= falseBefore) later[waiting++] = next;
          }
        }
      }
      for (let index = 0; index < waiting; index++) queue[tail++] = later[index];
    }
  }

  /** A depth-first search for the nodes whose loss would cut off a member, or leave too few nodes. */
  private takeBottlenecks(reason: Reason): boolean {
    const { trail, sides, first, nodes, least } = this;
    const { value, size } = trail;
    const { cost: order, backCost: lost, queue: path, later: nextSide, low, visited } = this.scratch;
    order.fill(0, 0, nodes);
    let count = 1;
    let lastMember = 0;
    order[this.root] = low[this.root] = 1;
    path[0] = this.root;
    nextSide[0] = 4 * this.root;
    for (let depth = 0; ; ) {
      const node = path[depth];
      if (nextSide[depth] < 4 * node + 4) {
        const next = sides[nextSide[depth]++];
        if (next < 0 || value[first + 2 * next] < 0) continue;
        if (order[next] > 0) {
          if (order[next] < low[node]) low[node] = order[next];
          continue;
        }
        visited[count] = next;
        order[next] = low[next] = ++count;
        lost[next] = 0;
        if (value[first + 2 * next] > 0) lastMember = count;
        path[++depth] = next;
        nextSide[depth] = 4 * next;
        continue;
      }
      if (depth === 0) break;
      const parent = path[--depth];
      if (low[node] < low[parent]) low[parent] = low[node];
      if (low[node] >= order[parent]) lost[parent] += lastMember >= order[node] ? nodes : count - order[node] + 1;
    }
    let shared: Reason | undefined;
    if (count <= least) {
      // With no room to spare, the rim explains everything at once.
      const { causes } = this.scratch;
      causes.size = 0;
      causes.push(first + 2 * this.root);
      this.addRim(this.root, -1, size, causes);
      shared = trail.because(causes);
      if (count < least) return trail.imply(FALSE, shared);
    }
    for (let index = 1; index < count; index++) {
      const node = visited[index];
      if (count - lost[node] <= least) trail.imply(first + 2 * node, shared ?? reason, 4 * size + NEEDED);
    }
    return true;
  }

  private addMembers(before: number, causes: IntegerStack): number {
    const start = causes.size;
    for (let literal = this.first; literal < this.first + 2 * this.nodes; literal += 2) {
      if (this.trail.heldBefore(literal, before)) causes.push(literal);
    }
    return causes.size - start;
  }

  /** The members that use up the size, and only those false nodes that stand in the way of a short enough path. */
  private explainOutOfReach(target: number, before: number, causes: IntegerStack): void {
    const { sides, first, nodes, trail } = this;
    const { cost, backCost, queue, later } = this.scratch;
    const start = causes.size;
    let spare = this.most - this.addMembers(before, causes);
    let membersBefore = before;
    // The node may be too far whatever the other members are, which makes for a more general lesson.
    this.measure(0, before, this.most - 1);
    if (cost[target] === FAR) {
      causes.size = start;
      spare = this.most - 1;
      membersBefore = 0;
    } else this.measure(before, before, spare);
    // Search back from the target; `backCost` counts the new nodes after each one.
    backCost.fill(FAR, 0, nodes);
    backCost[target] = 0;
    queue[0] = target;
    let distance = trail.heldBefore(first + 2 * target, membersBefore) ? 0 : 1;
    for (let head = 0, tail = 1; head < tail && distance <= spare; distance++) {
      let waiting = 0;
      for (; head < tail; head++) {
        for (let side = 4 * queue[head], end = side + 4; side < end; side++) {
          const next = sides[side];
          if (next < 0 || backCost[next] !== FAR) continue;
          backCost[next] = distance;
          const literal = first + 2 * next;
          if (trail.heldBefore(literal, membersBefore)) queue[tail++] = next;
          else if (cost[next] + distance <= spare && trail.heldBefore(not(literal), before)) causes.push(not(literal));
          else later[waiting++] = next;
        }
      }
      for (let index = 0; index < waiting; index++) queue[tail++] = later[index];
    }
  }

  /** Without the node, the root's room is too small, or a member lies outside it. */
  private explainNeeded(node: number, before: number, causes: IntegerStack): void {
    const { first, trail } = this;
    const start = causes.size;
    if (this.addRim(this.root, node, before, causes) < this.least) return;
    const { cost: seen } = this.scratch;
    let member = 0;
    while (seen[member] || !trail.heldBefore(first + 2 * member, before)) member++;
    const middle = causes.size;
    this.addRim(member, node, before, causes);
    if (causes.size - middle < middle - start) {
      causes.items.copyWithin(start, middle, causes.size);
      causes.size -= middle - start;
    } else causes.size = middle;
    causes.push(first + 2 * member);
  }

  /** Adds the false nodes round the room of `start`, not passing `avoided`. Returns the room's size. */
  private addRim(start: number, avoided: number, before: number, causes: IntegerStack): number {
    const { sides, first, trail } = this;
    const { cost: seen, queue } = this.scratch;
    seen.fill(0, 0, this.nodes);
    seen[start] = 1;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      for (let side = 4 * queue[head], end = side + 4; side < end; side++) {
        const next = sides[side];
        if (next < 0 || next === avoided || seen[next]) continue;
        seen[next] = 1;
        const outside = not(first + 2 * next);
        if (!trail.heldBefore(outside, before)) queue[tail++] = next;
        else if (trail.level[outside >> 1] > 0) causes.push(outside);
      }
    }
    return tail;
  }
}
