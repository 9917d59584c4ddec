import { kindOfRule, type RuleKind, type Signature } from '../../core/rule-kind.ts';
import { type Rule, trusted } from './rule.ts';

/** A function that makes a pencil rule, and that tells the catalogue what it is. */
export const ruleKind = <Arguments extends unknown[]>(
  id: string,
  signature: Signature,
  make: (...values: Arguments) => Rule,
): RuleKind<Rule, Arguments> => kindOfRule(id, signature, (...values: Arguments) => trusted(make(...values)));
