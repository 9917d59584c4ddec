import { enlarged } from '../base/budget.ts';
import { IntegerStack } from '../base/integer-stack.ts';
import type { Clauses } from './clauses.ts';
import type { Literal } from './literal.ts';
import { BY_CLAUSE, BY_PROPAGATOR, BY_TABLE, KIND, KIND_BITS, NO_REASON, type Trail } from './trail.ts';
import type { VariableOrder } from './variable-order.ts';
import { expand, markUsed } from './watches.ts';

// What is known of a variable during one analysis.
const UNSEEN = 0;
const IN_CLAUSE = 1;
const REDUNDANT = 2;
const NEEDED = 3;
const DEEPEST_MINIMISING = 30;

/** Traces a conflict back to its causes. */
export class Analysis {
  /** The clause learnt: first the literal that it asserts, then the one from the latest other level. */
  readonly learnt = new IntegerStack();
  /** The number of levels that the clause spans (its LBD). Clauses with little glue are the useful ones. */
  glue = 0;
  /** The depth at which the clause asserts its first literal. */
  depth = 0;
  private readonly trail: Trail;
  private readonly clauses: Clauses;
  private readonly order: VariableOrder;
  private state = new Uint8Array(0);
  private readonly touched = new IntegerStack();
  private readonly causes = new IntegerStack();
  /** By level: the number of the last analysis whose clause had a literal there. */
  private levelSeen = new Int32Array(0);
  private round = 0;

  constructor(trail: Trail, clauses: Clauses, order: VariableOrder) {
    this.trail = trail;
    this.clauses = clauses;
    this.order = order;
  }

  /** Learns from the trail's conflict, which must involve the latest level, by cutting at the first UIP. */
  run(): void {
    this.prepare();
    const { trail, learnt, causes, state, touched } = this;
    const { level, literals, reason } = trail;
    learnt.size = 1;
    let open = 0;
    let position = trail.size;
    for (let source = trail.conflict; ; source = causes) {
      for (let index = 0; index < source.size; index++) {
        const variable = source.items[index] >> 1;
        if (state[variable] !== UNSEEN || level[variable] === 0) continue;
        state[variable] = IN_CLAUSE;
        touched.push(variable);
        this.order.bump(variable);
        if (level[variable] === trail.depth) open++;
        else learnt.push(source.items[index] ^ 1);
      }
      do position--;
      while (state[literals[position] >> 1] === UNSEEN);
      const literal = literals[position];
      if (--open === 0) break;
      if ((reason[literal >> 1] & KIND) === BY_CLAUSE) markUsed(this.clauses.arena, reason[literal >> 1] >> KIND_BITS);
      causes.size = 0;
      this.addCauses(literal);
    }
    learnt.items[0] = literals[position] ^ 1;
    this.minimise();
    this.forget();
  }

  /** The decisions that made this literal true. While assumptions are being made, those are the only decisions. */
  decisionsBehind(literal: Literal): Literal[] {
    this.prepare();
    const { trail, causes, state } = this;
    const decisions: Literal[] = [];
    causes.size = 0;
    causes.push(literal);
    while (causes.size > 0) {
      const cause = causes.pop();
      const variable = cause >> 1;
      if (state[variable] !== UNSEEN || trail.level[variable] === 0) continue;
      state[variable] = IN_CLAUSE;
      this.touched.push(variable);
      if (trail.reason[variable] === NO_REASON) decisions.push(cause);
      else this.addCauses(cause);
    }
    this.forget();
    return decisions;
  }

  private prepare(): void {
    const { variables, depth, allow } = this.trail;
    if (this.state.length < variables) this.state = enlarged(this.state, variables, allow);
    if (this.levelSeen.length <= depth) this.levelSeen = enlarged(this.levelSeen, 2 * depth + 16, allow);
  }

  private forget(): void {
    while (this.touched.size > 0) this.state[this.touched.pop()] = UNSEEN;
  }

  addCauses(literal: Literal, causes = this.causes): void {
    const { trail } = this;
    const variable = literal >> 1;
    const reason = trail.reason[variable];
    const reasonData = trail.reasonData[variable];
    if ((reason & KIND) === BY_CLAUSE) expand(this.clauses.arena, literal, reason >> KIND_BITS, causes);
    else if ((reason & KIND) === BY_TABLE) this.clauses.tables.expand(reason >> KIND_BITS, reasonData, causes);
    else trail.expand(literal, reason, reasonData, trail.position[variable], causes);
  }

  /** Removes the literals that the others imply, and finds the glue and the depth to return to. */
  private minimise(): void {
    const { learnt, levelSeen } = this;
    const { level } = this.trail;
    const { items } = learnt;
    this.round++;
    this.glue = 1;
    for (let index = 1; index < learnt.size; index++) {
      const literalLevel = level[items[index] >> 1];
      if (levelSeen[literalLevel] !== this.round) this.glue++;
      levelSeen[literalLevel] = this.round;
    }
    let kept = 1;
    this.depth = 0;
    for (let index = 1; index < learnt.size; index++) {
      const literal = items[index];
      if (this.follows(literal ^ 1, 0)) continue;
      items[kept++] = literal;
      if (level[literal >> 1] > this.depth) {
        this.depth = level[literal >> 1];
        items[kept - 1] = items[1];
        items[1] = literal;
      }
    }
    learnt.size = kept;
  }

  /** Whether all that caused this true literal is in the clause, or follows from it in turn. */
  private follows(literal: Literal, steps: number): boolean {
    const { causes, state, levelSeen } = this;
    const { level, reason } = this.trail;
    if (reason[literal >> 1] === NO_REASON || steps > DEEPEST_MINIMISING) return false;
    // A propagator's explanation costs more than the literal that it might save.
    if ((reason[literal >> 1] & KIND) === BY_PROPAGATOR) return false;
    const start = causes.size;
    this.addCauses(literal);
    let result = true;
    for (let index = causes.size - 1; result && index >= start; index--) {
      const cause = causes.items[index];
      const variable = cause >> 1;
      if (level[variable] === 0) continue;
      if (state[variable] === UNSEEN) {
        const isRedundant = levelSeen[level[variable]] === this.round && this.follows(cause, steps + 1);
        state[variable] = isRedundant ? REDUNDANT : NEEDED;
        this.touched.push(variable);
      }
      result = state[variable] !== NEEDED;
    }
    causes.size = start;
    return result;
  }
}
