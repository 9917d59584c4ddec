import { enlarged } from '../base/budget.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import type { Literal } from './literal.ts';
import { BY_TABLE, KIND_BITS, MOST_PLACES, type Trail } from './trail.ts';
import { BROKEN, CAUSES, FORCED, OUTCOMES, PLACES, type TruthTable } from './truth-table.ts';

// A use of a table in the arena: its literals, for each of them the next link of its variable, and the blank state.
const LINKS = PLACES;
const BLANK = 2 * PLACES;
const LENGTH = BLANK + 1;
/** A link is a use, and in these bits a place. */
const PLACE_BITS = 3;

/** Truth tables that are applied to literals. One look at a table does the work of a dozen clauses, and needs no watches. */
export class Tables {
  private readonly trail: Trail;
  private readonly arena: IntegerStack;
  /** At twice a variable: its first link and its last, or 0. */
  private ends = new Int32Array(0);

  constructor(trail: Trail) {
    this.trail = trail;
    this.arena = new IntegerStack(trail.allow, MOST_PLACES);
    this.arena.size = 1;
  }

  /** Makes room for so many more uses. */
  expect(uses: number): void {
    this.arena.reserve(LENGTH * uses);
  }

  /** Only while no decision is in force. Returns false if the table cannot hold. */
  add({ blank }: TruthTable, literals: readonly Literal[]): boolean {
    const { arena, trail } = this;
    if (this.ends.length < 2 * trail.variables) this.ends = enlarged(this.ends, trail.value.length, trail.allow);
    arena.reserve(LENGTH);
    const { ends } = this;
    const { items, size: use } = arena;
    arena.size += LENGTH;
    items[use + BLANK] = blank;
    for (let place = 0; place < PLACES; place++) {
      const literal = literals[place];
      items[use + place] = literal;
      if (trail.value[literal] !== 0) continue;
      const link = (use << PLACE_BITS) | place;
      const last = ends[literal | 1];
      if (last === 0) ends[literal & ~1] = link;
      else items[(last >> PLACE_BITS) + LINKS + (last & 7)] = link;
      ends[literal | 1] = link;
    }
    const state = stateOf(items, use, trail.value);
    return FORCED[state] === 0 || this.force(use, state);
  }

  /** Sets all that the tables force now that the variable of this literal is set. Returns false on a conflict. */
  follow(literal: Literal): boolean {
    const { ends } = this;
    if (literal >= ends.length) return true;
    const { items } = this.arena;
    const { value } = this.trail;
    for (let link = ends[literal & ~1]; link !== 0; ) {
      const use = link >> PLACE_BITS;
      const state = stateOf(items, use, value);
      if (FORCED[state] !== 0 && !this.force(use, state)) return false;
      link = items[use + LINKS + (link & 7)];
    }
    return true;
  }

  /** Adds what is true of the literals in some places, which are given as bits. */
  expand(use: number, places: number, causes: IntegerStack): void {
    const { items } = this.arena;
    const { value } = this.trail;
    for (let place = 0; places >> place !== 0; place++) {
      const literal = items[use + place];
      if ((places >> place) & 1) causes.push(value[literal] > 0 ? literal : literal ^ 1);
    }
  }

  private force(use: number, state: number): boolean {
    const { trail } = this;
    const { items } = this.arena;
    if (FORCED[state] & (1 << BROKEN)) {
      trail.conflict.size = 0;
      this.expand(use, CAUSES[state * OUTCOMES + BROKEN], trail.conflict);
      return false;
    }
    for (let forced = FORCED[state]; forced !== 0; forced &= forced - 1) {
      const bit = 31 - Math.clz32(forced & -forced);
      const literal = items[use + (bit >> 1)] ^ (bit & 1);
      // One that is forced both ways is set once, and the next look at this use finds the conflict.
      if (trail.value[literal] !== 0) continue;
      trail.assign(literal, (use << KIND_BITS) | BY_TABLE);
      trail.reasonData[literal >> 1] = CAUSES[state * OUTCOMES + bit];
    }
    return true;
  }
}

const stateOf = (items: Int32Array, use: number, value: Int8Array): number =>
  items[use + BLANK] +
  value[items[use]] +
  3 * value[items[use + 1]] +
  9 * value[items[use + 2]] +
  27 * value[items[use + 3]] +
  81 * value[items[use + 4]];
