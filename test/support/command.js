import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const COMMAND = resolve('dist/mazewright.js');

export function mazewright(words, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder outside the project that lasts as long as the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright test '));
  afterAll(() => rmSync(folder, { recursive: true }));
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, save };
}

let pages;

/** The text of `--help`, by the words of each command. */
export function helpPages() {
  const below = (words) => {
    const { stdout } = mazewright([...words, '--help']);
    const names = /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec(stdout)?.[1].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    return [[words.join(' '), stdout], ...names.flatMap((name) => below([...words, name]))];
  };
  pages ??= Object.fromEntries(below([]));
  return pages;
}
