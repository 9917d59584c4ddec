import { describe, expect, test } from 'vitest';
import { check, format, parse, verify } from '../../../src/index.ts';
import { mazewright, scratch } from '../../support/command.js';
import { exampleText, file } from '../../support/examples.js';

const { save } = scratch();
const withKeys = (keys) => file(`type: cumulative / start: r1c1 / ${keys} / grid: / ac.b / a..d / c..c / b..F`);
const checked = (keys) => check(parse(withKeys(keys)));
const SHORTEST = 'r1c1 r2c1 r4c1 r3c1 r4c1 r2c1 r2c4 r1c4 r4c4';
const LONGER = 'r1c1 r2c1 r4c1 r3c1 r2c1 r2c4 r1c4 r3c4 r1c4 r4c4';

describe('intended:', () => {
  test.each([
    ['8', [], false],
    [SHORTEST, [], false],
    ['9', ['short-cut'], true],
    [LONGER, ['short-cut'], true],
    [LONGER.replaceAll(' ', '→').toUpperCase(), ['short-cut'], true],
    ['7', ['intended-too-short'], false],
    ['r1c1 r2c1 r3c1', ['intended-illegal'], false],
  ])('%s', (intended, flaws, shortCut) => {
    expect(checked(`intended: ${intended}`)).toMatchObject({ length: 8, flaws, shortCut, sound: flaws.length === 0 });
  });

  test('is too short for a maze with no route', () => {
    expect(check(parse(file('type: lar / intended: 2 / grid: / S L F'))).flaws).toEqual(['none', 'intended-too-short']);
  });

  test('names the move where a short cut parts from it, and draws both', () => {
    expect(checked(`intended: ${LONGER}`).intended.parting).toEqual({
      move: 4,
      from: [2, 0],
      intended: [1, 0],
      shortCut: [3, 0],
    });
    const { status, stdout } = mazewright(['check', '-'], withKeys(`intended: ${LONGER}`));
    expect(status).toBe(1);
    expect(stdout).toMatch(/Short cut +Intended\n.*c₃!.*c₃!.*They part at move 4/s);
  });

  test('counts that move in turns where a route lists every node', () => {
    const text = `type: one-two-three\nsequence: 2\nintended: S a b c d e F\nnodes:\n${[...'SabcdeFx'].map((name, x) => `${name} ${x} ${x * x}`).join('\n')}\nedges:\nS - a r\na - b r\nb - c g\nc - d g\nd - e r\ne - F r\nc - F g\n`;
    expect(check(parse(text)).intended).toMatchObject({
      length: 3,
      parting: { move: 2, from: 'c', intended: 'd', shortCut: 'F' },
    });
  });

  test('is left open where its moves have too many ways to list', () => {
    const rows = Array.from({ length: 9 }, (_, row) => (row % 2 ? 'r.r.r.r.r' : 'ororororo'));
    const text = `type: one-two-three\nsequence: 40\nstart: r1c1\nfinish: r5c5\nintended: r1c1 r1c2\nlattice:\n${rows.join('\n')}`;
    expect(check(parse(text))).toMatchObject({ verdict: 'undecided', flaws: [] });
  });

  test('names the move that breaks a rule', () => {
    expect(checked('intended: r1c1 r2c1 r3c1 r4c4').intended.mistake).toMatchObject({
      move: 2,
      problem: expect.stringContaining('visit 2'),
    });
  });
});

describe('also:', () => {
  test('is a goal of its own, which does not inherit intended', () => {
    const result = checked('intended: 8 / also: finish=r1c4 / also: start=r4c1 intended=99');
    expect(result.also.map(({ shortCut }) => shortCut)).toEqual([undefined, true]);
    expect(result).toMatchObject({ verdict: 'unique', sound: false, flaws: ['also'] });
  });

  test('takes a quoted route, and is written back so', () => {
    const puzzle = parse(withKeys(`also: intended="${SHORTEST}" moves=ORTHOGONAL`));
    expect(check(puzzle).also).toMatchObject([{ sound: true, shortCut: false }]);
    expect(format(puzzle)).toContain(`also: intended="${SHORTEST}" moves=orthogonal\n`);
  });

  test('drops the keys that its type lacks', () => {
    const text = exampleText('directional-123').replace('lattice:', 'sequence: 1 2 3\nlattice:');
    expect(check(parse(text)).also.map(({ type }) => type)).toEqual(['directional-123', 'directional-lag']);
  });

  test.each([
    ['also: reverse', 'key=value pairs'],
    ['also: finnish=r1c1', 'the nearest is finish='],
    ['also: grid=a', 'on the same board'],
    ['also: type=masyu', 'cannot be a goal'],
    ['also: finish=r9c9', 'not on the board'],
  ])('refuses %s', (line, message) => {
    expect(() => parse(withKeys(line))).toThrow(
      expect.objectContaining({ line: 3, message: expect.stringContaining(message) }),
    );
  });
});

