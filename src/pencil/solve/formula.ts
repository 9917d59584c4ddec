// A puzzle as literals and constraints in a solver.

import type { Allowance } from '../../base/budget.ts';
import { flattened } from '../../base/lists.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import { Solver } from '../../sat/solver.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Builder } from '../core/builder.ts';
import { type Layer, type Unknowns, valuesIn } from '../core/layer.ts';
import type { Model } from '../core/model.ts';
import type { Provenance } from '../core/provenance.ts';
import type { Rule } from '../core/rule.ts';
import type { Filling, RuleSet } from '../core/rule-set.ts';
import type { Value } from '../core/value.ts';
import { SolverBuilder } from './solver-builder.ts';

export interface FormulaOptions {
  /** How many values a layer with too many has to tell apart. */
  readonly detail?: number;
  readonly provenance?: Provenance;
}

export type Constrain = (model: Model, board: Board) => void;

/** The value that a place has in what a solver holds now. */
function valueAt({ choices, otherwise }: Unknowns, index: number, truth: Int8Array): Value | undefined {
  for (const { value, literals } of choices) if (truth[literals[index]] > 0) return value;
  return truth[choices[0].literals[index]] < 0 ? otherwise : undefined;
}

export class Formula {
  readonly ruleSet: RuleSet;
  readonly board: Board;
  readonly solver: Solver;
  readonly builder: SolverBuilder;
  readonly unknowns = new Map<Layer, Unknowns>();
  private readonly provenance: Provenance | undefined;

  /** It has the layers' literals, and no rule has spoken yet. */
  constructor(ruleSet: RuleSet, board: Board, allow: Allowance, { detail = 0, provenance }: FormulaOptions = {}) {
    this.ruleSet = ruleSet;
    this.board = board;
    this.provenance = provenance;
    const hasSides = ruleSet.layers.some(({ places }) => places.site === 'side');
    this.solver = new Solver((hasSides ? 6 : 2) * board.size, allow);
    provenance?.watch(this.solver);
    this.builder = new SolverBuilder(board, this.solver, provenance, ruleSet.layerNames);
    for (const layer of ruleSet.layers) {
      const owner = ruleSet.ownerOf(layer) ?? ruleSet.rules[0];
      provenance?.begin(ruleSet.rules.indexOf(owner));
      const unknowns = layer.encode(this.builder, board, detail);
      this.unknowns.set(layer, unknowns);
      this.builder.layers.set(layer.name, unknowns.forRules);
    }
  }

  /** Lets each rule speak: its constraints, or whatever else of it `speak` calls. */
  constrain(speak: (rule: Rule, model: Model) => void = (rule, model) => rule.constrain(model, this.board)): void {
    this.ruleSet.each((rule, index) => {
      this.provenance?.begin(index);
      speak(rule, this.builder as Builder as Model);
    });
  }

  /** Runs some constraints as if the puzzle had the clues and regions of another board. */
  constrainOn(board: Board, constrain: Constrain): void {
    this.builder.board = board;
    constrain(this.builder as Builder as Model, board);
    this.builder.board = this.board;
  }

  /** The literals that stand for values which are not told apart. */
  vagueLiterals(): Literal[] {
    return flattened([...this.unknowns.values()].map(({ vague }) => (vague ? Array.from(vague) : [])));
  }

  /** If the assignment found rests on a vague literal: the detail to build the formula again with. */
  refinement(): number | undefined {
    const holds = (literal: Literal): boolean => this.solver.holds(literal);
    const details = [...this.unknowns.values()]
      .map((unknowns) => unknowns.refinement?.(holds))
      .filter((detail) => detail !== undefined);
    return details.length > 0 ? Math.max(...details) : undefined;
  }

  /** Where solutions are many, some will do without a vague literal, and finding those first saves building anew. */
  tryExactFirst(): void {
    const vague = this.vagueLiterals();
    if (vague.length === 0) return;
    const isExact = this.builder.fresh();
    for (const literal of vague) this.solver.addClause([not(isExact), not(literal)]);
    this.solver.assume([isExact]);
  }

  /** As much of the answer as the solver holds now. */
  answer(): Answer {
    const { ruleSet, board } = this;
    const truth = this.solver.trail.value;
    const filling: Filling = {};
    for (const layer of ruleSet.shown) {
      const unknowns = this.unknowns.get(layer) as Unknowns;
      const values: (Value | undefined)[] = [];
      const count = layer.places.count(board);
      for (let index = 0; index < count; index++)
        values.push(valueAt(unknowns, index, truth) ?? layer.settled(board, index));
      filling[layer.name] = values;
    }
    return ruleSet.answer(filling, board);
  }

  /** The literal that a place holds a value. */
  literal(layer: Layer, index: number, value: Value | undefined, unknowns = this.unknowns.get(layer)): Literal {
    const { choices, otherwise } = unknowns as Unknowns;
    if (value === otherwise && value !== undefined) return not(choices[0].literals[index]);
    for (const choice of choices) if (choice.value === value) return choice.literals[index];
    // What the puzzle settles needs no literal of its own.
    return value === layer.settled(this.board, index) ? TRUE : FALSE;
  }

  /** The open literals that say what an answer shows. */
  literalsOf(answer: Answer): Literal[] {
    const byLayer = this.ruleSet.shown.map((layer) => {
      const unknowns = this.unknowns.get(layer);
      return valuesIn(layer, answer, this.board).map((value, index) => this.literal(layer, index, value, unknowns));
    });
    return flattened(byLayer).filter((literal) => this.solver.trail.value[literal] === 0);
  }

  /** Demands a difference from an answer at some place that a solution shows, among those that `isEligible` allows. */
  exclude(answer: Answer, isEligible?: (layer: Layer, index: number) => boolean): void {
    const differences: Literal[] = [];
    for (const layer of this.ruleSet.shown) {
      // If no answer has all the marks of another, a different one must lack one of these.
      const isShort = !isEligible && this.ruleSet.ownerOf(layer)?.isMinimal;
      const count = layer.places.count(this.board);
      const unknowns = this.unknowns.get(layer);
      for (let index = 0; index < count; index++) {
        const value = layer.valueIn(answer, index);
        if ((isShort && value === layer.blank) || (isEligible && !isEligible(layer, index))) continue;
        differences.push(not(this.literal(layer, index, value, unknowns)));
      }
    }
    this.solver.addClause(differences);
  }
}
