// A setter's own type wins over a built-in one of its name. This `hashi` is a Nurikabe.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judging } from '../../src/studio/engine/judging.ts';
import { opening } from '../../src/studio/engine/opening.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { jsonLines, mazewright, scratch } from '../support/command.js';

const MODULE = `export default ({ definePencilPuzzle, islands, shadedConnected, noPools }) =>
  definePencilPuzzle({ name: 'hashi', title: 'My Hashi', rules: [islands(), shadedConnected(), noPools()] });`;
const TEXT = 'type: hashi\ngrid:\n1 . 1\n. . .\n1 . 1\n';
const LINK = 'https://puzz.link/p?hashikake/3/3/1g1i1g1';
const SOLUTION = { shaded: ['.#.', '###', '.#.'] };

const { folder, save } = scratch();
const PUZZLE = save('own.puzzle', TEXT);
const withOwn = (words, input) => mazewright([...words, '--rules', save('own.mjs', MODULE)], input);
const solutionsOf = (...words) => jsonLines(withOwn(['check', '--json', ...words])).map(({ solutions }) => solutions);

test('the built-in type finds no solution', () => {
  expect(jsonLines(mazewright(['check', '--json', PUZZLE, LINK]))).toMatchObject(Array(2).fill({ verdict: 'none' }));
});

test('in check and its threads, verify, render, repair and book', () => {
  expect(solutionsOf(PUZZLE, PUZZLE, '--jobs', '2')).toEqual([[SOLUTION], [SOLUTION]]);
  expect(withOwn(['verify', PUZZLE, '-'], JSON.stringify(SOLUTION)).status).toBe(0);
  expect(withOwn(['render', PUZZLE, '--solution']).status).toBe(0);
  expect(withOwn(['repair', PUZZLE]).stdout).toBe(TEXT);
  expect(withOwn(['book', PUZZLE, '-o', join(folder, 'site')]).status).toBe(0);
  expect(readFileSync(join(folder, 'site/index.html'), 'utf8')).toContain('My Hashi');
});

test('in types and generate', () => {
  const listed = JSON.parse(withOwn(['types', '--json']).stdout);
  expect(listed.filter(({ name }) => name === 'hashi')).toMatchObject([{ title: 'My Hashi' }]);
  const made = withOwn(['generate', 'hashi', '--size', '4x4', '--seed', '1', '--count', '2', '--jobs', '2']).stdout;
  expect(solutionsOf(save('made.puzzle', made))).toEqual(Array(2).fill([{ shaded: expect.any(Array) }]));
});

test('in links, with a warning where only the link names the type', () => {
  const penpa = withOwn(['convert', PUZZLE, '--to', 'penpa']).stdout.trim();
  const headed = save('headed.puzzle', `type: hashi\n${LINK}\n`);
  expect(solutionsOf(LINK, penpa, headed)).toEqual(Array(3).fill([SOLUTION]));
  expect(withOwn(['check', LINK]).stderr).toContain('is read as your own hashi');
  expect(withOwn(['check', LINK, '--type', 'hashi'])).toMatchObject({ status: 0, stderr: '' });
  // Other tools would take such a link for the built-in type.
  expect(withOwn(['convert', PUZZLE, '--to', 'puzzlink']).stderr).toContain('would lose its rules');
  expect(mazewright(['check', penpa]).status).toBe(2);
});

test('in the studio', async () => {
  const bench = await Workbench.open([MODULE]);
  const { list, open, share, readShared } = opening(bench);
  expect(list().filter(({ name }) => name === 'hashi')).toMatchObject([{ title: 'My Hashi', isOwn: true }]);
  for (const text of [TEXT, open(LINK).texts[0], readShared(share(TEXT))])
    expect(judging(bench).judge(text, {}).tone).toBe('sound');
});
