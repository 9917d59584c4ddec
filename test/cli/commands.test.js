// These run the built command line, as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { COMMAND, jsonLines, mazewright, scratch } from '../support/command.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const { folder, save } = scratch();
const SOUND = file('type: akari / grid: / .#.');
const AMBIGUOUS = file('type: akari / grid: / ..');
const IMPOSSIBLE = file('type: akari / grid: / .0');
const BAD = file('type: akari / grid: / .7');
/** Far more solutions than could ever be counted, so a search for all of them never ends. */
const ENDLESS = `type: masyu\ngrid:\n${'............\n'.repeat(12)}`;
/** Many islands that can each reach every cell, which takes a huge model. */
const HUGE = `type: nurikabe\ngrid:\n${`${'?...'.repeat(50)}\n${`${'.'.repeat(200)}\n`.repeat(3)}`.repeat(50)}`;

describe('check', () => {
  test('draws the solution', () => {
    expect(mazewright(['check', '-'], SOUND)).toEqual({
      status: 0,
      stdout: 'standard input: 1x3 akari: exactly one solution\n┌───────────┐\n│ ☼  ▓▓▓  ☼ │\n└───────────┘\n',
      stderr: '',
    });
  });

  test('draws two solutions of an ambiguous puzzle, and marks where they differ', () => {
    const { stdout } = mazewright(['check', '-', '--max-solutions', '1'], AMBIGUOUS);
    expect(stdout).toContain('│ ☼!   !│');
    expect(stdout).toContain('│  !  ☼!│');
    expect(stdout).toContain('differ at r1c1 r1c2');
    expect(mazewright(['check', '-'], file('type: masyu / grid: / ... / ...')).stdout).toMatch(/[═║].*double lines/s);
  });

  test('gives the fields of the contract', () => {
    const path = save(
      'keyed.puzzle',
      file('type: akari-ex / grid: / .#. / --- / type: akari / grid: / .. / --- / type: akari / grid: / .7'),
    );
    const ms = expect.any(Number);
    expect(jsonLines(mazewright(['check', path, '--json', '--max-solutions', '1']))).toEqual([
      {
        file: path,
        index: 0,
        type: 'akari-ex',
        verdict: 'unique',
        sound: true,
        flaws: [],
        count: 1,
        solutions: [{ bulbs: ['*.*'] }],
        key: '2',
        ms,
      },
      {
        file: path,
        index: 1,
        type: 'akari',
        verdict: 'multiple',
        sound: false,
        flaws: ['multiple'],
        count: 1,
        solutions: [expect.anything()],
        ms,
      },
      { file: path, index: 2, error: { message: expect.stringContaining('"7"'), line: 11, column: 2 }, ms },
    ]);
  });

  test.each(
    [
      [[SOUND], 0],
      [[SOUND, IMPOSSIBLE], 1],
      [[HUGE, SOUND], 3],
      [[HUGE, AMBIGUOUS], 1],
      [[BAD, AMBIGUOUS, HUGE], 2],
    ].map(([texts, status]) => [status, texts]),
  )('ends with status %i', (status, texts) => {
    expect(mazewright(['check', '-', '--json', '--memory', '20'], texts.join('---\n')).status).toBe(status);
  });

  test('says which budget ran out, and keeps a verdict that is already proved', () => {
    const [memory] = jsonLines(mazewright(['check', '-', '--json', '--memory', '20'], HUGE));
    const [time] = jsonLines(mazewright(['check', '-', '--json', '--timeout', '0.01'], HUGE));
    const [proved] = jsonLines(
      mazewright(['check', '-', '--json', '--timeout', '2', '--max-solutions', '999999999'], ENDLESS),
    );
    expect(
      [memory, time, proved].map(({ verdict, sound, count, exhausted }) => [verdict, sound, count, exhausted]),
    ).toEqual([
      ['undecided', undefined, undefined, 'memory'],
      ['undecided', undefined, undefined, 'time'],
      ['multiple', false, undefined, 'time'],
    ]);
  });

  test('gives each bad input one message, and goes on', () => {
    const large = save('large.puzzle', '');
    truncateSync(large, 65 * 2 ** 20);
    mkdirSync(join(folder, 'empty'));
    const inputs = [
      save('bad.puzzle', BAD),
      join(folder, 'missing'),
      join(folder, 'empty'),
      large,
      'https://example.org/a',
    ];
    const { status, stdout, stderr } = mazewright(['check', ...inputs, 'https://puzz.link/p?akari/3/1/g.g']);
    const endings = [
      ':3:2: "7" cannot',
      ': there is no such',
      ': this folder has no',
      ': this is larger',
      ': this is no puzzle link',
    ];
    expect(stderr.trim().split('\n')).toEqual(
      inputs.map((input, index) => expect.stringContaining(input + endings[index])),
    );
    expect([status, stdout.trim().split('\n').at(-1)]).toEqual([2, '6 puzzles: 1 sound, 5 with bad input']);
  });

  test('gives the same results in the same order on threads', () => {
    const results = (jobs) =>
      jsonLines(mazewright(['check', 'examples', save('bad.puzzle', BAD), '--json', '--jobs', jobs])).map(
        ({ ms, ...rest }) => rest,
      );
    const alone = results('1');
    expect(alone.slice(0, -1).map((result) => result.file)).toEqual(
      TYPE_NAMES.map((name) => join('examples', `${name}.puzzle`)).sort(),
    );
    expect(results('3')).toEqual(alone);
  });

  test('keeps a title from steering the terminal', () => {
    expect(mazewright(['check', '-'], `title: \u001b[2Jhi\n${SOUND}`).stdout).toContain('"\\u001b[2Jhi"');
  });

  test.each(['1', '2'])('stops at an interrupt, with --jobs %s', async (jobs) => {
    const path = save('endless.puzzle', [SOUND, ENDLESS, ENDLESS].join('---\n'));
    const child = spawn(process.execPath, [
      COMMAND,
      'check',
      path,
      '--jobs',
      jobs,
      '--max-solutions',
      '999999999',
      '--timeout',
      '600',
    ]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });

  test.each(['1', '2'])('takes a closed pipe quietly, with --jobs %s', async (jobs) => {
    const path = save('many.puzzle', Array(3000).fill(SOUND).join('---\n'));
    const child = spawn(process.execPath, [COMMAND, 'check', path, '--jobs', jobs]);
    let stderr = '';
    child.stderr.on('data', (data) => {
      stderr += data;
    });
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([...(await once(child, 'close')), stderr]).toEqual([0, null, '']);
  });
});

describe('verify', () => {
  const puzzle = save('ring.puzzle', file('type: castle-wall / grid: / ... / .w. / ... / letters: / A.. / ... / ...'));

  test.each([
    ['a route', 'r1c1 r2c1 r3c1 r3c2 r3c3 r2c3 r1c3 r1c2 r1c1'],
    ['JSON', '{"loop": [[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[2,0],[1,0]]}'],
    ['a typed picture', 'o-o-o\r\n|   |\r\no w o\r\n|   |\r\no-o-o\r\n'],
    ['a wide picture under a heading', 'loop:\n+---+---+\n|       |\n+   +   +\n|       |\n+---+---+\n'],
    ['what check printed', mazewright(['check', puzzle]).stdout],
  ])('accepts %s', (_name, answer) => {
    expect(mazewright(['verify', puzzle, '-'], answer)).toMatchObject({
      status: 0,
      stdout: 'The answer is correct.\nAnswer key: 3\n',
    });
  });

  test('names the broken rule and its place', () => {
    const { status, stdout } = mazewright(['verify', save('akari.puzzle', SOUND), save('answer.txt', '* # .')]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/Broken rule: Place bulbs.*r1c3: no light reaches here.*│ ☼ {2}▓▓▓ {3}!│/s);
    expect(jsonLines(mazewright(['verify', save('akari.puzzle', SOUND), '-', '--json'], '*#.'))).toEqual([
      {
        type: 'akari',
        correct: false,
        mistakes: [{ rule: expect.any(String), cells: [[0, 2]], problem: 'no light reaches here' }],
      },
    ]);
  });

  test.each([
    ['r1c1 r9c9', 'standard input:1:6: "r9c9" should be a point from r1c1 to r3c3'],
    ['{"loop":\n [[0,0],, ', 'the answer is not valid JSON'],
    ['{"shaded": []}', 'the answer has no field "loop"'],
    ['o-o\n| |\no-o', 'a drawn answer is 5 rows of 5'],
    ['', 'the answer is empty'],
  ])('refuses %j as bad input', (answer, message) => {
    expect(mazewright(['verify', puzzle, '-'], answer)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('types', () => {
  test('lists them', () => {
    expect(JSON.parse(mazewright(['types', '--json']).stdout)).toMatchObject(
      TYPE_NAMES.map((name) => ({ name, family: parse(exampleText(name)).type.family })),
    );
  });

  test("shows one's rules, keys, tokens and example", () => {
    expect(mazewright(['types', 'Pearl']).stdout).toMatch(
      /visits every circle.*a black pearl.*full:.*Example\n {2}type: masyu/s,
    );
    expect(JSON.parse(mazewright(['types', 'masyu', '--json']).stdout).example).toBe(exampleText('masyu'));
  });
});

describe('convert', () => {
  test('writes each form, and goes on past a bad puzzle', () => {
    const input = [SOUND, BAD, AMBIGUOUS].join('---\n');
    const written = (to) => mazewright(['convert', '-', '--to', to], input);
    expect(written('puzzle')).toMatchObject({
      status: 2,
      stdout: file('type: akari / grid: / . # . / --- / type: akari / grid: / . .'),
    });
    expect(written('puzzlink').stdout).toBe('https://puzz.link/p?akari/3/1/g.g\nhttps://puzz.link/p?akari/2/1/h\n');
    expect(jsonLines(written('json'))[0]).toEqual({ type: 'akari', size: [1, 3], grid: [['.', '#', '.']] });
  });

  test.each(['penpa', 'pzprv3'])('writes %s, which other commands read', (to) => {
    const { stdout } = mazewright(['convert', '-', '--to', to], [SOUND, AMBIGUOUS].join('---\n'));
    const results = jsonLines(mazewright(['check', '-', '--json', '--type', 'akari'], stdout));
    expect(results.map(({ verdict }) => verdict)).toEqual(['unique', 'multiple']);
  });

  test('warns of what a link leaves out', () => {
    expect(mazewright(['convert', '-', '--to', 'puzzlink'], `title: Hi\n${SOUND}`)).toMatchObject({
      status: 0,
      stderr: 'standard input: warning: a puzz.link link leaves out title:\n',
    });
  });
});

test.each([
  [['convert', '-', '--to', 'sudoku'], 'there is no format "sudoku"'],
  [['check', '-', '--jobs', '0'], 'a whole number from 1'],
  [['check', '-', '--timeout', 'soon'], 'a number above 0'],
  [['check', '-', '--type', 'maysu'], 'did you mean masyu?'],
  [['check'], 'missing required argument'],
  [['chek'], 'Did you mean check?'],
  [[], 'Usage:'],
])('%j is bad usage', (words, message) => {
  expect(mazewright(words, SOUND)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('the command runs by itself, and knows its version', () => {
  expect(spawnSync(COMMAND, ['--version'], { encoding: 'utf8' }).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
