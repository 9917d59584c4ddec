import { IntegerStack } from '../base/integer-stack.ts';
import { listOf } from '../base/lists.ts';
import { type Literal, not } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Propagator, Reason, Trail } from './trail.ts';

/** An edge of a graph, which is there if its literal holds. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly literal: Literal;
  /** How much higher `to` lies than `from`. If it has one, the edge may close cycles that end at the height where they began. */
  readonly rise?: number;
}

/**
 * The true edges close no cycle, but for those whose rises cancel. An edge whose ends are already joined is made false, and
 * the way between them is why. Either all edges have a rise, or none.
 */
export class Forest implements Propagator {
  private readonly trail: Trail;
  private readonly reason: Reason;
  private readonly edges: readonly Edge[];
  /** By node: the edges that end there. */
  private readonly incident: number[][];
  private readonly index: LiteralIndex;
  /** A union-find without path compression, so that a union can be undone. */
  private readonly parent: Int32Array;
  private readonly size: Int32Array;
  /** By node: its height, which counts only against others in its tree. */
  private readonly height: Float64Array;
  /** By node: the next in a ring of all the nodes of its tree. */
  private readonly next: Int32Array;
  /** For each union in force: its position on the trail, and the root that was hung below another. */
  private readonly unions = new IntegerStack();
  /** By node, for explanations: the edge by which it was reached, and the search that did. */
  private readonly reachedBy: Int32Array;
  private readonly seen: Float64Array;
  private readonly queue = new IntegerStack();
  private searches = 0;
  private head = 0;

  /** No edge may join a node to itself. */
  constructor(trail: Trail, nodes: number, edges: readonly Edge[]) {
    trail.allow(96 * (nodes + edges.length));
    this.trail = trail;
    this.reason = trail.addPropagator(this);
    this.edges = edges;
    this.parent = new Int32Array(listOf(nodes, (node) => node));
    this.next = this.parent.slice();
    this.size = new Int32Array(nodes).fill(1);
    this.height = new Float64Array(nodes);
    this.reachedBy = new Int32Array(nodes);
    this.seen = new Float64Array(nodes);
    this.incident = listOf(nodes, () => []);
    this.index = new LiteralIndex(trail);
    edges.forEach(({ from, to, literal }, edge) => {
      this.incident[from].push(edge);
      this.incident[to].push(edge);
      this.index.add(literal, edge);
    });
  }

  propagate(): boolean {
    const { trail, index } = this;
    while (this.head < trail.size) {
      const position = this.head++;
      for (let entry = index.first(trail.literals[position]); entry !== 0; entry = index.next(entry)) {
        if (!this.join(index.item(entry), position)) return false;
      }
    }
    return true;
  }

  backtrack(size: number): void {
    const { unions, parent } = this;
    this.head = Math.min(this.head, size);
    for (; unions.size > 0 && unions.items[unions.size - 2] >= size; unions.size -= 2) {
      const small = unions.items[unions.size - 1];
      const large = parent[small];
      this.swapRings(small, large);
      this.size[large] -= this.size[small];
      parent[small] = small;
    }
  }

  explain(_literal: Literal, closing: number, before: number, causes: IntegerStack): void {
    const { edges, queue, seen, reachedBy, trail } = this;
    const { from, to } = edges[closing];
    const root = this.rootOf(from);
    const search = ++this.searches;
    queue.size = 0;
    queue.push(from);
    seen[from] = search;
    for (let index = 0; seen[to] !== search; index++) {
      const node = queue.items[index];
      for (const edge of this.incident[node]) {
        const other = this.across(edge, node);
        if (edge === closing || seen[other] === search || !trail.heldBefore(edges[edge].literal, before)) continue;
        // An edge that is true but not yet joined may be at odds with the heights.
        if (edges[edge].rise !== undefined && !(this.fits(edge) && this.rootOf(other) === root)) continue;
        seen[other] = search;
        reachedBy[other] = edge;
        queue.push(other);
      }
    }
    trail.spend(queue.size);
    for (let node = to; node !== from; node = this.across(reachedBy[node], node))
      causes.push(edges[reachedBy[node]].literal);
  }

  private across(edge: number, node: number): number {
    const { from, to } = this.edges[edge];
    return from === node ? to : from;
  }

  private fits(edge: number): boolean {
    const { from, to, rise } = this.edges[edge];
    return this.height[to] - this.height[from] === rise;
  }

  /** Moves a tree up or down as a whole. */
  private lift(root: number, amount: number): void {
    let node = root;
    do {
      this.height[node] += amount;
      node = this.next[node];
    } while (node !== root);
  }

  private rootOf(node: number): number {
    let root = node;
    while (this.parent[root] !== root) root = this.parent[root];
    return root;
  }

  /** Joins two rings into one, or parts them again. */
  private swapRings(one: number, other: number): void {
    const after = this.next[one];
    this.next[one] = this.next[other];
    this.next[other] = after;
  }

  private join(edge: number, position: number): boolean {
    const { trail, edges, size } = this;
    const { from, to, rise } = edges[edge];
    const one = this.rootOf(from);
    const other = this.rootOf(to);
    if (one === other) return this.fits(edge) || trail.imply(not(edges[edge].literal), this.reason, edge);
    const small = size[one] < size[other] ? one : other;
    const large = small === one ? other : one;
    if (rise !== undefined) {
      const excess = this.height[to] - this.height[from] - rise;
      this.lift(small, small === one ? excess : -excess);
    }
    let node = small;
    do {
      for (const rival of this.incident[node]) {
        const { literal } = edges[rival];
        if (trail.value[literal] === 0 && this.rootOf(this.across(rival, node)) === large && !this.fits(rival))
          trail.imply(not(literal), this.reason, rival);
      }
      node = this.next[node];
    } while (node !== small);
    trail.spend(size[small]);
    this.parent[small] = large;
    size[large] += size[small];
    this.swapRings(small, large);
    this.unions.push(position);
    this.unions.push(small);
    return true;
  }
}
