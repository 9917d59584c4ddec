import type { Composing } from '../../core/abilities.ts';
import type { Rule } from '../core/rule.ts';
import { blocksOf } from '../core/slots.ts';
import { CATALOGUE } from '../rules/catalogue.ts';
import type { PencilType } from '../type.ts';
import { needsOf } from './clashes.ts';
import { defineVariant } from './joining.ts';

export const composing: Composing<Rule> = {
  family: 'pencil',
  kinds: CATALOGUE,
  isRule: (value) => 'uses' in value,
  rulesOf: (type) => (type as PencilType).listedRules,
  factsOf: (rule) => ({
    clues: (rule.tokens ?? []).map((token) => ({ looks: token.looks, means: token.means, blocks: blocksOf(token) })),
    keys: Object.keys(rule.keys ?? {}),
    needs: needsOf(rule),
    techniques: [...new Set(rule.techniques?.toSorted((one, other) => one.cost - other.cost).map(({ name }) => name))],
  }),
  isAkin: ({ uses }, type) =>
    uses.every((name) => (type as PencilType).ruleSet.layers.some((layer) => layer.name === name)),
  switchedOn(rule) {
    const { switchedBy } = rule;
    if (!switchedBy) return rule;
    const keys = Object.fromEntries(Object.entries(rule.keys ?? {}).filter(([name]) => name !== switchedBy));
    return { ...rule, keys, switchedBy: undefined, presets: { [switchedBy]: true } };
  },
  compose: (parts, rules) => defineVariant(parts as PencilType[], rules),
};
