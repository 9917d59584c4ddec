import type { Grid } from '../base/grid.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { type Literal, not } from './literal.ts';
import type { Propagator, Trail } from './trail.ts';
import { Wakeups } from './wakeups.ts';

/** If `when` holds, just `count` true cells are joined to the root through true cells. The root's own literal plays no part. */
export interface GroupCount {
  readonly literals: readonly Literal[];
  readonly root: number;
  readonly count: number;
  readonly when: Literal;
  readonly owner?: unknown;
}

const NOWHERE = -1;
/** A cipher's letter may be any of a hundred counts, and looking for room for each would take most of the time. */
const LARGEST_MEASURED_IN_DOUBT = 12;

/** Holds the group round each of some cells to its size. A count is looked at again only when a cell that it saw open is set. */
export class GroupCounts implements Propagator {
  owner: unknown;
  private readonly trail: Trail;
  private readonly sides: Int32Array;
  private readonly counts: GroupCount[] = [];
  private readonly wakeups: Wakeups;
  /** Of the count being looked at: its true cells so far, and the open cells beside them. */
  private readonly members = new IntegerStack();
  private readonly exits = new IntegerStack();
  /** The cells that the last search from an exit, or of the room, has reached. */
  private readonly reached = new IntegerStack();
  private readonly causes = new IntegerStack();
  /** By cell: the last look that found it in or beside the group, and the last search that reached it. */
  private readonly inGroup: Float64Array;
  private readonly seen: Float64Array;
  private looks = 0;
  private searches = 0;

  constructor(trail: Trail, grid: Grid) {
    trail.allow(16 * grid.size);
    trail.addPropagator(this);
    this.trail = trail;
    this.sides = grid.sides;
    this.wakeups = new Wakeups(trail);
    this.inGroup = new Float64Array(grid.size);
    this.seen = new Float64Array(grid.size);
  }

  /** Only while no decision is in force. */
  add(count: GroupCount): void {
    this.counts.push(count);
    this.wakeups.add();
  }

  propagate(): boolean {
    const { trail, wakeups } = this;
    const { size } = trail;
    while (trail.size === size) {
      const index = wakeups.next();
      if (index === undefined) break;
      this.owner = this.counts[index].owner;
      if (!this.look(this.counts[index])) return false;
    }
    return true;
  }

  backtrack(size: number): void {
    this.wakeups.backtrack(size);
  }

  private look(wanted: GroupCount): boolean {
    const { trail, members, exits, causes } = this;
    const { literals, count, when } = wanted;
    if (trail.value[when] < 0) return true;
    if (trail.value[when] === 0) this.wakeups.watch(when);
    this.findGroup(wanted);
    const lacking = count - members.size;
    if (lacking < 0) {
      causes.size = 0;
      for (let index = 0; index <= count; index++) causes.push(literals[members.items[index]]);
      return trail.imply(not(when), trail.because(causes));
    }
    if (trail.value[when] === 0 && count > LARGEST_MEASURED_IN_DOUBT && exits.size > 0) return true;
    if (exits.size < lacking && this.measureRoom(wanted, NOWHERE) < count)
      return trail.imply(not(when), trail.because(causes));
    if (trail.value[when] === 0) return true;
    const { size } = trail;
    for (let index = 0; index < exits.size; index++) this.shutIfTooLarge(wanted, exits.items[index], lacking);
    // Where there are more exits than cells are lacking, any one can be spared.
    if (trail.size > size || exits.size > lacking) return true;
    for (let index = 0; index < exits.size; index++) {
      if (this.measureRoom(wanted, exits.items[index]) >= count) continue;
      causes.push(when);
      if (!trail.imply(literals[exits.items[index]], trail.because(causes))) return false;
    }
    return true;
  }

  /** Each member comes after the one that joins it to the root. It stops once there are too many. */
  private findGroup({ literals, root, count }: GroupCount): void {
    const { members, exits, inGroup, sides } = this;
    const { value } = this.trail;
    const look = ++this.looks;
    members.size = exits.size = 0;
    inGroup[root] = look;
    for (let index = -1; index < members.size && members.size <= count; index++) {
      const cell = index < 0 ? root : members.items[index];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || inGroup[next] === look) continue;
        inGroup[next] = look;
        if (value[literals[next]] > 0) members.push(next);
        else if (value[literals[next]] === 0) {
          exits.push(next);
          this.wakeups.watch(literals[next]);
        }
      }
    }
    this.trail.spend(1 + members.size);
  }

  /** Shuts an exit if it would bring, with the true cells behind it, more than are lacking. */
  private shutIfTooLarge({ literals, when }: GroupCount, exit: number, lacking: number): void {
    const { trail, reached, members, causes, inGroup, seen, sides } = this;
    const search = ++this.searches;
    reached.size = 0;
    reached.push(exit);
    for (let index = 0; index < reached.size && reached.size <= lacking; index++) {
      const cell = reached.items[index];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || inGroup[next] === this.looks || seen[next] === search) continue;
        seen[next] = search;
        if (trail.value[literals[next]] > 0) reached.push(next);
        else if (trail.value[literals[next]] === 0) this.wakeups.watch(literals[next]);
      }
    }
    trail.spend(reached.size);
    if (reached.size <= lacking || trail.value[literals[exit]] !== 0) return;
    causes.size = 0;
    causes.push(when);
    for (let index = 0; index < members.size; index++) causes.push(literals[members.items[index]]);
    for (let index = 1; index <= lacking; index++) causes.push(literals[reached.items[index]]);
    trail.imply(not(literals[exit]), trail.because(causes));
  }

  /**
   * Counts the cells that the group could still take without passing `avoided`, until they are enough. If they
   * are too few, `causes` has the false cells round them.
   */
  private measureRoom({ literals, root, count }: GroupCount, avoided: number): number {
    const { reached, causes, seen, sides } = this;
    const { value } = this.trail;
    const search = ++this.searches;
    reached.size = causes.size = 0;
    seen[root] = search;
    for (let index = -1; index < reached.size && reached.size < count; index++) {
      const cell = index < 0 ? root : reached.items[index];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || next === avoided || seen[next] === search) continue;
        seen[next] = search;
        if (value[literals[next]] < 0) causes.push(not(literals[next]));
        else reached.push(next);
        if (value[literals[next]] === 0) this.wakeups.watch(literals[next]);
      }
    }
    this.trail.spend(reached.size);
    return reached.size;
  }
}
