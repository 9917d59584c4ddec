// The text of the gallery, from what `mazewright types` says of each type.
import { execFileSync } from 'node:child_process';

/** Each family's page describes these once. */
const COMMON_KEYS = /^(letters|marked|locked|intended|also|nodes|edges)$/;

const spawned = (words) => execFileSync(process.execPath, ['dist/mazewright.js', ...words]);
const escaped = (text) => text.replace(/[\\*<|_[]/g, '\\$&');

function section({ name, title, aliases, credit, rules, answerKey, keys, targets }) {
  const rows = keys
    .filter((key) => !COMMON_KEYS.test(key.name))
    .flatMap(({ name: key, means, looks, tokens = [] }) => [
      `- \`${key}:\` ${escaped(means)}${looks ? ` (${escaped(looks)})` : ''}`,
      ...tokens.map((token) => `  - \`${token.looks}\` ${escaped(token.means)}`),
    ]);
  return [
    `### ${title}`,
    [
      `[\`${name}\`](../examples/${name}.puzzle)${aliases.length > 0 ? `, also called ${aliases.join(', ')}` : ''}.`,
      credit,
    ]
      .filter(Boolean)
      .join(' '),
    `![${title}, and its solution](gallery/${name}.svg)`,
    rules.map((rule, index) => `${index + 1}. ${escaped(rule)}`).join('\n'),
    answerKey && `Answer key: ${escaped(answerKey)}`,
    [...rows, ...targets.map((target) => `- \`--set ${target.name}=\` ${escaped(target.means)}`)].join('\n'),
  ].filter(Boolean);
}

export const typeNames = (run = spawned) => JSON.parse(run(['types', '--json'])).map(({ name }) => name);

/** `run` gives what the command prints. */
export function galleryPage(run = spawned) {
  const all = typeNames(run).map((name) => JSON.parse(run(['types', '--json', name])));
  const groups = [...new Set(all.map(({ group }) => group))];
  const sections = groups.flatMap((group) => [
    `## ${group}`,
    ...all.filter((type) => type.group === group).flatMap(section),
  ]);
  return `${['# Gallery', 'Each type with its example. `npm run gallery` writes this page from their definitions.', ...sections].join('\n\n')}\n`;
}
