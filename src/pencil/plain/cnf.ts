// A list of clauses that no solver is attached to.
import type { Allowance } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';

/** Written out, so many take about 250 MB. */
const MOST_LITERALS = 30_000_000;
const CLAUSES_PER_CLOCK = 4096;
const END = -1;

export class Cnf {
  /** New clauses hold only if this does. */
  guard: Literal = TRUE;
  clauseCount = 0;
  readonly allow: Allowance;
  /** The clauses one after another, each followed by `END`. */
  private readonly literals: IntegerStack;
  /** By variable: `TRUE` or `FALSE` if a clause of one literal has settled it, and otherwise its own literal. */
  private readonly settled: IntegerStack;

  constructor(allow: Allowance) {
    this.allow = allow;
    this.literals = new IntegerStack(allow);
    this.settled = new IntegerStack(allow);
    this.write([this.fresh()]);
  }

  get variableCount(): number {
    return this.settled.size;
  }

  fresh(): Literal {
    const literal = 2 * this.settled.size;
    this.settled.push(literal);
    return literal;
  }

  /** The literal, or the constant that it is known to be. */
  known(literal: Literal): Literal {
    return this.settled.items[literal >> 1] ^ (literal & 1);
  }

  clause(literals: readonly Literal[]): void {
    this.define([...literals, not(this.guard)]);
  }

  /** A clause that takes no heed of the guard. It must leave all values open to the literals that there were before. */
  define(literals: readonly Literal[]): void {
    const open = this.undecided(literals);
    if (!open) return;
    this.write(open);
    if (open.length === 1) this.settled.items[open[0] >> 1] = TRUE ^ (open[0] & 1);
  }

  /** A literal that holds exactly when one or more of these do. */
  or(literals: readonly Literal[]): Literal {
    const open = this.undecided(literals);
    if (!open) return TRUE;
    if (open.length < 2) return open[0] ?? FALSE;
    const some = this.fresh();
    this.define([not(some), ...open]);
    for (const literal of open) this.define([some, not(literal)]);
    return some;
  }

  and(literals: readonly Literal[]): Literal {
    return not(this.or(literals.map(not)));
  }

  /** The two are equal if all the conditions hold. */
  equal(one: Literal, other: Literal, conditions: readonly Literal[] = []): void {
    this.clause([...conditions.map(not), not(one), other]);
    this.clause([...conditions.map(not), one, not(other)]);
  }

  *clauses(): Generator<Int32Array> {
    const { items, size } = this.literals;
    for (let start = 0; start < size; ) {
      const end = items.indexOf(END, start);
      yield items.subarray(start, end);
      start = end + 1;
    }
  }

  /** Adds a clause just as it is. */
  write(literals: readonly Literal[]): void {
    if (this.literals.size > MOST_LITERALS)
      throw new InputError(
        `its formula would have more than ${MOST_LITERALS / 1e6} million literals, which is the limit`,
      );
    for (const literal of literals) this.literals.push(literal);
    this.literals.push(END);
    if (++this.clauseCount % CLAUSES_PER_CLOCK === 0) this.allow(0);
  }

  /** Those that are not known to be false. Undefined if one is known to be true. */
  private undecided(literals: readonly Literal[]): Literal[] | undefined {
    const open: Literal[] = [];
    for (const literal of literals) {
      const known = this.known(literal);
      if (known === TRUE) return undefined;
      if (known !== FALSE) open.push(known);
    }
    return open;
  }
}
