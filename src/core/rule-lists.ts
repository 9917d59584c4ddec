// The rules of a variant or a hybrid, from those of the types that it is made of.
import { entryOf, type NamedRule } from './rule-kind.ts';

const numbersOf = ({ parameters = [] }: NamedRule): string => parameters.filter((word) => /^\d/.test(word)).join();

/** Whether a rule holds wherever another of its name does, and says all that it says. */
function covers(rule: NamedRule, other: NamedRule): boolean {
  if (rule === other) return true;
  if (rule.name === undefined || rule.name !== other.name || rule.switchedBy !== other.switchedBy) return false;
  // A setter's own rule is never the built-in one whose name it has taken.
  if (!rule.parameters || !other.parameters || rule.isAltered || other.isAltered) return false;
  // Another number makes another rule, even where the usual one is left out.
  if (numbersOf(rule) !== numbersOf(other)) return false;
  // Digits with empty cells, say, are not those without.
  if (entryOf(rule) !== entryOf(other) && ('owns' in rule && rule.owns) !== ('owns' in other && other.owns))
    return false;
  return other.parameters.every((word) => rule.parameters?.includes(word)) && !changesPlace(rule, other);
}

/** An option that only adds something, such as a further clue, leaves the rule what it was. One that moves it does not. */
const changesPlace = (rule: NamedRule, other: NamedRule): boolean =>
  ('on' in rule && rule.on) !== ('on' in other && other.on);

export interface RuleChanges<Rule> {
  /** The names of those to take away. */
  readonly without?: readonly string[];
  readonly with?: readonly Rule[];
}

/** The rules of all the lists, each once. One that is added stands where one of its name was taken away. */
export function changedRules<Rule extends NamedRule>(
  lists: readonly (readonly Rule[])[],
  { without = [], with: added = [] }: RuleChanges<Rule> = {},
): Rule[] {
  const replaced = lists
    .flat()
    .flatMap((rule) => (without.includes(rule.name ?? '') ? added.filter(({ name }) => name === rule.name) : rule));
  const rules: Rule[] = [];
  for (const rule of [...replaced, ...added]) {
    if (rules.some((earlier) => covers(earlier, rule))) continue;
    const weaker = rules.findIndex((earlier) => covers(rule, earlier));
    if (weaker < 0) rules.push(rule);
    else rules[weaker] = rule;
  }
  return rules;
}

/** The rules that can be taken away, as a list would name them. */
export const namesOfRules = (rules: readonly NamedRule[]): string[] => [
  ...new Set(rules.filter(({ name }) => name !== undefined).map(entryOf)),
];
