import { enlarged } from '../base/budget.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import { zeros } from '../base/slab.ts';
import type { Literal } from './literal.ts';
import { BY_CLAUSE, byLiteral, type Reason, type Trail } from './trail.ts';

// A clause in the arena is its length, its score, then its literals.
const HEADER = 2;
/** The score of a clause that is never dropped. A learnt one has twice its glue, plus one if lately used. */
const PERMANENT = 0;
/** Learnt clauses that span this few levels are always worth keeping. */
const KEPT_GLUE = 3;
/** Stands for the clause in the watch of a binary one, which its blocker describes in full. */
const BINARY = -1;
const NOTHING = new Int32Array(0);

/** The clauses, and unit propagation over them with two watched literals each. */
export class Clauses {
  /** The number of learnt clauses that may yet be dropped. */
  droppable = 0;
  private readonly trail: Trail;
  private readonly arena: IntegerStack;
  /** Clauses from here on have no watches yet: watching them in bulk makes an encoding cheap to build. */
  private unwatched = 0;
  /** Every watch list, as pairs of a clause and a blocker: another of its literals, which may well be true. */
  private watches = NOTHING;
  private watchesUsed = 0;
  /** At three times a literal: the start, end and limit of its list in `watches`. */
  private lists = NOTHING;
  /** The trail has been propagated up to here. */
  private head = 0;

  constructor(trail: Trail, expectedLiterals: number) {
    this.trail = trail;
    this.arena = new IntegerStack(trail.allow);
    this.arena.reserve(expectedLiterals);
  }

  /** Adds a clause while no decision is in force. Returns false if it cannot hold. */
  add(literals: ArrayLike<Literal>): boolean {
    const { arena, trail } = this;
    const count = literals.length;
    arena.reserve(count + HEADER);
    const { items } = arena;
    const { value, reasonData } = trail;
    const clause = arena.size;
    const first = clause + HEADER;
    let end = first;
    for (let index = 0; index < count; index++) {
      const literal = literals[index];
      if (value[literal] > 0) return true;
      if (value[literal] < 0) continue;
      // An open variable's `reasonData` is free, so it remembers where the variable last stood in a clause.
      const earlier = reasonData[literal >> 1];
      if (earlier >= first && earlier < end && items[earlier] >> 1 === literal >> 1) {
        if (items[earlier] !== literal) return true;
        continue;
      }
      reasonData[literal >> 1] = end;
      items[end++] = literal;
    }
    if (end === first) return false;
    if (end === first + 1) {
      trail.assign(items[first], BY_CLAUSE);
      return true;
    }
    items[clause] = end - first;
    items[clause + 1] = PERMANENT;
    arena.size = end;
    return true;
  }

  /** Adds a clause whose first literal is open and whose second was the last to turn false. */
  learn(literals: IntegerStack, glue: number): Reason {
    const { arena } = this;
    const clause = arena.size;
    const isDroppable = literals.size > 2 && glue > KEPT_GLUE;
    arena.push(literals.size);
    arena.push(isDroppable ? 2 * glue + 1 : PERMANENT);
    for (let index = 0; index < literals.size; index++) arena.push(literals.items[index]);
    if (isDroppable) this.droppable++;
    this.watchNew();
    return literals.size === 2 ? byLiteral(literals.items[1] ^ 1) : (clause << 2) | BY_CLAUSE;
  }

  /** Adds the true literals that made a clause imply this one. */
  expand(literal: Literal, clause: number, causes: IntegerStack): void {
    const { items } = this.arena;
    const end = clause + HEADER + items[clause];
    causes.reserve(items[clause]);
    for (let index = clause + HEADER; index < end; index++) {
      if (items[index] !== literal) causes.items[causes.size++] = items[index] ^ 1;
    }
  }

  /** Spares a learnt clause at the next reduction. */
  markUsed(clause: number): void {
    if (this.arena.items[clause + 1] !== PERMANENT) this.arena.items[clause + 1] |= 1;
  }

  /** Watches what was added since the last search. */
  prepare(): void {
    if (this.lists.length < 6 * this.trail.variables || this.unwatched === 0) this.rebuild();
    else this.watchNew();
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
  }

