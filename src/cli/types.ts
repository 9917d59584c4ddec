import { type Key, tokensOf } from '../core/keys.ts';
import type { PuzzleType } from '../core/puzzle-type.ts';
import { fullNameOf } from '../core/variants.ts';
import { exampleText } from '../host/examples.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import { generatorOf } from '../workshop/abilities/generating.ts';
import { registryOf } from '../workshop/built-in.ts';
import { ruleNamesOf } from '../workshop/catalogue.ts';
import { currentDisplay, print, wrapped } from './output.ts';
import type { ReadingFlags } from './reading.ts';

export interface TypesFlags extends Pick<ReadingFlags, 'rules'> {
  readonly json?: boolean;
}

interface Entry {
  readonly looks: string;
  readonly means: string;
}

const summary = ({ name, title, family, group, aliases }: PuzzleType): object => ({
  name,
  title,
  family,
  group,
  aliases,
});

const entriesOf = (key: Key): Entry[] => tokensOf(key).map(({ looks, means }) => ({ looks, means }));

const targetsOf = (type: PuzzleType): { name: string; means: string }[] =>
  Object.entries(generatorOf(type).targets ?? {}).map(([name, means]) => ({ name, means }));

function describe(type: PuzzleType, ruleNames: readonly string[]): string {
  const display = currentDisplay();
  const example = exampleText(type);
  const keys = Object.entries(type.keys).flatMap(([name, key]) => [
    wrapped(
      `  ${name}: `.padEnd(19),
      key.layout === 'value'
        ? `${key.means} (${key.looks})`
        : `${key.layout === 'margin' ? 'a list' : 'a block'}: ${key.means}`,
      display,
    ),
    ...tokensOf(key).map(({ looks, means }) => wrapped(`${' '.repeat(19)}${looks}  `, means, display)),
  ]);
  const targets = targetsOf(type).map(({ name, means }) => wrapped(`  ${name}= `.padEnd(19), means, display));
  const paragraphs = [
    [
      `${fullNameOf(type)} (${type.family})${type.aliases.length > 0 ? `, also called ${type.aliases.join(', ')}` : ''}`,
    ],
    ['Rules', ...type.rules.map((rule) => wrapped('  - ', rule, display))],
    ...(ruleNames.length > 0 ? [['Their names, for without:', wrapped('  ', ruleNames.join(', '), display)]] : []),
    ...(type.answerKey ? [['Answer key', wrapped('  ', type.answerKey, display)]] : []),
    ['Keys and tokens', ...keys],
    ...(targets.length > 0 ? [['Targets for generate --set', ...targets]] : []),
    ...(example
      ? [
          [
            'Example',
            ...example
              .trim()
              .split('\n')
              .map((line) => `  ${line}`),
          ],
        ]
      : []),
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}

function details(type: PuzzleType, ruleNames: readonly string[]): object {
  const keys = Object.entries(type.keys).map(([name, key]) => ({
    name,
    means: key.means,
    ...(key.layout === 'value' ? { looks: key.looks } : { tokens: entriesOf(key) }),
  }));
  return {
    ...summary(type),
    credit: type.credit,
    rules: type.rules,
    ruleNames,
    answerKey: type.answerKey,
    keys,
    targets: targetsOf(type),
    example: exampleText(type),
  };
}

export async function runTypes(name: string | undefined, { rules = [], json }: TypesFlags): Promise<void> {
  const registry = registryOf(await loadOwnTypes(rules));
  if (name !== undefined) {
    const type = registry.require(name);
    const ruleNames = ruleNamesOf(type, registry);
    return print(`${json ? JSON.stringify(details(type, ruleNames)) : describe(type, ruleNames)}\n`);
  }
  if (json) return print(`${JSON.stringify(registry.types.map(summary))}\n`);
  const width = (field: 'name' | 'family'): number => Math.max(...registry.types.map((type) => type[field].length));
  const rows = registry.types.map((type) =>
    `${type.name.padEnd(width('name'))}  ${type.family.padEnd(width('family'))}  ${type.aliases.join(', ')}`.trimEnd(),
  );
  return print(`${rows.join('\n')}\n`);
}
