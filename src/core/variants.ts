// Types that are asked for in a line: `a + b`, with some rules taken away and some added.
import { controls, whereListed } from '../base/controls.ts';
import { InputError, type Position, RuleError } from '../base/errors.ts';
import { type Span, slice, trimmed } from '../base/text/lines.ts';
import { editDistance, listed, nearest, plain, quote } from '../base/words.ts';
import type { Composing } from './abilities.ts';
import { type Definition, isBuiltIn, isType, type PuzzleType } from './puzzle-type.ts';
import { entryOf, kindOfOwn, type NamedRule, type RuleKind, ruleFromWords } from './rule-kind.ts';
import { changedRules } from './rule-lists.ts';

export const CHANGE_KEYS = ['without', 'with'] as const;
export type ChangeKey = (typeof CHANGE_KEYS)[number];

/** The lists of rules as they were written, each with its place. */
export type WrittenChanges = { readonly [Key in ChangeKey]?: readonly Span[] };

/** One rule of such a list. */
interface Item {
  readonly name: string;
  readonly words: readonly string[];
  readonly at: Span;
}

const MOST_ITEMS = 100;
const LONGEST_ITEM = 200;

function itemsOf(lists: readonly Span[] = []): Item[] {
  const items: Item[] = [];
  for (const list of lists) {
    for (const { 0: text, index } of plain(list.text).matchAll(/[^,;\t、]+/g)) {
      const at = trimmed(slice({ ...list, text: plain(list.text) }, index, index + text.length));
      const [name, ...words] = at.text.slice(0, LONGEST_ITEM).toLowerCase().split(/\s+/);
      if (name && items.push({ name, words, at }) > MOST_ITEMS)
        throw new InputError(`a list has at most ${MOST_ITEMS} rules`, at);
    }
  }
  return items;
}

const squeezed = (name: string): string => name.replace(/[_-]/g, '');

/** The longest name that an item begins with, whatever stands between its words, and the words after that. */
function split({ name, words }: Item, names: readonly string[]): [name: string, words: string[]] | [] {
  const all = [name, ...words];
  for (let count = all.length; count > 0; count--) {
    const found = names.find((known) => squeezed(known) === squeezed(all.slice(0, count).join('')));
    if (found) return [found, all.slice(count)];
  }
  return [];
}

/** The built-in kinds of a family, and then a setter's named rules, which win over them. */
export function catalogueOf(composing: Composing, own: readonly Definition[]): Map<string, RuleKind<NamedRule>> {
  const rules = own.flatMap((definition) => {
    if (!isType(definition)) return composing.isRule(definition) ? definition : [];
    return definition.family === composing.family ? composing.rulesOf(definition) : [];
  });
  const named = rules.filter(({ name, parameters, switchedBy }) => name && !parameters && !switchedBy).map(kindOfOwn);
  return new Map([...composing.kinds, ...named.map((kind) => [kind.id, kind] as const)]);
}

/** A name may have one slip for so many letters, and still be taken for what was meant. */
const LETTERS_PER_SLIP = 7;

/** Whether an item has only the words of a list of rules, be it with a slip, a comma too few or an argument lacking. */
function isRuleLike(item: Item, catalogue: ReadonlyMap<string, RuleKind<NamedRule>>): boolean {
  const names = [...catalogue.keys()];
  const isName = (word: string): boolean =>
    names.some((name) => editDistance(squeezed(word), squeezed(name)) <= word.length / LETTERS_PER_SLIP);
  const [name, words = item.words] = split(item, names);
  const { takes = [], options = [] } = catalogue.get(name ?? '') ?? {};
  const known = ['and', ...[...takes, ...options].flatMap((parameter) => parameter.words ?? parameter.name)];
  const belongs = (word: string): boolean => !/[a-z]/.test(word) || known.includes(word) || isName(word);
  return (name !== undefined || isName(item.name)) && words.every(belongs);
}

/** Whether some text is meant as a list of rules, unlike "holes in my socks". A name with a hyphen is no chance. */
export function namesRules(list: Span, catalogue: ReadonlyMap<string, RuleKind<NamedRule>>): boolean {
  const items = itemsOf([{ ...list, text: list.text.slice(0, LONGEST_ITEM) }]);
  const rules = items.filter((item) => isRuleLike(item, catalogue));
  return (
    rules[0] !== undefined && rules[0] === items[0] && (rules.length === items.length || rules[0].name.includes('-'))
  );
}

function ruleToAdd(
  item: Item,
  catalogue: ReadonlyMap<string, RuleKind<NamedRule>>,
  type: string,
  isTypeName: (name: string) => boolean,
): NamedRule {
  const names = [...catalogue.keys()];
  const [name, words = []] = split(item, names);
  if (!name) {
    if (isTypeName(item.at.text))
      throw new InputError(
        `${item.at.text} is a type, and no rule; to join the two, write "${type} + ${item.at.text}"`,
        item.at,
      );
    const { word, isClose } = nearest(item.name, names);
    const meant = isClose ? word : names.find((known) => item.name.length > 3 && known.includes(item.name));
    const advice = meant ? `did you mean ${meant}?` : whereListed(controls.ruleList);
    throw new InputError(`there is no rule ${quote(item.name)} for ${type}; ${advice}`, item.at);
  }
  try {
    return ruleFromWords(catalogue.get(name) as RuleKind<NamedRule>, words);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, item.at) : error;
  }
}