describe('verify', () => {
  const puzzle = parse(withKeys('title: First'));

  test('takes any legal route, and says whether it is shortest', () => {
    expect(verify(puzzle, SHORTEST)).toMatchObject({ correct: true, length: 8, shortest: true });
    expect(verify(puzzle, LONGER)).toMatchObject({ correct: true, length: 9, shortest: false, shortestLength: 8 });
    const { status, stdout } = mazewright(['verify', save('first.puzzle', format(puzzle)), '-'], LONGER);
    expect([status, stdout]).toEqual([0, 'The answer is correct.\nIts length is 9, but the shortest is 8.\n']);
  });

  test.each(['tetrahedron', 'two-turn', 'one-two-three', 'equation', 'one-way-turn'])(
    'takes what check prints of %s',
    (name) => {
      const path = `examples/${name}.puzzle`;
      for (const flags of [['--explain'], ['--json']])
        expect(mazewright(['verify', path, '-'], mazewright(['check', path, ...flags]).stdout).status).toBe(0);
    },
  );

  test.each([
    ['r2c1 r4c1', 'begins at S', undefined],
    ['r1c1 r1c2 r1c3', 'land only on', 2],
    ['r1c1 r2c1', 'is over as soon', undefined],
    [`${SHORTEST} r4c1`, 'is over as soon', 9],
  ])('refuses %s', (route, rule, move) => {
    const [mistake] = verify(puzzle, route).mistakes;
    expect([mistake.rule, mistake.move]).toEqual([expect.stringContaining(rule), move]);
  });

  test('holds a route to the equations that its answer names', () => {
    const sums = parse(exampleText('equation'));
    expect(verify(sums, { ...check(sums).solutions[0], equations: ['1+1=2'] }).correct).toBe(false);
  });

  test('keeps a symbol from steering the terminal', () => {
    const { stdout } = mazewright(
      ['check', '-'],
      file('type: cumulative / start: r1c1 / intended: r1c1 r1c3 / grid: / \u001b[2J x F'),
    );
    expect(stdout).toContain('to the symbol \\u001b[2J');
  });

  test('holds a tetrahedron to the rotation that its answer names', () => {
    const solid = parse(exampleText('tetrahedron'));
    const [{ route, blue }] = check(solid).solutions;
    const verdicts = [undefined, blue, (blue % 3) + 1].map((own) => verify(solid, { route, blue: own }).correct);
    expect(verdicts).toEqual([true, true, false]);
    const written = route.map(([row, column]) => `r${row + 1}c${column + 1}`).join(' ');
    expect(verify(solid, `Blue: ${(blue % 3) + 1}\nRoute: ${written}`).correct).toBe(false);
  });

  test.each([
    ['r1c1 r9c9', 'not on the board'],
    ['{"route":[[0]]}', 'item 1'],
    ['{}', 'needs "route"'],
    [' ', 'empty'],
    ['['.repeat(30) + ']'.repeat(30), 'nested'],
  ])('calls %s no answer', (answer, message) => {
    expect(() => verify(puzzle, answer)).toThrow(message);
  });
});

describe('explain', () => {
  test('gives each figure of a small maze', () => {
    const text = file('type: number-jump / start: r1c1 / grid: / 1 2 0 1 F / # 2 # 0 1');
    expect(check(parse(text), { explain: true }).analysis).toEqual({
      states: 6,
      onRoute: 4,
      trapped: 2,
      choices: 0,
      forcedOpening: 3,
      longestFalsePath: 1,
      falsePath: { after: 2, from: [0, 3], to: [0, 2] },
      effort: 3,
      wasted: 0,
      score: 1,
      backwardEffort: 3,
      forcedEnding: 3,
      difficulty: 'easy',
      shortestRoutes: 1,
      oneLonger: 0,
      twoLonger: 0,
      unreached: [
        [1, 1],
        [1, 4],
      ],
      backwardOnly: 1,
      backwardOnlyCells: [[1, 4]],
    });
  });

  test('counts routes exactly beyond 2^53', () => {
    const rows = Array(40)
      .fill('1'.repeat(40))
      .with(-1, `${'1'.repeat(39)}F`);
    const { analysis } = check(parse(`type: number-jump\nstart: r1c1\ngrid:\n${rows.join('\n')}`), { explain: true });
    let paths = 1n;
    for (let step = 1n; step <= 39n; step++) paths = (paths * (39n + step)) / step;
    expect(analysis.shortestRoutes).toBe(String(paths));
  });

  test('speaks in sentences', () => {
    expect(mazewright(['check', 'examples/lar.puzzle', '--explain']).stdout).toMatch(/\d+ states can be reached\./);
    expect(mazewright(['check', 'examples/masyu.puzzle', '--explain']).stdout).toMatch(/^Difficulty: /m);
  });
});
