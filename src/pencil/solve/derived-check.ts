// The check of a rule that has only constraints.
import type { Place } from '../../picture/picture.ts';
import type { Literal } from '../../sat/literal.ts';
import { Solver } from '../../sat/solver.ts';
import type { Answer, Where } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Builder } from '../core/builder.ts';
import type { Layer, Unknowns } from '../core/layer.ts';
import type { Model } from '../core/model.ts';
import type { Origin } from '../core/provenance.ts';
import { defineRule, type Rule, trusted } from '../core/rule.ts';
import { ruleSetOf } from '../core/rule-set.ts';
import { type Broken, CheckingBuilder, type Postponed } from './checking-builder.ts';
import { SolverBuilder } from './solver-builder.ts';

/** A rule as a setter writes it. Without `check`, one is derived from the constraints. */
export type RuleDefinition = Omit<Rule, 'check'> & Partial<Pick<Rule, 'check'>>;

/** An unfinished answer gets no more search than this. What that leaves open is not certainly wrong. */
const STEPS_IF_UNFINISHED = 200;

/** Gives a layer's literals the values that they have in the answer. Returns whether no place is left open. */
function fix(builder: CheckingBuilder, layer: Layer, { choices, otherwise, vague }: Unknowns, answer: Answer): boolean {
  let isFinished = true;
  const count = layer.places.count(builder.board);
  for (let index = 0; index < count; index++) {
    const value = layer.valueIn(answer, index);
    // A value that the layer cannot have here is the fault of another rule, and so counts as open.
    const isPossible =
      value !== undefined &&
      (value === otherwise ||
        choices.some((choice) => choice.value === value && choice.literals[index] !== builder.never));
    if (!isPossible) {
      isFinished &&= value === layer.settled(builder.board, index) && value !== undefined;
      continue;
    }
    for (const choice of choices) builder.set(choice.literals[index], choice.value === value);
    if (vague) builder.set(vague[index], false);
  }
  return isFinished;
}

function canHold({ board, facts }: CheckingBuilder, constraints: readonly Postponed[], steps: number): boolean {
  const solver = new Solver(facts.length);
  solver.addVariables(facts.length - 1);
  facts.forEach((fact, variable) => {
    if (fact !== undefined) solver.addClause([2 * variable + (fact ? 0 : 1)]);
  });
  const builder = new SolverBuilder(board, solver, undefined, []);
  for (const constraint of constraints) constraint.state(builder);
  return solver.run(steps) !== 'unsatisfiable';
}

const isNamed = ({ clues, region, line }: Origin): boolean => Boolean(clues ?? region ?? line);

/** The clues, lines and regions whose constraints the solver refuses, or the rule as a whole if it is none of them alone. */
function refusedBySolver(builder: CheckingBuilder, steps: number): Broken[] {
  const { postponed, broken } = builder;
  if (postponed.length === 0 || canHold(builder, postponed, steps)) return [];
  const byOrigin = new Map<Origin, Postponed[]>();
  const unnamed = postponed.filter(({ origin }) => !isNamed(origin));
  for (const constraint of postponed) {
    const { origin } = constraint;
    if (isNamed(origin) && !byOrigin.get(origin)?.push(constraint)) byOrigin.set(origin, [constraint]);
  }
  // The constraints of a clue may rest on literals that the rule has defined for all its clues.
  const isSharedSound = unnamed.length === 0 || canHold(builder, unnamed, steps);
  const shared = isSharedSound ? unnamed : [];
  const refused = [...byOrigin].filter(([, own]) => !canHold(builder, [...shared, ...own], steps));
  const isUnplaced = !isSharedSound || refused.length + broken.length === 0;
  return [...refused.map(([origin]) => ({ origin })), ...(isUnplaced ? [{ origin: {} }] : [])];
}

/** For some literals, the places of the answer that they rest on. */
function placeFinder(
  builder: CheckingBuilder,
  unknowns: Map<Layer, Unknowns>,
): (literals: readonly Literal[]) => Place[] {
  const places = new Map<number, Place>();
  for (const [layer, { choices }] of unknowns) {
    for (let index = 0; index < choices[0].literals.length; index++) {
      const place = layer.places.at(index, builder.board);
      for (const { literals } of choices) places.set(literals[index] >> 1, place);
    }
  }
  places.delete(builder.always >> 1);
  return (literals) => {
    const variables = new Set(literals.map((literal) => literal >> 1));
    for (const variable of variables) for (const cause of builder.causes.get(variable) ?? []) variables.add(cause >> 1);
    return [...new Set([...variables].map((variable) => places.get(variable)))].filter((place) => place !== undefined);
  };
}

/** A rule may count anything, so an amount is told only where it is the number on the clue. */
function problemOf({ origin, amount, cells }: Broken, board: Board): string | undefined {
  if (cells && !isNamed(origin)) return 'these are cut off from the rest';
  if (!amount || origin.clues?.length !== 1) return undefined;
  const isOnClue = String(board.textAt(origin.clues[0]).match(/\d+/g)) === String(amount.wanted);
  return isOnClue ? `the clue is ${amount.wanted}, but the ${amount.what} is ${amount.found}` : undefined;
}

export const derivedCheck =
  (rule: RuleDefinition): Rule['check'] =>
  (answer, board, report) => {
    const { layers, layerNames } = ruleSetOf(answer);
    const builder = new CheckingBuilder(board, layerNames);
    const unknowns = new Map<Layer, Unknowns>();
    let isFinished = true;
    for (const layer of layers) {
      const literals = layer.encode(builder, board, layer.detailOf?.(answer, board) ?? 0);
      unknowns.set(layer, literals);
      builder.layers.set(layer.name, literals.forRules);
      isFinished = fix(builder, layer, literals, answer) && isFinished;
    }
    builder.beginRule();
    rule.constrain(builder as Builder as Model, board);

    const steps = isFinished ? Number.POSITIVE_INFINITY : STEPS_IF_UNFINISHED;
    const told = new Set<Origin | string>();
    let placesOf: ReturnType<typeof placeFinder> | undefined;
    for (const broken of [...builder.broken, ...refusedBySolver(builder, steps)]) {
      const { origin, cells, literals = [] } = broken;
      let where: readonly Where[] | undefined =
        origin.clues?.map((slot) => board.slots.get(slot).place) ?? origin.region ?? origin.line ?? cells;
      if (!where) {
        placesOf ??= placeFinder(builder, unknowns);
        where = placesOf(literals);
      }
      const name = isNamed(origin) ? origin : JSON.stringify(where);
      if (!told.has(name)) report(where, problemOf(broken, board));
      told.add(name);
    }
  };

/** Checks the shape of a setter's rule, and gives it a check if it has none. */
export function defineOwnRule(rule: RuleDefinition): Rule {
  const lacksCheck = typeof rule?.constrain === 'function' && rule.check === undefined;
  return defineRule(lacksCheck ? trusted({ ...rule, check: derivedCheck(rule) }) : (rule as Rule));
}
