// The catalogue of the rules that pencil types are made of.
import { listed } from '../../src/base/words.ts';
import { entryOf, usageOf } from '../../src/core/rule-kind.ts';
import { wordsFor } from '../../src/core/says.ts';
import { CONDITIONS } from '../../src/mazes/walk/variants/catalogue.ts';
import { gradeOfCost } from '../../src/pencil/core/technique.ts';
import { LAYERS } from '../../src/pencil/layers/index.ts';
import * as kinds from '../../src/pencil/rules/index.ts';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';
import { code, escaped, page } from './markdown.mjs';
import { linkTo } from './type-pages.mjs';

const MOST_TYPES = 3;

function callOf(name, { takes, options }) {
  const namesOf = (parameters) => parameters.map((parameter) => parameter.name);
  const last = options.length > 0 ? [`{ ${namesOf(options).join(', ')} }`] : [];
  return code(`${name}(${[...namesOf(takes), ...last].join(', ')})`);
}

function parameterLine({ name, means, looks, words, example }, isOption) {
  const values = words
    ? listed(
        words.map((word) => code(`'${word}'`)),
        'or',
      )
    : looks === name
      ? code('true')
      : looks;
  const inSentence = isOption ? '' : `; ${code(example)} in the sentence above`;
  return `  - ${code(name)}: ${escaped(means)} (${values}${inSentence})`;
}

const techniqueLine = ({ name, cost, says }) => `  - Technique ${code(name)} (${gradeOfCost(cost)}): ${escaped(says)}`;

function entry(name, kind) {
  const rule = kind.example();
  const brings = [
    ...(rule.tokens ?? []).map(({ looks, means }) => `${code(looks)} (${escaped(means)})`),
    ...Object.keys(rule.keys ?? {}).map((key) => code(`${key}:`)),
  ];
  const types = BUILT_IN_TYPES.filter(({ ruleSet }) => ruleSet?.rules.some((own) => own.name === kind.id));
  const seenIn = types.slice(0, MOST_TYPES).map((type) => linkTo(type));
  return [
    `- ${code(usageOf(kind))}: ${escaped(wordsFor(rule.says))}${seenIn.length > 0 ? ` See ${listed(seenIn, 'or')}.` : ''}`,
    ...(kind.options.length > 0 ? [`  - In a module: ${callOf(name, kind)}`] : []),
    ...kind.takes.map((parameter) => parameterLine(parameter, false)),
    ...kind.options.map((parameter) => parameterLine(parameter, true)),
    ...(brings.length > 0 ? [`  - It brings ${listed(brings)}.`] : []),
    ...(rule.techniques ?? []).toSorted((one, other) => one.cost - other.cost).map(techniqueLine),
  ].join('\n');
}

/** Each rule stands under the first layer that it speaks of. */
function section(layer, members) {
  const owners = members.filter(([, kind]) => kind.example().owns).map(([name]) => code(name));
  return [
    layer ? `## Rules about ${code(layer)}` : '## Twists, and rules about the board alone',
    !LAYERS[layer] && owners.length > 0 && `A type with this layer needs ${listed(owners, 'or')}.`,
    members.map(([name, kind]) => entry(name, kind)).join('\n'),
  ];
}

function walkSection() {
  const lines = [...CONDITIONS.values()].map((kind) => {
    const rule = kind.example();
    const keys = (rule.overlays ?? []).map(({ name, key }) => `  - ${code(`${name}:`)} ${escaped(key.means)}`);
    return [`- ${code(entryOf(rule))} ${escaped(wordsFor(rule.says))}`, ...keys].join('\n');
  });
  return [
    '## Conditions of walk mazes',
    'These are written under `with:`, as in [the variants of walk mazes](maze-variants.md).',
    lines.join('\n'),
  ];
}

export function rulesPage() {
  const all = Object.entries(kinds).sort(([one], [other]) => (one < other ? -1 : 1));
  const layerOf = ([, kind]) => kind.example().uses[0];
  const layers = [...new Set(all.map(layerOf))].sort();
  return page(
    '# The catalogue of rules',
    'Every pencil type is a list of these. Add one to a puzzle with [`with:`](variants.md), or call it in [a type of your own](own-rules.md), where `no-shaded-run 5` is `noShadedRun(5)`. Each is given with the sentence that a solver reads. What stands in brackets may be left out. `npm run gallery` writes this page from the definitions of the rules.',
    layers.flatMap((layer) =>
      section(
        layer,
        all.filter((member) => layerOf(member) === layer),
      ),
    ),
    walkSection(),
  );
}
