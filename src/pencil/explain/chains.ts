// How long a chain of reasoning is to a person: the places that are marked on the way, without side branches.

import { IntegerStack } from '../../base/integer-stack.ts';
import { zeros } from '../../base/slab.ts';
import type { Literal } from '../../sat/literal.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Unknowns } from '../core/layer.ts';
import type { Provenance } from '../core/provenance.ts';
import type { Formula } from '../solve/formula.ts';
import type { Statements } from '../solve/statements.ts';

export class Chains {
  private readonly formula: Formula;
  private readonly statements: Statements;
  private readonly provenance: Provenance;
  private readonly causes = new IntegerStack();
  /** By literal: 1 more than the place of its mark, or 0 if a person would not write it down. */
  private places: Int32Array | undefined;
  /** By variable, and then by place: the last measuring that met it. */
  private seen: Int32Array = new Int32Array(0);
  private stamp = 0;
  private readonly plainTests: NonNullable<Unknowns['goesWithoutSaying']>[];

  constructor(formula: Formula, statements: Statements, provenance: Provenance) {
    this.formula = formula;
    this.statements = statements;
    this.provenance = provenance;
    this.plainTests = [...formula.unknowns.values()].flatMap(({ goesWithoutSaying }) => goesWithoutSaying ?? []);
  }

  /** From what was supposed above the depth `base` to the conflict. It is counted no further than just past `reach`. */
  toConflict(reach: number, base: number): number {
    const { conflict } = this.formula.solver.trail;
    this.causes.size = 0;
    for (let index = 0; index < conflict.size; index++) this.causes.push(conflict.items[index]);
    return this.measure(reach, base);
  }

  /** Likewise to a literal, which counts too. */
  toLiteral(literal: Literal, reach: number, base: number): number {
    this.causes.size = 0;
    this.causes.push(literal);
    return this.measure(reach, base);
  }

  /** Its causes are those between two indices. */
  goesWithoutSaying(literal: Literal, causes: ArrayLike<Literal>, from = 0, to = causes.length): boolean {
    for (const test of this.plainTests) if (test(literal, causes, from, to)) return true;
    return false;
  }

  private measure(reach: number, base: number): number {
    const { causes } = this;
    const { solver } = this.formula;
    const { level, reason, depth, variables, literals } = solver.trail;
    this.places ??= this.findPlaces();
    const { places, seen } = this;
    const stamp = ++this.stamp;
    seen[variables] = stamp;
    for (let supposed = base; supposed < depth; supposed++)
      seen[variables + places[literals[solver.trail.sizeAt(supposed)]]] = stamp;
    let length = 0;
    while (causes.size > 0) {
      const literal = causes.pop();
      if (seen[literal >> 1] === stamp) continue;
      seen[literal >> 1] = stamp;
      if (level[literal >> 1] <= base || reason[literal >> 1] === NO_REASON) continue;
      const before = causes.size;
      solver.addCauses(literal, causes);
      if (seen[variables + places[literal]] === stamp) continue;
      if (this.goesWithoutSaying(literal, causes.items, before, causes.size)) continue;
      if (++length > reach) break;
      seen[variables + places[literal]] = stamp;
    }
    return length;
  }

  /** All that is written in one cell counts once. So does each line, and each square that is inside or outside a loop. */
  private findPlaces(): Int32Array {
    const { statements, formula } = this;
    const { board } = formula;
    const { variables } = formula.solver.trail;
    const places = zeros(Int32Array, 2 * variables);
    const set = (literal: Literal, place: number, negation = place): void => {
      places[literal] = place;
      places[literal ^ 1] = negation;
    };
    let last = board.size;
    for (let mark = 0; mark < statements.literals.length; mark++) {
      if (statements.isQuiet(2 * mark)) continue;
      const side = statements.sideOf(mark);
      const place = 1 + (side === undefined ? statements.cellOf(mark) : board.size + side);
      last = Math.max(last, place);
      set(statements.literals[mark], place, statements.isQuiet(2 * mark + 1) ? 0 : place);
    }
    for (const { literal, cell } of this.provenance.claims) set(literal, 1 + cell, 0);
    for (const { asides } of formula.unknowns.values()) for (const literal of asides?.() ?? []) set(literal, ++last);
    this.seen = zeros(Int32Array, variables + last + 1);
    return places;
  }
}
