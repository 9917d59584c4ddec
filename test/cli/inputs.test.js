import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, mazewright, scratch } from '../support/command.js';
import { exampleText } from '../support/examples.js';

const { folder, save } = scratch();
mkdirSync(join(folder, 'drafts'));
for (const name of ['b.puzzle', 'a.puzzle', '[ab].puzzle', 'c.txt']) save(`drafts/${name}`, exampleText('masyu'));
const checked = (pattern) => jsonLines(mazewright(['check', '--json', join(folder, 'drafts', pattern)]));

test('a pattern that the shell has left alone is expanded, in name order', () =>
  expect(checked('*.puzzle').map(({ file }) => file)).toEqual(
    ['[ab].puzzle', 'a.puzzle', 'b.puzzle'].map((name) => join(folder, 'drafts', name)),
  ));

test('a file whose name looks like a pattern is that file', () =>
  expect(checked('[ab].puzzle').map(({ file }) => basename(file))).toEqual(['[ab].puzzle']));

test('a pattern without a match is an error', () =>
  expect(checked('*.csv')[0].error.message).toContain('none matches it as a pattern'));

test('the built command reads Shift-JIS', () => {
  const title = Buffer.from('82dc82b582e3', 'hex');
  const file = save(
    'japanese.puzzle',
    Buffer.concat([title, Buffer.from('\ntype: masyu\ngrid:\n* . .\n. . .\n. . *\n')]),
  );
  expect(mazewright(['check', file]).stdout).toContain('"ましゅ": exactly one solution');
});
