// A `console` block of the manual shows commands and what they print, where a line of `…` stands for lines left out.
// A page gives its files by `$ cat NAME`, or by a comment `<!-- file: NAME -->` before a `text` block.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { mazewright, scratch } from './support/command.js';

const textOf = (path) => readFileSync(path, 'utf8');
const PAGES = ['README.md', ...globSync('docs/*.md').sort()].filter((page) => textOf(page).includes('```console'));

const filesOf = (page) =>
  Array.from(textOf(page).matchAll(/^<!-- file: (\S+) -->\s+```text\n(.*?)^```/gms), ([, name, text]) => [name, text]);

const stepsOf = (page) =>
  Array.from(textOf(page).matchAll(/^```console\n(.*?)^```/gms))
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((step) => /^(?:npx )?(?<line>.*?)\n(?<shown>.*)/s.exec(step).groups);

const wordsOf = (line) =>
  spawnSync('sh', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' })
    .stdout.split('\0')
    .slice(0, -1);

function runIn(folder, words) {
  const before = process.cwd();
  process.chdir(folder);
  try {
    const { stdout, stderr } = mazewright(words);
    return stderr + stdout;
  } finally {
    process.chdir(before);
  }
}

function patternOf(shown) {
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\${sign}`));
  return new RegExp(`^${parts.join('(?:.*\\n)+')}$`);
}

for (const page of PAGES) {
  const { folder, save } = scratch();

  test(`${page} shows what its commands print`, () => {
    cpSync('examples', join(folder, 'examples'), { recursive: true });
    for (const [name, text] of filesOf(page)) save(name, text);
    for (const { line, shown } of stepsOf(page)) {
      const [program, ...words] = wordsOf(line);
      expect(['cat', 'mazewright']).toContain(program);
      if (program === 'cat' && !existsSync(join(folder, words[0]))) save(words[0], shown);
      const printed = program === 'cat' ? textOf(join(folder, words[0])) : runIn(folder, words);
      if (/^…$/m.test(shown)) expect(printed, line).toMatch(patternOf(shown));
      else expect(printed, line).toBe(shown);
    }
    if (page === 'docs/first-steps.md') {
      const booklet = spawnSync('pdftotext', [join(folder, 'ponds.pdf'), '-'], { encoding: 'utf8' });
      const [puzzles, solutions] = booklet.stdout.split('\f');
      expect(puzzles).toMatch(/The narrow pond.*5\s+consecutive\s+shaded.*An example/s);
      expect(solutions).toContain('Solutions');
    }
  });
}
