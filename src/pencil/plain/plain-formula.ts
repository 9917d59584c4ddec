// A puzzle as plain clauses, whose models are its solutions.
import type { Allowance } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import { FALSE, type Literal, not } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Builder } from '../core/builder.ts';
import type { Layer } from '../core/layer.ts';
import type { Model } from '../core/model.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { Value } from '../core/value.ts';
import type { Cnf } from './cnf.ts';
import { PlainBuilder } from './plain-builder.ts';

const MOST_CELLS = 10_000;

/** The literal that a place of an answer holds a value. */
export interface Statement {
  readonly layer: Layer;
  readonly index: number;
  readonly value: Value;
  readonly literal: Literal;
}

export interface PlainFormula {
  readonly cnf: Cnf;
  /** All that an answer may show. */
  readonly statements: readonly Statement[];
}

export function plainFormula(ruleSet: RuleSet, board: Board, allow: Allowance): PlainFormula {
  if (board.size > MOST_CELLS)
    throw new InputError(`a formula is made for boards of at most ${MOST_CELLS} cells, and this has ${board.size}`);
  const builder = new PlainBuilder(board, ruleSet.layerNames, allow);
  const statements = ruleSet.layers.flatMap((layer) => {
    // With all values told apart, no literal is vague.
    const { forRules, choices } = layer.encode(builder, board, board.size);
    builder.layers.set(layer.name, forRules);
    if (!ruleSet.shown.includes(layer)) return [];
    return Array.from({ length: layer.places.count(board) }, (_, index) =>
      choices.map(({ value, literals }) => ({ layer, index, value, literal: literals[index] })),
    ).flat();
  });
  ruleSet.each((rule) => rule.constrain(builder as Builder as Model, board));
  return { cnf: builder.cnf, statements: statements.filter(({ literal }) => literal !== FALSE) };
}

/** The clause that demands a difference from an answer. */
export function differenceFrom(answer: Answer, statements: readonly Statement[]): Literal[] {
  const differences = statements.map(({ layer, index, value, literal }) =>
    layer.valueIn(answer, index) === value ? not(literal) : literal,
  );
  return [...new Set(differences)];
}