function ruleToDrop(item: Item, rules: readonly NamedRule[], type: string): NamedRule {
  const names = [...new Set(rules.flatMap(({ name }) => name ?? []))];
  const [name, words = []] = split(item, names);
  const rule = rules.find((candidate) => name && candidate.name === name);
  if (!rule) {
    const advice = names.length > 0 ? `its rules are ${listed(names)}` : 'it has none that can go';
    throw new InputError(`${type} has no rule ${quote(item.name)} to take away; ${advice}`, item.at);
  }
  // Its arguments may be repeated, but another word is most likely the next rule.
  const stray = words.find((word) => !rules.some((same) => same.name === name && same.parameters?.includes(word)));
  if (stray)
    throw new InputError(
      `${quote(stray)} does not belong to ${name}; write only the name, with a comma before the next`,
      item.at,
    );
  return rule;
}

const spaced = (name: string): string => name.replaceAll('-', ' ');

function liftedPhrase({ name = '', lifted }: NamedRule): string {
  if (lifted) return lifted;
  return name.startsWith('no-') ? `${spaced(name.slice(3))} allowed` : `without “${spaced(name)}”`;
}

const distinct = (rules: readonly NamedRule[]): NamedRule[] => [
  ...new Map(rules.map((rule) => [entryOf(rule), rule])).values(),
];

interface Known {
  readonly ingredients: readonly unknown[];
  readonly type: PuzzleType;
}

/** Two puzzles of one variant must have the very same type. It is kept as long as the first type that it is made of. */
const KNOWN = new WeakMap<PuzzleType, Map<string, Known>>();

interface Surroundings {
  readonly own: readonly Definition[];
  isTypeName(name: string): boolean;
}

/** The type with the rules of all these parts, changed as the lists say. Any clash is an `InputError`. */
export function composedType(
  parts: readonly PuzzleType[],
  changes: WrittenChanges,
  composing: Composing,
  { own, isTypeName }: Surroundings,
  at: Position | undefined,
): PuzzleType {
  const name = parts.map((part) => part.name).join(' + ');
  const lists = parts.map(composing.rulesOf);
  const catalogue = catalogueOf(composing, own);
  const [dropItems, addItems] = CHANGE_KEYS.map((key) => itemsOf(changes[key]));
  const dropped = distinct(dropItems.map((item) => ruleToDrop(item, lists.flat(), name)));
  const added = distinct(addItems.map((item) => ruleToAdd(item, catalogue, name, isTypeName)));
  if (parts.length === 1 && dropped.length + added.length === 0) return parts[0];

  const without = [...new Set(dropped.map((rule) => rule.name as string))];
  const texts = {
    ...(without.length > 0 && { without: without.join(', ') }),
    ...(added.length > 0 && { with: added.map(entryOf).join(', ') }),
  };
  const ownParts = [...parts.filter((part) => !isBuiltIn(part)), ...added.filter(({ parameters }) => !parameters)];
  const ingredients = [...parts, ...ownParts];
  const known = KNOWN.get(parts[0]) ?? new Map<string, Known>();
  const label = JSON.stringify([name, texts]);
  const earlier = known.get(label);
  if (earlier && ingredients.every((ingredient, index) => ingredient === earlier.ingredients[index]))
    return earlier.type;

  let made: PuzzleType;
  try {
    made = composing.compose(parts, changedRules(lists, { without, with: added.map(composing.switchedOn) }));
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new InputError(error.message, (addItems[0] ?? dropItems[0])?.at ?? at);
  }
  const gone = dropped.filter((rule) => !added.some((other) => other.name === rule.name));
  const type: PuzzleType = {
    ...made,
    name,
    title: parts.map(({ title }) => title).join(' + '),
    aliases: [],
    example: undefined,
    credit: undefined,
    group: ownParts.length === 0 ? parts[0].group : undefined,
    variant: {
      changes: texts,
      phrases: [...added.map((rule) => rule.phrase ?? spaced(entryOf(rule))), ...gone.map(liftedPhrase)],
      ownParts,
    },
  };
  KNOWN.set(parts[0], known.set(label, { ingredients, type }));
  return type;
}

/** All that it takes to ask for a type again: `nurikabe without no-pools with no-shaded-run 5`. */
export function fullNameOf({ name, variant }: PuzzleType): string {
  return [name, ...Object.entries(variant?.changes ?? {}).flat()].join(' ');
}

/** The same for a file's name. */
export const slugOfType = (type: PuzzleType): string => fullNameOf(type).replace(/[^a-z0-9]+/g, '-');
