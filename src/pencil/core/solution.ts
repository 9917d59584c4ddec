// An answer as the JSON of a solution, in both directions.

import { InputError } from '../../base/errors.ts';
import type { PencilSolution, Solution } from '../../core/solution.ts';
import type { Answer } from './answer.ts';
import type { Board } from './board.ts';
import { type Layer, type Slip, valuesIn, type Written } from './layer.ts';
import type { Filling, RuleSet } from './rule-set.ts';
import type { Value } from './value.ts';

/** An answer as a solver gave it, with what is wrong with the way that it was written down. */
export interface WrittenAnswer {
  readonly filling: Filling;
  readonly slips: readonly (Slip & { readonly layer: Layer })[];
}

export function writtenAnswer(parts: readonly (readonly [Layer, Written])[]): WrittenAnswer {
  return {
    filling: Object.fromEntries(parts.map(([layer, { values }]) => [layer.name, values])),
    slips: parts.flatMap(([layer, { slips = [] }]) => slips.map((slip) => ({ ...slip, layer }))),
  };
}

export function toSolution({ shown }: RuleSet, answer: Answer, board: Board): PencilSolution {
  const fields = shown.map((layer) => layer.json.write(valuesIn(layer, answer, board) as Value[], board));
  return Object.assign({}, ...fields);
}

/** Reads the JSON form of a solution, from a source that may have anything in it. */
export function readSolution(ruleSet: RuleSet, fields: Readonly<Record<string, unknown>>, board: Board): WrittenAnswer {
  const parts = ruleSet.shown.flatMap((layer): [Layer, Written][] => {
    const missing = layer.json.fields.find((field) => fields[field] === undefined);
    if (missing === undefined) return [[layer, layer.json.read(fields, board)]];
    if (ruleSet.deriverOf(layer)) return [];
    throw new InputError(`the answer has no field "${missing}"`);
  });
  return writtenAnswer(parts);
}

export const fromSolution = (ruleSet: RuleSet, solution: Solution, board: Board): Answer =>
  ruleSet.answer(readSolution(ruleSet, { ...solution }, board).filling, board);
