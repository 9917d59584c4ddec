// Why some rules cannot go together, and what to write instead.
import { RuleError } from '../../base/errors.ts';
import { listed } from '../../base/words.ts';
import { tokensOf } from '../../core/keys.ts';
import { camelCase, entryOf } from '../../core/rule-kind.ts';
import { wordsFor } from '../../core/says.ts';
import type { LayerName } from '../core/answer.ts';
import type { Rule } from '../core/rule.ts';
import { layersOf } from '../core/rule-set.ts';
import { twisted } from '../define.ts';
import { LAYERS } from '../layers/index.ts';
import { CATALOGUE } from '../rules/catalogue.ts';
import { type Overlap, overlapsOf } from './overlaps.ts';

/** How the one who joined the rules would name them and change them: in a puzzle file, or in a module. */
export interface Voice {
  name(rule: Pick<Rule, 'name' | 'parameters' | 'says'>): string;
  add(name: string): string;
  drop(rules: readonly Rule[]): string;
  /** How to have only this form of a rule. A module may well have two. */
  keep?(rule: Rule): string;
}

const bySentence = ({ says }: Pick<Rule, 'says'>): string => `the rule "${wordsFor(says)}"`;

/** `without:` takes away only the rules that the types of a file have of themselves. */
export function inFile(ofTypes: readonly Rule[]): Voice {
  const isOfType = (name: string): boolean => ofTypes.some((rule) => rule.name === name);
  return {
    name: (rule) => rule.name ?? bySentence(rule),
    add: (name) => `write "with: ${name}"`,
    drop(rules) {
      const names = [...new Set(rules.flatMap(({ name }) => name ?? []))];
      const lines = names.filter(isOfType).map((name) => `"without: ${name}"`);
      const added = names.filter((name) => !isOfType(name));
      const ways = [
        ...(added.length > 0 ? [`take ${listed(added, 'or')} out of with:`] : []),
        ...(lines.length > 0 ? [`write ${listed(lines, 'or')}`] : []),
      ];
      return ways.join(', or ') || 'leave one out';
    },
    keep: (rule) =>
      isOfType(rule.name ?? '')
        ? `to keep the second, write "without: ${rule.name}" and "with: ${entryOf(rule)}"`
        : 'keep just one of them under with:',
  };
}

/** For a setter who has just ticked or unticked this rule in a list. */
export const onList = (ticked: string): Voice => ({
  name: (rule) => rule.name ?? bySentence(rule),
  add: (name) => (name.split(' ')[0] === ticked ? `keep ${name}` : `tick ${name} first`),
  drop(rules) {
    const others = [...new Set(rules.flatMap(({ name }) => (name && name !== ticked ? name : [])))];
    return others.length > 0 ? `untick ${listed(others, 'or')} first` : 'leave one out';
  },
  keep: () => 'keep just one of them',
});

export const IN_MODULE: Voice = {
  name: (rule) => (rule.name && rule.parameters ? `${camelCase(rule.name)}()` : bySentence(rule)),
  add: (name) => `add ${camelCase(name.split(' ')[0])}() to the rules`,
  drop: () => 'leave one out',
};

/** What solvers call each layer that only some rules bring. */
const CALLED: Readonly<Record<string, string>> = {
  loop: 'a loop',
  lines: 'lines between cells',
  borders: 'a board that is cut into areas',
  symbols: 'symbols of its own',
  numbers: 'numbers that the solver writes',
};
const MOST_NAMED = 4;

const ownersOf = (layer: string): Rule[] =>
  [...CATALOGUE.values()].map((kind) => kind.example()).filter(({ owns }) => owns?.name === layer);

/** What a type must have for a rule, in words. */
export function needsOf({ uses, owns, needs = [], on }: Rule): string[] {
  const layers = uses.filter((name) => !LAYERS[name] && owns?.name !== name);
  const place = (name: string): string => (name === 'loop' && on ? ` on ${on}` : '');
  return [...needs.map((name) => `the rule ${name}`), ...layers.map((name) => CALLED[name] + place(name))];
}

type Finder = (rules: readonly Rule[], voice: Voice) => string | undefined;

const pairsOf = (rules: readonly Rule[]): [Rule, Rule][] =>
  rules.flatMap((one, index) => rules.slice(index + 1).map((other): [Rule, Rule] => [one, other]));

const unknownLayer: Finder = (rules, voice) => {
  const rule = rules.find(({ uses }) => !uses.every((name) => Object.hasOwn(LAYERS, name)));
  if (rule) return `${voice.name(rule)} needs uses: a list of some of ${Object.keys(LAYERS).join(', ')}`;
  return rules.some(({ uses }) => uses.length > 0) ? undefined : 'no rule is left that says what the solver draws';
};

const twoForms: Finder = (rules, voice) => {
  const [one, other] =
    pairsOf(rules).find(
      ([first, second]) => first.name && first.name === second.name && !first.switchedBy && !second.switchedBy,
    ) ?? [];
  if (!one || !other || !voice.keep) return undefined;
  if (entryOf(one) === entryOf(other)) return `two different rules are named ${one.name}; give your own another name`;
  return `${entryOf(one)} and ${entryOf(other)} are two forms of one rule; ${voice.keep(other)}`;
};

const lackingRule: Finder = (rules, voice) => {
  for (const rule of rules) {
    const lacking = rule.needs?.find((name) => !rules.some((other) => other.name === name));
    if (lacking)
      return `${voice.name(rule)} makes sense only with ${voice.name({ ...rule, name: lacking, parameters: [] })}; ${voice.add(lacking)}, or leave it out`;
  }
  return undefined;
};

