import { enlarged } from '../base/budget.ts';
import type { IntegerStack } from '../base/integer-stack.ts';
import { zeros } from '../base/slab.ts';
import { FALSE, type Literal } from './literal.ts';
import type { Tables } from './tables.ts';
import { BY_PAIR, byLiteral, KIND_BITS, type Trail } from './trail.ts';

/** A clause in an arena is its length, its score, then its literals. */
export const HEADER = 2;
/** The score of a clause that is never dropped. A learnt one has twice its glue, plus one if lately used. */
export const PERMANENT = 0;
/** The score of one that takes part only while the solver is woken. */
export const DORMANT = -2;
/** A clause of no more literals than this is listed under each of them, since that is quicker than moving watches. */
const SHORT = 3;
// The list of a literal: where its short clauses begin, where its watches begin, where those end, and its limit.
const START = 0;
const WATCHES = 1;
const END = 2;
const LIMIT = 3;
const LIST = 4;
const NOTHING = new Int32Array(0);

/** Adds the true literals that made a clause imply this one. */
export function expand({ items }: IntegerStack, literal: Literal, clause: number, causes: IntegerStack): void {
  const end = clause + HEADER + items[clause];
  causes.reserve(items[clause]);
  for (let index = clause + HEADER; index < end; index++) {
    if (items[index] !== literal) causes.items[causes.size++] = items[index] ^ 1;
  }
}

/** Spares a learnt clause at the next reduction. */
export function markUsed({ items }: IntegerStack, clause: number): void {
  if (items[clause + 1] > PERMANENT) items[clause + 1] |= 1;
}

/** Unit propagation with two watched literals each, over either the dormant clauses of an arena or all the others. */
export class Watches {
  /** The trail has been propagated up to here. */
  head = 0;
  private readonly trail: Trail;
  private readonly arena: IntegerStack;
  /** They are propagated in step with the clauses that are not dormant. */
  private readonly tables: Tables | undefined;
  /** Clauses from here on have no watches yet: watching them in bulk makes an encoding cheap to build. */
  private unwatched = 0;
  /**
   * The lists, as pairs. A short clause is its two other literals. A watch is a clause and a blocker: another of its
   * literals, which may well be true.
   */
  private watches = NOTHING;
  private watchesUsed = 0;
  /** By literal: where its list is in `watches`. */
  private lists = NOTHING;

  constructor(trail: Trail, arena: IntegerStack, tables?: Tables) {
    this.trail = trail;
    this.arena = arena;
    this.tables = tables;
  }

  /** Watches what was added since the last time. */
  prepare(): void {
    if (this.lists.length < 2 * LIST * this.trail.variables || this.unwatched === 0) this.rebuild();
    else this.watchNew();
  }

  /** Sets every literal that a clause forces, reading the trail no further than a position. Returns false on a conflict. */
  propagate(last: number): boolean {
    const { trail, lists, tables } = this;
    const { value, literals } = trail;
    const arena = this.arena.items;
    let { watches } = this;
    while (this.head < trail.size && this.head <= last) {
      const falsified = literals[this.head++] ^ 1;
      if (tables && !tables.follow(falsified)) return false;
      const list = LIST * falsified;
      let kept = lists[list + WATCHES];
      for (let index = lists[list + START]; index < kept; index += 2) {
        const one = watches[index];
        const other = watches[index + 1];
        if (value[one] + value[other] < 0 && !this.force(falsified, one, other)) return false;
      }
      const end = lists[list + END];
      for (let index = kept; index < end; ) {
        const clause = watches[index++];
        let other = watches[index++];
        let state = value[other];
        if (state <= 0) {
          const first = clause + HEADER;
          other = arena[first] ^ arena[first + 1] ^ falsified;
          state = value[other];
          if (state <= 0) {
            const stop = first + arena[clause];
            let place = first + 2;
            while (place < stop && value[arena[place]] < 0) place++;
            if (place < stop) {
              const replacement = arena[place];
              arena[first] = other;
              arena[first + 1] = replacement;
              arena[place] = falsified;
              this.watch(replacement, clause, other);
              watches = this.watches;
              continue;
            }
          }
        }
        watches[kept++] = clause;
        watches[kept++] = other;
        if (state === 0) trail.assign(other, clause << KIND_BITS);
        else if (state < 0) {
          while (index < end) watches[kept++] = watches[index++];
          lists[list + END] = kept;
          return this.fail(clause, other);
        }
      }
      lists[list + END] = kept;
    }
    return true;
  }

