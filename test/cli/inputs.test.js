import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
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

describe('reading keeps to the budgets', () => {
  const long = save('long.puzzle', `${'//\n'.repeat(400_000)}${exampleText('masyu')}`);

  test.each([
    ['time', ['--timeout', '0.000001']],
    ['memory', ['--memory', '1']],
  ])('of %s, and the next puzzle is still checked', (exhausted, flags) => {
    const result = mazewright(['check', '--json', long, 'examples/masyu.puzzle', ...flags]);
    const [first, second] = jsonLines(result);
    expect(first).toMatchObject({ verdict: 'undecided', exhausted });
    expect([first.type, second.type, result.status]).toEqual([undefined, 'masyu', 3]);
  });

  test.each([
    ['convert', '--to', 'json'],
    ['render'],
    ['repair'],
    ['verify', long],
    ['book', '-o', join(folder, 'site')],
  ])('in %s', (command, ...rest) => {
    const { status, stderr } = mazewright([command, long, ...rest, '--timeout', '0.000001']);
    expect([status, stderr]).toEqual([
      3,
      `${long}: undecided, since it cannot be read within 0.000001 s (--timeout)\n${command === 'book' ? 'mazewright: nothing is written\n' : ''}`,
    ]);
  });
});

test("generate --from keeps a template's comments in their places", () => {
  const template = save(
    'template.puzzle',
    'type: masyu\n// The top row stays bare.\ngrid:\n. . . .\n_ _ _ _\n_ _ _ _\n_ _ _ _\n',
  );
  expect(mazewright(['generate', 'masyu', '--from', template, '--seed', '1']).stdout).toMatch(
    /^type: masyu\n(.*\n)*\/\/ The top row stays bare\.\ngrid:/,
  );
});