const excludedRule: Finder = (rules, voice) => {
  for (const rule of rules) {
    const rival = rules.find(({ name = '' }) => rule.excludes?.includes(name));
    if (rival) return `${voice.name(rule)} makes no sense with ${voice.name(rival)}; ${voice.drop([rule, rival])}`;
  }
  return undefined;
};

const lackingLayer: Finder = (rules, voice) => {
  const isLacking = (name: LayerName): boolean => !LAYERS[name] && !rules.some(({ owns }) => owns?.name === name);
  const rule = rules.find(({ uses }) => uses.some(isLacking));
  const layer = rule?.uses.find(isLacking);
  if (!rule || !layer) return undefined;
  const owners = layer === 'symbols' ? ['defineSymbols()'] : ownersOf(layer).slice(0, MOST_NAMED).map(voice.name);
  return `${voice.name(rule)} needs ${CALLED[layer]}, which no rule here brings; add one that does, such as ${listed(owners, 'or')}, or leave it out`;
};

const rivalLayers: Finder = (rules, voice) => {
  const [one, other] =
    pairsOf(rules).find(([{ owns }, second]) => owns && owns.name === second.owns?.name && owns !== second.owns) ?? [];
  if (!one || !other) return undefined;
  return `${voice.name(one)} and ${voice.name(other)} each have their own kind of ${one.owns?.name}; ${voice.drop([one, other])}`;
};

const misplacedLines: Finder = (rules, voice) => {
  for (const owner of rules) {
    const { name, places } = owner.owns ?? {};
    if (places?.site !== 'side') continue;
    const rule = rules.findLast(({ uses, on }) => uses.includes(name as LayerName) && on && on !== places.points);
    if (!rule) continue;
    // Both types of a hybrid may have an owner of that name, and then their clues tell them apart.
    const rival =
      rules.find(({ uses, on, owns }) => !owns && uses.includes(name as LayerName) && on === places.points) ?? owner;
    return `${voice.name(rule)} needs the ${name} on ${rule.on}, and ${voice.name(rival)} has it on ${places.points}; ${voice.drop([rule, rival])}`;
  }
  return undefined;
};

/** Two layers that are written alike could not be told apart in a solution. */
const likeLayers: Finder = (rules, voice) => {
  const isHidden = (name: string): boolean => rules.some(({ derives }) => derives?.hidden && derives.layer === name);
  const layers = layersOf(rules, LAYERS).filter(({ name }) => !isHidden(name));
  for (const layer of layers) {
    const rival = layers.find(
      (other) => other !== layer && other.json.fields.some((field) => layer.json.fields.includes(field)),
    );
    if (!rival) continue;
    const [one, other] = [layer, rival].map(
      ({ name }) => rules.find(({ uses }) => uses.includes(name as LayerName)) as Rule,
    );
    return `${voice.name(one)} needs ${layer.name} and ${voice.name(other)} needs ${rival.name}, but a solution can hold only one of these; ${voice.drop([one, other])}`;
  }
  return undefined;
};

const solidCells: Finder = (rules, voice) => {
  const full = rules.find(({ owns }) => owns?.refusesSolidCells);
  const isSolid = ({ tokens = [], keys = {} }: Rule): boolean =>
    [...tokens, ...Object.values(keys).flatMap(tokensOf)].some(({ solid, isHole }) => solid && !isHole);
  const blocker = rules.find(isSolid);
  return (
    full &&
    blocker &&
    `${voice.name(full)} fills every cell, and ${voice.name(blocker)} blocks some; ${voice.drop([full, blocker])}`
  );
};

const zeroAsNumber: Finder = (rules, voice) => {
  const owner = rules.find(({ owns }) => owns?.hasZero);
  const other = rules.find((rule) => rule !== owner && rule.parameters && rule.uses.includes('numbers'));
  return (
    owner &&
    other &&
    `${voice.name(owner)} has 0 among its numbers, and ${voice.name(other)} counts from 1; ${voice.drop([owner, other])}`
  );
};

export function inWords({ rules: [one, other], block, text, meanings }: Overlap, voice: Voice): string {
  const [first, second] = [one, other].map(voice.name);
  if (text === undefined)
    return `${first} and ${second} each lay out ${block}: in their own way; ${voice.drop([one, other])}`;
  const how = `"${text}" in ${block}: would be a clue of ${first} (${meanings[0]}) and also of ${second} (${meanings[1]})`;
  return `${how}; ${voice.drop([one, other])}, or ${voice.add('shared-clues')} if every such clue is both`;
}

/** Most rules read a question mark in some way and few puzzles have one, so that alone is no clash until it is written. */
export const isSlight = ({ text }: Overlap): boolean => text === '?';

/** A module may give two tokens of its own one text on purpose. */
export const overlapsFor = (rules: readonly Rule[], voice: Voice): Overlap[] =>
  overlapsOf(rules).filter((overlap) => voice !== IN_MODULE || overlap.rules.every(({ parameters }) => parameters));

const twoReadings: Finder = (rules, voice) => {
  const overlap = overlapsFor(rules, voice).find((found) => !isSlight(found));
  return overlap && inWords(overlap, voice);
};

const FINDERS = [
  unknownLayer,
  lackingRule,
  lackingLayer,
  misplacedLines,
  rivalLayers,
  excludedRule,
  twoForms,
  likeLayers,
  solidCells,
  zeroAsNumber,
  twoReadings,
];

/** Throws a `RuleError` that names the rules at odds, if these cannot go together. */
export function refuseClashes(listedRules: readonly Rule[], voice: Voice): void {
  const rules = twisted(listedRules);
  for (const find of FINDERS) {
    const clash = find(rules, voice);
    if (clash) throw new RuleError(clash);
  }
}
