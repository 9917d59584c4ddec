// The catalogue of rules, as plain data.
import type { RuleFacts } from '../core/abilities.ts';
import type { Family, PuzzleType } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { entryOf, type Parameter, usageOf } from '../core/rule-kind.ts';
import { namesOfRules } from '../core/rule-lists.ts';
import { wordsFor } from '../core/says.ts';

export interface CatalogueEntry extends RuleFacts {
  readonly name: string;
  readonly family: Family;
  /** How it is written, with its arguments, and one way to fill those in. */
  readonly usage: string;
  readonly example: string;
  readonly arguments: readonly { name: string; means: string; looks: string; optional: boolean }[];
  /** The sentence of the example. */
  readonly says: string;
  /** The types that have it. */
  readonly types: readonly string[];
}

/** The rules of a type that have names, as `with:` would write them. */
export const ruleNamesOf = (type: PuzzleType, { composers }: Registry): string[] =>
  namesOfRules(composers[type.family]?.().rulesOf(type) ?? []);

const argumentOf = ({ name, means, looks }: Parameter, optional: boolean): CatalogueEntry['arguments'][number] => ({
  name,
  means,
  looks,
  optional,
});

export function catalogueEntries(registry: Registry): CatalogueEntry[] {
  return Object.values(registry.composers).flatMap((load) => {
    const composing = load();
    const types = registry.types.filter(({ family }) => family === composing.family);
    const kinds = [...registry.catalogueFor(composing).values()].sort((one, other) => (one.id < other.id ? -1 : 1));
    return kinds.map((kind) => {
      const rule = kind.example();
      return {
        name: kind.id,
        family: composing.family,
        usage: usageOf(kind),
        example: entryOf(rule),
        arguments: [
          ...kind.takes.map((parameter) => argumentOf(parameter, false)),
          ...kind.options.map((parameter) => argumentOf(parameter, true)),
        ],
        says: wordsFor(rule.says),
        ...composing.factsOf(rule),
        types: types
          .filter((type) => composing.rulesOf(type).some(({ name }) => name === kind.id))
          .map(({ name }) => name),
      };
    });
  });
}
