// The gallery: an index of all types, and a page for each group.
import { listed } from '../../src/base/words.ts';
import { tokensOf } from '../../src/core/keys.ts';
import { generatorOf } from '../../src/workshop/abilities/generating.ts';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';
import { anchorOf, code, escaped, page, table } from './markdown.mjs';

/** Each family's page describes these once. */
const COMMON_KEYS = /^(letters|marked|locked|intended|also|nodes|edges)$/;

const GROUPS = [...new Set(BUILT_IN_TYPES.map(({ group }) => group))];
const typesIn = (group) => BUILT_IN_TYPES.filter((type) => type.group === group);
const pathOf = (group) => `gallery/${anchorOf(group)}.md`;

/** A link to a type's section, from a page in docs/. */
export const linkTo = ({ group, title }, text = title) => `[${text}](${pathOf(group)}#${anchorOf(title)})`;

/** Tokens that mean the same share a line. */
function tokenLines(key) {
  const tokens = tokensOf(key);
  return [...new Set(tokens.map(({ means }) => means))].map((meaning) => {
    const looks = tokens.filter(({ means }) => means === meaning).map((token) => code(token.looks));
    return `  - ${looks.join(' ')} ${escaped(meaning)}`;
  });
}

/** Blocks that follow each other with the same tokens, such as the four margins, share a list of them. */
function keyLines({ keys }) {
  const own = Object.entries(keys).filter(([name]) => !COMMON_KEYS.test(name));
  return own.flatMap(([name, key], index) => {
    const head = `${code(`${name}:`)} ${escaped(key.means)}`;
    if (key.layout === 'value') return `- ${head} (${escaped(key.looks)})`;
    const tokens = tokenLines(key);
    const isAsBefore = tokens.length > 0 && index > 0 && String(tokenLines(own[index - 1][1])) === String(tokens);
    return isAsBefore ? `- ${head}, with the same tokens` : [`- ${head}`, ...tokens];
  });
}

function aboutLinks({ links }) {
  if (!links) return undefined;
  const { genre, variantOf } = links;
  const namesOf = (names) => listed(names.map(code), 'or');
  if (!genre) {
    const names = variantOf.map(({ names: [name] }) => name);
    return names.length > 0 && `On puzz.link it is a [variant](../links.md#variants) of ${namesOf(names)}.`;
  }
  const flags = Object.entries(genre.flags ?? {}).map(([flag, keys]) => {
    const settings = Object.entries(keys).map(([name, value]) => code(`${name}: ${value}`));
    return `The flag ${code(flag)} ${settings.length > 0 ? `is ${listed(settings)}` : 'is for display only'}.`;
  });
  const counts = Object.keys(genre.counts ?? {}).map((name) => code(`${name}:`));
  return [
    `On puzz.link it is ${namesOf(genre.names)}.`,
    ...flags,
    ...(counts.length > 0 ? [`After its size, a link gives ${listed(counts)}.`] : []),
  ].join(' ');
}

function section(type) {
  const { name, title, aliases, credit, rules, answerKey, ruleSet } = type;
  const alsoCalled = aliases.length > 0 ? `, also called ${aliases.join(', ')}` : '';
  const fields = ruleSet?.shown.flatMap(({ json }) => json.fields.map(code));
  const targets = Object.entries(generatorOf(type).targets ?? {});
  return [
    `## ${title}`,
    `[${code(name)}](../../examples/${name}.puzzle)${alsoCalled}. ${credit ?? ''}`.trimEnd(),
    `![${title}, and its solution](${name}.svg)`,
    rules.map((rule, index) => `${index + 1}. ${escaped(rule)}`).join('\n'),
    answerKey && `Answer key: ${escaped(answerKey)}`,
    [...keyLines(type), ...targets.map(([target, means]) => `- ${code(`--set ${target}=`)} ${escaped(means)}`)].join(
      '\n',
    ),
    [fields && `A [solution](../scripting.md#solutions) has ${listed(fields)}.`, aboutLinks(type)]
      .filter(Boolean)
      .join(' '),
  ];
}

function indexTable(types) {
  const hasLinks = types.some(({ links }) => links);
  const row = (type) => [
    linkTo(type),
    code(type.name),
    type.aliases.join(', '),
    ...(hasLinks ? [type.links?.genre?.names.map(code).join(', ') ?? ''] : []),
  ];
  return table(['puzzle', 'type', 'also called', ...(hasLinks ? ['on puzz.link'] : [])], types.map(row));
}

const groupPage = (group) =>
  page(
    `# ${group}`,
    'A page of the [gallery](../gallery.md), which `npm run gallery` writes from the definitions of the types.',
    typesIn(group).flatMap(section),
  );

/** Each page's text by its path. */
export const typePages = () => ({
  'docs/gallery.md': page(
    '# Gallery',
    'Each type leads to its rules, keys and tokens, with a picture of its example. `npm run gallery` writes these pages from the definitions of the types.',
    GROUPS.flatMap((group) => [`## [${group}](${pathOf(group)})`, indexTable(typesIn(group))]),
  ),
  ...Object.fromEntries(GROUPS.map((group) => [`docs/${pathOf(group)}`, groupPage(group)])),
});
