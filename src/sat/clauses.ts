import { IntegerStack } from '../base/integer-stack.ts';
import type { Literal } from './literal.ts';
import { Tables } from './tables.ts';
import { BY_CLAUSE, byLiteral, KIND_BITS, MOST_PLACES, type Reason, type Trail } from './trail.ts';
import { DORMANT, HEADER, PERMANENT, Watches } from './watches.ts';

/** Learnt clauses that span this few levels are always worth keeping. */
const KEPT_GLUE = 3;
const ASLEEP = -1;
const WHOLE_TRAIL = 2 ** 30 - 1;

/** The clauses that were stated, and those that are learnt. */
export class Clauses {
  /** The number of learnt clauses that may yet be dropped. */
  droppable = 0;
  /** The clauses that are added meanwhile are dormant. */
  addsDormant = false;
  readonly arena: IntegerStack;
  /** The clauses that come in a pattern. */
  readonly tables: Tables;
  private readonly trail: Trail;
  private readonly watches: Watches;
  private dormant: Watches | undefined;
  /** The size of the trail when the dormant clauses were woken. */
  private wokenAt = ASLEEP;

  constructor(trail: Trail, expectedLiterals: number) {
    this.trail = trail;
    this.tables = new Tables(trail);
    this.arena = new IntegerStack(trail.allow, MOST_PLACES);
    this.arena.reserve(expectedLiterals);
    this.watches = new Watches(trail, this.arena, this.tables);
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
    items[clause + 1] = this.addsDormant ? DORMANT : PERMANENT;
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
    this.watches.watchNew();
    return literals.size === 2 ? byLiteral(literals.items[1] ^ 1) : (clause << KIND_BITS) | BY_CLAUSE;
  }

  /** Watches what was added since the last search. */
  prepare(): void {
    this.watches.prepare();
  }

  /** Has the dormant clauses take part, until the level that is opened next is taken back. */
  wake(): void {
    this.dormant ??= new Watches(this.trail, this.arena);
    this.dormant.prepare();
    this.dormant.head = 0;
    this.wokenAt = this.trail.size;
  }

  backtrack(size: number): void {
    const { watches, dormant } = this;
    watches.head = Math.min(watches.head, size);
    if (dormant) dormant.head = Math.min(dormant.head, size);
    if (size <= this.wokenAt) this.wokenAt = ASLEEP;
  }

  /** Sets every literal that a clause forces. Returns false on a conflict. */
  propagate(): boolean {
    const { watches, dormant, trail } = this;
    if (!dormant || this.wokenAt === ASLEEP) return watches.propagate(WHOLE_TRAIL);
    // The two take each literal in turn, so that the shortest way to a conflict is the one that is found.
    while (dormant.head < trail.size)
      if (!watches.propagate(dormant.head) || !dormant.propagate(dormant.head)) return false;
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
      if (score > PERMANENT) this.droppable++;
      kept = next;
    }
    this.arena.size = kept;
    this.watches.rebuild();
    this.dormant = undefined;
  }

  /** The best quarter of the idle clauses score below this. */
  private idleScoreToBeat(): number {
    const { items, size } = this.arena;
    const idle: number[] = [];
    for (let clause = 0; clause < size; clause += HEADER + items[clause]) {
      const score = items[clause + 1];
      if (score > PERMANENT && (score & 1) === 0) idle.push(score);
    }
    return idle.length === 0 ? 1 : Int32Array.from(idle).sort()[idle.length >> 2];
  }
}