  /** Lays the lists out afresh, each with a little room to grow. */
  rebuild(): void {
    const { items, size } = this.arena;
    const { allow, variables } = this.trail;
    if (this.lists.length < 2 * LIST * variables) {
      allow(8 * LIST * variables);
      this.lists = zeros(Int32Array, 2 * LIST * variables);
    } else this.lists.fill(0);
    const { lists } = this;
    for (let clause = 0; clause < size; clause += HEADER + items[clause]) {
      if (!this.isOwn(items[clause + 1])) continue;
      const part = items[clause] <= SHORT ? START : WATCHES;
      lists[LIST * items[clause + HEADER] + part] += 2;
      lists[LIST * items[clause + HEADER + 1] + part] += 2;
      if (items[clause] === SHORT) lists[LIST * items[clause + HEADER + 2] + START] += 2;
    }
    let used = 0;
    for (let list = 0; list < lists.length; list += LIST) {
      const short = lists[list + START];
      const watched = lists[list + WATCHES];
      lists[list + START] = lists[list + WATCHES] = used;
      lists[list + END] = used + short;
      used += short + (watched === 0 ? 0 : watched + 4);
      lists[list + LIMIT] = used;
    }
    if (this.watches.length < used) this.watches = enlarged(NOTHING, used + (used >> 1), allow);
    this.watchesUsed = used;
    for (let clause = 0; clause < size; clause += HEADER + items[clause]) {
      if (!this.isOwn(items[clause + 1])) continue;
      const first = items[clause + HEADER];
      const second = items[clause + HEADER + 1];
      if (items[clause] > SHORT) {
        this.watch(first, clause, second);
        this.watch(second, clause, first);
        continue;
      }
      const third = items[clause] === SHORT ? items[clause + HEADER + 2] : FALSE;
      this.listShort(first, second, third);
      this.listShort(second, first, third);
      if (third !== FALSE) this.listShort(third, first, second);
    }
    this.unwatched = size;
  }

  /** Until the lists are next laid out, even a short clause is watched. */
  watchNew(): void {
    const { items, size } = this.arena;
    for (let clause = this.unwatched; clause < size; clause += HEADER + items[clause]) {
      if (!this.isOwn(items[clause + 1])) continue;
      this.watch(items[clause + HEADER], clause, items[clause + HEADER + 1]);
      this.watch(items[clause + HEADER + 1], clause, items[clause + HEADER]);
    }
    this.unwatched = size;
  }

  /** For a short clause of which no literal is true, and at most one is open. Returns false on a conflict. */
  private force(falsified: Literal, one: Literal, other: Literal): boolean {
    const { trail } = this;
    const last = trail.value[other] === 0 ? other : one;
    const cause = one ^ other ^ last;
    if (trail.value[last] === 0) {
      trail.assign(last, cause === FALSE ? byLiteral(falsified ^ 1) : ((falsified ^ 1) << KIND_BITS) | BY_PAIR);
      trail.reasonData[last >> 1] = cause ^ 1;
      return true;
    }
    const { conflict } = trail;
    conflict.size = 0;
    conflict.push(last ^ 1);
    conflict.push(falsified ^ 1);
    if (cause !== FALSE) conflict.push(cause ^ 1);
    return false;
  }

  private fail(clause: number, other: Literal): false {
    const { conflict } = this.trail;
    conflict.size = 0;
    conflict.push(other ^ 1);
    markUsed(this.arena, clause);
    expand(this.arena, other, clause, conflict);
    return false;
  }

  private isOwn(score: number): boolean {
    return (score === DORMANT) === (this.tables === undefined);
  }

  private listShort(literal: Literal, one: Literal, other: Literal): void {
    const end = this.lists[LIST * literal + WATCHES];
    this.watches[end] = one;
    this.watches[end + 1] = other;
    this.lists[LIST * literal + WATCHES] = end + 2;
  }

  private watch(literal: Literal, clause: number, blocker: Literal): void {
    const { lists } = this;
    const list = LIST * literal;
    if (lists[list + END] === lists[list + LIMIT]) this.relocate(list);
    const end = lists[list + END];
    this.watches[end] = clause;
    this.watches[end + 1] = blocker;
    lists[list + END] = end + 2;
  }

  /** Moves a full list to the end of the pool, with twice the room for watches. */
  private relocate(list: number): void {
    const { lists } = this;
    const start = lists[list + START];
    const length = lists[list + END] - start;
    const short = lists[list + WATCHES] - start;
    const target = this.watchesUsed;
    this.watchesUsed += 2 * length - short + 8;
    if (this.watchesUsed > this.watches.length) {
      this.watches = enlarged(this.watches, 2 * this.watchesUsed, this.trail.allow);
    }
    const { watches } = this;
    for (let index = 0; index < length; index++) watches[target + index] = watches[start + index];
    lists[list + START] = target;
    lists[list + WATCHES] = target + short;
    lists[list + END] = target + length;
    lists[list + LIMIT] = this.watchesUsed;
  }
}
