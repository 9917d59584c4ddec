import { spawnSync } from 'node:child_process';
import { chmodSync, closeSync, existsSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseAll } from '../../src/index.ts';
import { COMMAND, mazewright, scratch } from '../support/command.js';
import { exampleText, file } from '../support/examples.js';

const { folder, save } = scratch();
const at = (name) => join(folder, name);
const stored = (name) => readFileSync(`test/stored/drawings/${name}`);
const LAMPS = 'test/stored/archive-sources/lamps.puzzle';
const OTHER = 'test/stored/archive-sources/path.puzzle';
const FLAWED = file('type: masyu / grid: / . . . . / . . . o / * . . .');
const SMALL = ['generate', 'akari', '--size', '4x4'];

function refuses(words, path, reason) {
  const before = readFileSync(path);
  const { status, stderr } = mazewright([...words, '-o', path]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  expect(readFileSync(path).equals(before)).toBe(true);
  return stderr;
}

function writes(words, path) {
  const { status, stderr } = mazewright([...words, '-o', path]);
  expect(status, stderr).toBe(0);
  return readFileSync(path);
}

describe('a puzzle file', () => {
  test('is replaced by another only with --force', () => {
    const draft = save('draft.puzzle', exampleText('masyu'));
    for (const words of [SMALL, ['repair', save('flawed.puzzle', FLAWED)], ['render', LAMPS, '--format', 'text']])
      expect(refuses(words, draft, 'without --force').trim().split('\n')).toHaveLength(1);
    expect(String(writes([...SMALL, '--force'], draft))).toContain('type: akari');
  });

  test('is refused before the search begins', () => {
    const hopeless = ['generate', 'masyu', '--size', '30x30', '--seed', '1', '--timeout', '0.001'];
    refuses(hopeless, save('early.puzzle', exampleText('akari')), 'holds something else');
  });

  test.each([
    ['generate', [...SMALL, '--seed', '1']],
    ['repair', ['repair', save('twice.puzzle', FLAWED)]],
  ])('may be written again by the same %s, until it is edited', (name, words) => {
    const path = save(`${name}.puzzle`, '');
    const text = String(writes(words, path));
    expect(String(writes(words, path))).toBe(text);
    refuses(words, save(`${name}.puzzle`, `${text}// Move the corner clue.\n`), 'holds something else');
    expect(readdirSync(folder).filter((own) => own.endsWith('.partial'))).toEqual([]);
  });
});

describe('an input', () => {
  test('is known under a link, and behind standard input', () => {
    const path = save('input.puzzle', FLAWED);
    linkSync(path, at('hard.puzzle'));
    symlinkSync(path, at('soft.puzzle'));
    for (const name of ['hard.puzzle', 'soft.puzzle']) refuses(['repair', path], at(name), 'is an input');
    const descriptor = openSync(path);
    const run = spawnSync(process.execPath, [COMMAND, 'repair', '-', '-o', path], {
      stdio: [descriptor, 'pipe', 'pipe'],
    });
    closeSync(descriptor);
    expect([run.status, String(run.stderr)]).toEqual([2, expect.stringContaining('is an input')]);
    expect(readFileSync(path, 'utf8')).toBe(FLAWED);
  });

  test('gives way to --force only for its own next version', () => {
    const path = save('in-place.puzzle', FLAWED);
    refuses(['render', path, '--format', 'text', '--force'], path, 'is an input');
    writes(['repair', path, '--force'], path);
    expect(mazewright(['check', path]).status).toBe(0);
  });
});

test('a read-only file needs --force, whoever asks', () => {
  const path = save('locked.svg', stored('lamps.svg'));
  chmodSync(path, 0o444);
  refuses(['render', OTHER], path, 'is read-only');
  expect(String(writes(['render', OTHER, '--force'], path))).toContain('masyu');
});

describe('a picture', () => {
  test.each(['svg', 'png', 'pdf', 'txt'])('in %s is redrawn freely, from the one that 0.1.0 drew on', (extension) => {
    const path = save(`again.${extension}`, extension === 'txt' ? '' : stored(`lamps.${extension}`));
    const first = writes(['render', LAMPS], path);
    expect(writes(['render', OTHER, '--solution'], path).equals(first)).toBe(false);
  });

  test.each([
    ['logo.svg', '<svg xmlns="http://www.w3.org/2000/svg"><title>Mazewright</title></svg>'],
    ['unmarked.png', stored('lamps.png')],
    ['scan.pdf', stored('lamps.pdf').toString('latin1').replace('(Mazewright)', '(Typesetter)')],
    ['annotated.pdf', `${stored('lamps.pdf')}trailer\n<< /Prev 1438 >>\nstartxref\n9000\n%%EOF\n`],
    ['booklet.pdf', stored('booklet.pdf')],
    ['notes.txt', `${mazewright(['render', OTHER]).stdout}Idea: move the pearl\n`],
    ['maze.txt', mazewright(['generate', 'wall', '--size', '4x4', '--seed', '1', '--format', 'text']).stdout],
  ])('does not replace %s', (name, content) => refuses(['render', OTHER], save(name, content), 'earlier drawing'));

  test.each(['wall', 'fillomino', 'one-way-turn'])('of %s as text goes from board to solution and back', (type) => {
    const [words, path] = [['render', `examples/${type}.puzzle`], at(`${type}.txt`)];
    const plain = writes(words, path);
    expect(writes([...words, '--solution'], path).equals(plain)).toBe(false);
    expect(writes(words, path).equals(plain)).toBe(true);
  });
});

describe('a booklet', () => {
  test('replaces one that 0.1.0 made, and its own solutions', () => {
    const path = save('club.pdf', stored('booklet.pdf'));
    const [first, second] = [LAMPS, OTHER].map((input) => writes(['book', input, '--solutions', 'separate'], path));
    expect(first.equals(second)).toBe(false);
  });

  test("is not written beside a stranger's solutions, and no puzzle is checked first", () => {
    const theirs = save('x-solutions.pdf', '%PDF-1.4 theirs');
    const words = ['book', save('unsound.puzzle', FLAWED), '--solutions', 'separate', '-o', at('x.pdf')];
    expect(mazewright(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*x-solutions\.pdf.*\n$/) });
    expect([existsSync(at('x.pdf')), readFileSync(theirs, 'utf8')]).toEqual([false, '%PDF-1.4 theirs']);
    expect(mazewright([...words, '--force']).status).toBe(0);
    expect(readFileSync(theirs, 'latin1')).toContain('Mazewright');
  });
});

describe('--count', () => {
  const boardsIn = ({ stdout }) => parseAll(stdout).map(({ blocks }) => JSON.stringify(blocks));
  const walls = (...words) =>
    mazewright(['generate', 'wall', '--size', '2x2', '--algorithm', 'wilson', '--seed', '1', ...words]);

  test('skips repeats, alike on any number of threads', () => {
    const [alone, shared] = ['1', '2'].map((jobs) => walls('--count', '4', '--jobs', jobs));
    expect([alone.status, new Set(boardsIn(alone)).size]).toEqual([0, 4]);
    expect(shared).toEqual(alone);
  });

  test.each(['1', '2'])('gives all that there are, says so and ends, with --jobs %s', (jobs) => {
    const run = walls('--count', '20000', '--jobs', jobs);
    expect([run.status, boardsIn(run).length]).toEqual([3, 4]);
    expect(run.stderr).toContain('found only 4 different puzzles of the 20000');
  });
});
