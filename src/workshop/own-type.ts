// A setter's own pencil type, which names the built-in ones that it is a variant of.
import { RuleError } from '../base/errors.ts';
import { nearest, quote } from '../base/words.ts';
import type { PuzzleType } from '../core/puzzle-type.ts';
import { isTrusted, type Rule } from '../pencil/core/rule.ts';
import type { PencilDefinition as Definition } from '../pencil/define.ts';
import * as areas from '../pencil/groups/areas.ts';
import * as lines from '../pencil/groups/lines.ts';
import * as numbers from '../pencil/groups/numbers.ts';
import * as objects from '../pencil/groups/objects.ts';
import * as shading from '../pencil/groups/shading.ts';
import { CATALOGUE } from '../pencil/rules/catalogue.ts';
import { defineOwnRule, type RuleDefinition } from '../pencil/solve/derived-check.ts';
import { defineOwnType } from '../pencil/variants/joining.ts';

export interface PencilDefinition extends Omit<Definition, 'rules' | 'variantOf'> {
  readonly rules: readonly RuleDefinition[];
  /** The built-in type, or types, whose puzz.link boards it shares. */
  readonly variantOf?: string | readonly string[];
}

function builtIn(name: string): PuzzleType {
  const types: PuzzleType[] = [areas, lines, numbers, objects, shading].flatMap(Object.values);
  const found = types.find((type) => type.name === name);
  if (found) return found;
  const { word } = nearest(
    name,
    types.map((type) => type.name),
  );
  throw new RuleError(`variantOf: there is no built-in pencil type ${quote(name)}; the nearest is ${word}`);
}

/** A copy of a built-in rule has its name and arguments, and must not pass for it once it has been changed. */
export function ownRule(definition: RuleDefinition): Rule {
  const rule = defineOwnRule(definition);
  if (!rule.parameters) return rule;
  if (!CATALOGUE.has(rule.name ?? '')) return { ...rule, parameters: undefined };
  return rule.isAltered || (isTrusted(rule) && definition.check) ? rule : { ...rule, isAltered: true };
}

export function ownPencilType(definition: PencilDefinition): PuzzleType {
  const { name, rules, variantOf = [] } = definition;
  if (!Array.isArray(rules)) throw new RuleError(`${name} needs rules: a list of rules`);
  return defineOwnType({ ...definition, rules: rules.map(ownRule), variantOf: [variantOf].flat().map(builtIn) });
}
