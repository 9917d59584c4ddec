// The text of the gallery, from what `mazewright types` says of each type.
import { execFileSync } from 'node:child_process';

const FAMILIES = {
  pencil: 'Pencil puzzles',
  walk: 'Walk mazes',
  assembly: 'Assembly mazes',
  fractal: 'Fractal mazes',
  wall: 'Wall mazes',
};
/** Each family's page describes these once. */
const COMMON_KEYS = /^(letters|marked|locked|intended|also|nodes|edges)$/;

const CREDITS = {
  'Published by Nikoli.': 'slitherlink masyu yajilin akari nurikabe fillomino country-road',
  'Invented by Palmer Mebane.': 'castle-wall out-of-sight international-borders double-back',
  "From Palmer Mebane's Puzzle Zoo.":
    'akari-ex line-nurikabe liar-slitherlink nonconsecutive-fillomino castle-wall-masyu yajilin-akari nurikabe-fillomino double-back-country-road',
  'From the blog Monday Mazes.':
    'lar forty-five cumulative common-ground inconstant-knight one-way-turn directional-lag directional-123 one-two-three two-turn tetrahedron octahedron equation jigsaw foursquare epr phase some-assembly',
  'After mazes by Robert Abbott.': 'alice arrow rolling-cube',
  'Made known by Mark J. P. Wolf in 2003.': 'fractal',
};

const types = (...words) =>
  JSON.parse(execFileSync(process.execPath, ['dist/mazewright.js', 'types', '--json', ...words]));
const escaped = (text) => text.replace(/[\\*<|_[]/g, '\\$&');

function section({ name, title, aliases, rules, answerKey, keys, targets }) {
  const credit = Object.keys(CREDITS).find((own) => CREDITS[own].split(' ').includes(name));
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

export const typeNames = () => types().map(({ name }) => name);

export function galleryPage() {
  const all = typeNames().map((name) => types(name));
  const sections = Object.entries(FAMILIES).flatMap(([family, heading]) => [
    `## ${heading}`,
    ...all.filter((type) => type.family === family).flatMap(section),
  ]);
  return `${['# Gallery', 'Each type with its example. `npm run gallery` writes this page from their definitions.', ...sections].join('\n\n')}\n`;
}
