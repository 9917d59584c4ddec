import type { RuleKind } from '../../core/rule-kind.ts';
import type { Rule } from '../core/rule.ts';
import * as kinds from './index.ts';

/** Each kind of rule by its name, in alphabetical order. */
export const CATALOGUE: ReadonlyMap<string, RuleKind<Rule>> = new Map(
  (Object.values(kinds) as RuleKind<Rule>[]).map((kind) => [kind.id, kind]),
);
