import { IntegerStack } from '../base/integer-stack.ts';
import { type Literal, not } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Propagator, Trail } from './trail.ts';

/** A small graph with a literal for each node. */
export interface Group {
  readonly literals: readonly Literal[];
  readonly neighbours: readonly (readonly number[])[];
  /** By number, from 0 to all: at least so many of the literals hold. Something else has to see to that. */
  readonly atLeast: readonly Literal[];
}

/** In each of many groups, the true nodes are connected. So none is further from another than their number allows. */
export class ConnectedGroups implements Propagator {
  private readonly trail: Trail;
  private readonly groups: readonly Group[];
  /** The groups to look at again when a literal holds. */
  private readonly index: LiteralIndex;
  private readonly pending = new IntegerStack();
  private readonly isPending: Uint8Array;
  /** By node of the group in hand: the cells on the shortest way to it, both ends included, or 0 if it was not met. */
  private readonly lengths: Int32Array;
  private readonly queue = new IntegerStack();
  private readonly causes = new IntegerStack();
  private head = 0;

  constructor(trail: Trail, groups: readonly Group[]) {
    this.trail = trail;
    this.groups = groups;
    trail.addPropagator(this);
    this.index = new LiteralIndex(trail);
    this.isPending = new Uint8Array(groups.length);
    this.lengths = new Int32Array(groups.reduce((most, { literals }) => Math.max(most, literals.length), 0));
    groups.forEach(({ literals, atLeast }, group) => {
      for (const literal of [...literals, ...literals.map(not), ...atLeast.map(not)]) this.index.add(literal, group);
    });
  }

  propagate(): boolean {
    const { trail, index, pending, isPending } = this;
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        const group = index.item(entry);
        if (!isPending[group]) pending.push(group);
        isPending[group] = 1;
      }
    }
    while (pending.size > 0) {
      const group = pending.pop();
      isPending[group] = 0;
      if (!this.narrow(this.groups[group])) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
  }

  private narrow(group: Group): boolean {
    const { literals, atLeast } = group;
    const { value } = this.trail;
    let most = 1;
    while (most < literals.length && value[atLeast[most + 1]] >= 0) most++;
    for (let node = 0; node < literals.length; node++) {
      if (value[literals[node]] <= 0) continue;
      const longest = this.flood(group, node, most);
      if (!this.cutOff(group)) return false;
      // What is left is so near to this node that it is near enough to any other.
      if (2 * longest - 1 <= most) break;
    }
    return true;
  }

  /** Finds the nodes within reach of a true one, and notes as causes what holds the search in. Returns the longest way. */
  private flood({ literals, neighbours, atLeast }: Group, start: number, most: number): number {
    const { lengths, queue, causes, trail } = this;
    trail.spend(literals.length);
    lengths.fill(0, 0, literals.length);
    queue.size = causes.size = 0;
    queue.push(start);
    causes.push(literals[start]);
    lengths[start] = 1;
    let isCutShort = false;
    for (let place = 0; place < queue.size; place++) {
      const node = queue.items[place];
      for (const next of neighbours[node]) {
        if (lengths[next] !== 0) continue;
        if (lengths[node] === most) isCutShort = true;
        else {
          lengths[next] = lengths[node] + 1;
          if (trail.value[literals[next]] >= 0) queue.push(next);
          else causes.push(not(literals[next]));
        }
      }
    }
    if (isCutShort) causes.push(not(atLeast[most + 1]));
    return lengths[queue.items[queue.size - 1]];
  }

  /** Makes the nodes false that the last flood did not meet. */
  private cutOff({ literals }: Group): boolean {
    const { trail, lengths } = this;
    let reason: number | undefined;
    for (let node = 0; node < literals.length; node++) {
      if (lengths[node] !== 0 || trail.value[literals[node]] < 0) continue;
      reason ??= trail.because(this.causes);
      if (!trail.imply(not(literals[node]), reason)) return false;
    }
    return true;
  }
}