  /** Sets every literal that a clause forces. Returns false on a conflict. */
  propagate(): boolean {
    const { trail, lists } = this;
    const { value, literals } = trail;
    const arena = this.arena.items;
    let { watches } = this;
    while (this.head < trail.size) {
      const falsified = literals[this.head++] ^ 1;
      const end = lists[3 * falsified + 1];
      let kept = lists[3 * falsified];
      for (let index = kept; index < end; ) {
        const clause = watches[index++];
        let other = watches[index++];
        let state = value[other];
        if (state <= 0 && clause !== BINARY) {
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
        if (state === 0) trail.assign(other, clause === BINARY ? byLiteral(falsified ^ 1) : clause << 2);
        else if (state < 0) {
          while (index < end) watches[kept++] = watches[index++];
          lists[3 * falsified + 1] = kept;
          return this.fail(clause, falsified, other);
        }
      }
      lists[3 * falsified + 1] = kept;
    }
    return true;
  }

  /** Drops most learnt clauses that have lain idle, and all that is settled. Only after propagating at depth 0. */
  reduceDatabase(): void {
    const { items, size } = this.arena;
    const { value } = this.trail;
    const worst = this.idleScoreToBeat();
    let kept = 0;
    this.droppable = 0;
    for (let clause = 0, end = 0; clause < size; clause = end) {
      end = clause + HEADER + items[clause];
      const score = items[clause + 1];
      let isKept = score < worst || (score & 1) === 1;
      let next = kept + HEADER;
      for (let index = clause + HEADER; isKept && index < end; index++) {
        if (value[items[index]] > 0) isKept = false;
        else if (value[items[index]] === 0) items[next++] = items[index];
      }
      if (!isKept) continue;
      items[kept] = next - kept - HEADER;
      items[kept + 1] = score & ~1;
      if (score !== PERMANENT) this.droppable++;
      kept = next;
    }
    this.arena.size = kept;
    this.rebuild();
  }

  /** The best quarter of the idle clauses score below this. */
  private idleScoreToBeat(): number {
    const { items, size } = this.arena;
    const idle: number[] = [];
    for (let clause = 0; clause < size; clause += HEADER + items[clause]) {
      const score = items[clause + 1];
      if (score !== PERMANENT && (score & 1) === 0) idle.push(score);
    }
    return idle.length === 0 ? 1 : Int32Array.from(idle).sort()[idle.length >> 2];
  }

  private fail(clause: number, falsified: Literal, other: Literal): false {
    const { conflict } = this.trail;
    conflict.size = 0;
    conflict.push(other ^ 1);
    if (clause === BINARY) conflict.push(falsified ^ 1);
    else {
      this.markUsed(clause);
      this.expand(other, clause, conflict);
    }
    return false;
  }

  /** Lays the watch lists out afresh, each with a little room to grow. */
  private rebuild(): void {
    const { items, size } = this.arena;
    const { allow, variables } = this.trail;
    if (this.lists.length < 6 * variables) {
      allow(24 * variables);
      this.lists = zeros(Int32Array, 6 * variables);
    } else this.lists.fill(0);
    const { lists } = this;
    for (let clause = 0; clause < size; clause += HEADER + items[clause]) {
      lists[3 * items[clause + HEADER]] += 2;
      lists[3 * items[clause + HEADER + 1]] += 2;
    }
    let used = 0;
    for (let list = 0; list < lists.length; list += 3) {
      const needed = lists[list];
      lists[list] = lists[list + 1] = used;
      used += needed === 0 ? 0 : needed + 4;
      lists[list + 2] = used;
    }
    if (this.watches.length < used) this.watches = enlarged(NOTHING, used + (used >> 1), allow);
    this.watchesUsed = used;
    this.unwatched = 0;
    this.watchNew();
  }

  private watchNew(): void {
    const { items, size } = this.arena;
    for (let clause = this.unwatched; clause < size; clause += HEADER + items[clause]) {
      const first = items[clause + HEADER];
      const second = items[clause + HEADER + 1];
      const watched = items[clause] === 2 ? BINARY : clause;
      this.watch(first, watched, second);
      this.watch(second, watched, first);
    }
    this.unwatched = size;
  }

  private watch(literal: Literal, clause: number, blocker: Literal): void {
    const { lists } = this;
    const list = 3 * literal;
    if (lists[list + 1] === lists[list + 2]) this.relocate(list);
    const end = lists[list + 1];
    this.watches[end] = clause;
    this.watches[end + 1] = blocker;
    lists[list + 1] = end + 2;
  }

  /** Moves a full list to the end of the pool, with twice the room. */
  private relocate(list: number): void {
    const { lists } = this;
    const start = lists[list];
    const length = lists[list + 1] - start;
    const target = this.watchesUsed;
    this.watchesUsed += 2 * length + 8;
    if (this.watchesUsed > this.watches.length) {
      this.watches = enlarged(this.watches, 2 * this.watchesUsed, this.trail.allow);
    }
    const { watches } = this;
    for (let index = 0; index < length; index++) watches[target + index] = watches[start + index];
    lists[list] = target;
    lists[list + 1] = target + length;
    lists[list + 2] = this.watchesUsed;
  }
}
