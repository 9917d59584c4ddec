import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { anchorOf } from '../scripts/manual/markdown.mjs';
import { generatedPages } from '../scripts/manual/pages.mjs';
import { check, parse } from '../src/index.ts';
import { COMMAND, helpPages, mazewright, scratch } from './support/command.js';
import { exampleText, TYPE_NAMES } from './support/examples.js';

const PAGES = ['README.md', ...globSync('docs/**/*.md').sort()];
const textOf = (page) => readFileSync(page, 'utf8');
const blocksOf = (page, kind) =>
  Array.from(textOf(page).matchAll(/^```(\w*)\n(.*?)^```/gms)).flatMap(([, own, text]) => (own === kind ? text : []));

const { folder, save } = scratch();
cpSync('examples', join(folder, 'examples'), { recursive: true });
mkdirSync(join(folder, 'puzzles'));
save('puzzles/loop.puzzle', exampleText('castle-wall'));
save('draft.puzzle', exampleText('masyu'));
save('answer.txt', JSON.stringify(check(parse(exampleText('masyu'))).solutions[0]));

/** Only a line with a pipe or a redirection needs a process of its own. For any other, the shell just finds its words. */
function run(line) {
  const shell = (script) =>
    spawnSync('sh', ['-c', script, process.execPath, COMMAND], { cwd: folder, encoding: 'utf8' });
  if (/ [|<>]/.test(line)) return shell(`"$0" "$1" ${line}`);
  const words = shell(`printf '%s\\0' ${line}`).stdout.split('\0').slice(0, -1);
  const before = process.cwd();
  process.chdir(folder);
  try {
    return mazewright(words);
  } finally {
    process.chdir(before);
  }
}

const shown = [...PAGES.flatMap((page) => blocksOf(page, 'sh')), ...Object.values(helpPages())].join('\n');
// A synopsis has capitals or brackets for what is to be filled in. Servers and whole contests have tests of their own.
const commands = Array.from(
  shown.matchAll(/^(?:npm ci && npx | {2})?mazewright (.*?)(?: +#.*)?$/gm),
  ([, line]) => line,
).filter((line) => !/\[|\b[A-Z]{4,}\b|…|^(studio|contest)/.test(line));

test.each([...new Set(commands)])('mazewright %s', (line) => {
  // A long search only has to begin.
  const isLong = line.startsWith('generate') && !line.includes(' -o ');
  const { status, stderr } = run(isLong ? `${line} --timeout 0.3` : line);
  expect(isLong ? [0, 3] : [0], stderr).toContain(status);
});

test('every --help has an example', () => {
  expect(
    Object.entries(helpPages()).flatMap(([name, text]) => (/^Examples?:\n +mazewright/m.test(text) ? [] : name)),
  ).toEqual([]);
});

test('every puzzle file in the manual, other than a template, can be read', () => {
  // The README shows only the head of one.
  const files = PAGES.slice(1)
    .flatMap((page) => blocksOf(page, 'text'))
    .filter((text) => TYPE_NAMES.includes(/^(?:\/\/.*\n)*type: (.*)/.exec(text)?.[1]));
  expect(files.length).toBeGreaterThan(2);
  for (const text of files.filter((own) => !/\s_\s/.test(own))) expect(() => parse(text), text).not.toThrow();
});

test.each(Object.entries(generatedPages()))('%s is up to date', (page, text) =>
  expect(textOf(page), 'npm run gallery writes it anew').toBe(text),
);

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const isBroken = ([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(target) ||
      (anchor &&
        !textOf(target)
          .match(/(?<=^#+ ).*/gm)
          .map(anchorOf)
          .includes(anchor))
    );
  };
  expect(
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(isBroken).map(([link]) => link),
  ).toEqual([]);
});
