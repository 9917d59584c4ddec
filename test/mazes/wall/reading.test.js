import { describe, expect, test } from 'vitest';
import { check, format, generate, parse, render, verify } from '../../../src/index.ts';
import { mazewright } from '../../support/command.js';
import { file } from '../../support/examples.js';

const FLOORS = file('type: wall / shape: 2 2 3 / passages: / 3 1 0 / 1 1 4 / 3 1 0 / 1 1 0');
const FLAT = '┌↓──┬─┐\n│   │ │\n├── │ │\n│     │\n└────↓┘\n';

test('draws a flat maze, with a whole wall at a post that has one', () => {
  expect(render(parse(file('type: wall / shape: 2 3 / passages: / 1 2 2 / 1 1 0')))).toBe(FLAT);
});

test('draws floors between doors, and letters the route where it changes pane', () => {
  expect(mazewright(['render', '-', '--solution'], FLOORS).stdout.split('\n')).toEqual([
    '┌─┬─┬─┐ ┌─────┐ ┌─┬─┬─┐ ┌─────┐ ┌─┬─┬─┐',
    '│↓│∘│∘│ │•    │ │∘│∘│∘│ │     │ │∘│∘│∘│',
    '├─┼─┼─┤ │•────┤ ├─┼─┼─┤ │ ────┤ ├─┼─┼─┤',
    '│∘│∘│∘│ │••••a│ │∘│∘│b│ │    c│ │∘│∘│↓│',
    '└─┴─┴─┘ └─────┘ └─┴─┴─┘ └─────┘ └─┴─┴─┘',
    '',
  ]);
});

test.each([
  ['alone', (text) => text],
  ['under a title', (text) => `My maze\n\n${text}`],
  ['under its type', (text) => `type: wall\nintended: 3\n${text}`],
  ['as a grid', (text) => `type: wall\ngrid:\n${text}`],
  ['under its key', (text) => `picture:\n${text}type: wall`],
  ['indented, with blank lines', (text) => text.replace(/^/gm, '   ').replaceAll('\n', '  \r\n\r\n')],
  ['from a spreadsheet', (text) => text.replace(/^.+$/gm, '"$&",,')],
  ['with no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
])('reads a picture %s', (_, saved) => {
  for (const size of ['3x4', '2x2x2x3', '1x2x1x1x2x2']) {
    const puzzle = generate('wall', { size, seed: 1 });
    expect(parse(saved(render(puzzle))).blocks).toEqual(puzzle.blocks);
  }
});

test('takes the shape of six axes from its key where the blank lines are lost', () => {
  const puzzle = generate('wall', { size: '2x2x2x2x2x2', seed: 1 });
  const packed = render(puzzle).replaceAll('\n\n', '\n');
  expect(() => parse(packed)).toThrow('shape:');
  expect(parse(`shape: 2 2 2 2 2 2\n${packed}`).blocks).toEqual(puzzle.blocks);
});

test.each(['1 2 1', '2 1 2'])('keeps the ends 2 1 2 and %s through a picture', (finish) => {
  const puzzle = parse(FLOORS.replace('passages', `start: 2 1 2\nfinish: ${finish}\npassages`));
  expect(parse(render(puzzle)).keys).toEqual(puzzle.keys);
});

test('reads a large block grid like a small one, whatever separates its cells', () => {
  const rows = Array.from({ length: 501 }, (_, row) => [
    ...(row % 2 ? (row % 4 === 1 ? '.'.padStart(500, '#') : '.'.padEnd(500, '#')) : '.'.repeat(500)),
  ]);
  for (const written of [(row) => row.join(''), (row) => row.join(' '), (row) => `${row.join(', ')},,`])
    expect(check(parse(`type: wall\ngrid:\n${rows.map(written).join('\n')}`))).toMatchObject({
      verdict: 'unique',
      perfect: true,
      length: 125_749,
    });
});

test.each([',', ';', '\t'])('keeps the empty fields of a large grid that has %j between them', (separator) => {
  const rows = Array.from({ length: 501 }, (_, row) =>
    Array.from({ length: 500 }, (_, column) => (row % 2 && column !== (row % 4 === 1 ? 499 : 0) ? '#' : '')),
  );
  [rows[0][0], rows[500][499]] = ['S', 'F'];
  const text = [[''], ...rows, ['']].map((row) => [...row, '', ''].join(separator)).join('\n');
  expect(() => parse(`type: wall\ngrid:\n${text}`)).toThrow('could be 501x500 or 503x502');
  const sized = parse(`type: wall\nsize: 501x500\ngrid:\n${text}`);
  expect(check(sized)).toMatchObject({ verdict: 'unique', length: 125_749 });
});

test.each([
  ['. ?', 3, '"?" cannot stand here'],
  ['..', 1, '".." should be one character'],
  ['. . .', 1, 'this row has 3 cells, and the first has 2'],
])('refuses %j under 60,000 good rows', (row, column, message) => {
  expect(() => parse(`type: wall\ngrid:\n${'. .\n'.repeat(60_000)}${row}`)).toThrow(
    expect.objectContaining({ line: 60_003, column, message: expect.stringContaining(message) }),
  );
});

test('holds a large grid against its shape', () => {
  expect(() => parse(`type: wall\nshape: 3001 2\ngrid:\n${'..\n'.repeat(3000)}`)).toThrow('but shape: is 3001x2');
});

test('pads a grid to its size, and reads passages without spaces', () => {
  expect(check(parse(file('type: wall / size: 3x3 / grid: / S# / .#'))).length).toBe(4);
  expect(render(parse(file('type: wall / shape: 2 3 / passages: / 122 / 110')))).toBe(FLAT);
});

test('writes a block grid back as one', () => {
  const text = file('type: wall / grid: / . F # / S # .');
  expect(format(parse(text))).toBe(text);
  expect(check(parse(text), { explain: true })).toMatchObject({
    length: 2,
    perfect: false,
    analysis: { cells: 4, deadEnds: 0, junctions: 0, cutOff: 1, onRoute: 3, routeShare: 0.75 },
  });
});

test('keeps its verdict when the route is too long to hold', () => {
  expect(check(generate('wall', { size: '200000' }), { memory: 8 })).toMatchObject({
    verdict: 'unique',
    count: 1,
    length: 199_999,
    solutions: [],
    exhausted: 'memory',
  });
});

test.each([
  ['type: wall / shape: 2 2 / passages: / 3 2 / 0', 5, 2, 'has 1 cell'],
  ['type: wall / shape: 2 2 / passages: / 3 2 0 / 0 0', 4, 5, 'more than the 2 cells'],
  ['type: wall / shape: 2 2 / passages: / 3 2', 3, 1, 'needs 2 rows'],
  ['type: wall / shape: 2 2 / passages: / 3 2 / // note / 2 0', 6, 1, 'off the board'],
  ['type: wall / shape: 2 2 / passages: / 3 # / 1 0', 4, 1, 'outside the maze'],
  ['type: wall / shape: 2 2 / passages: / 3 x / 1 0', 4, 3, 'should be a number'],
  ['type: wall / shape: 5000 5000 / passages: / 0', 2, 8, '20 million'],
  ['type: wall / passages: / 0', 2, 1, 'shape: 3 4'],
  ['type: wall / shape: 1 2 / start: 1 3 / passages: / 1 0', 3, 8, 'no cell of this maze'],
  ['type: wall / shape: 2 2 / passages: / 3 2 / 10', 5, 1, 'off the board'],
  ['type: wall / shape: 3 3 / grid: / S# / #F', 3, 1, 'grid: is 2x2, but shape: is 3x3'],
  ['type: wall / shape: 1 2 / size: 2x1 / passages: / 1 0', 2, 8, 'but size: is 2x1'],
  ['type: wall / shape: 1 2 / also: shape=2 / passages: / 1 0', 3, 13, 'on the same board'],
  ['type: wall / grid: / S.S', 3, 3, 'second start'],
  ['type: wall / grid: / ##', 2, 1, 'every cell is outside'],
  ['type: wall / shape: 1 2', 1, 1, 'just one of the blocks'],
  [FLAT.replace('│     │', '│ │'), 4, 1, 'all its spaces'],
  [FLAT.replace('└──', '└ ─'), 5, 2, 'open to the outside'],
])('%s is refused at its place', (text, line, column, message) => {
  expect(() => parse(file(text))).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
  );
});

describe('verify', () => {
  const puzzle = parse(FLOORS);
  const route = ['1,1,1', '1,2,1', '1,2,2', '1,2,3', '2,2,3'];

  test('takes cells in brackets or bare, a line for each, a picture, or JSON', () => {
    for (const answer of [
      route.map((cell) => `(${cell})`).join(' '),
      route.join('\n'),
      route.join(' '),
      render(puzzle, { solution: check(puzzle).solutions[0] }),
      check(puzzle).solutions[0],
      mazewright(['check', '-'], FLOORS).stdout,
    ])
      expect(verify(puzzle, answer)).toMatchObject({ correct: true, length: 4, shortest: true });
    expect(verify(parse(FLAT), 'r1c1 r1c2 r2c2 r2c1 r2c2 r2c3')).toMatchObject({ correct: true, shortest: false });
  });

  test('follows a route that is drawn', () => {
    const drawn = (top, bottom) => verify(parse(FLAT), FLAT.replace('│   │ │', top).replace('│     │', bottom));
    expect(drawn('│* *│ │', '│  * *│')).toMatchObject({ correct: true, length: 3 });
    expect(drawn('│* *│*│', '│    *│').mistakes).toMatchObject([
      { move: 2, problem: 'the way between them is closed' },
    ]);
    expect(drawn('│* *│ │', '│     │').mistakes[0].problem).toContain('stops here');
    expect(() => drawn('│* *│ │', '│* * *│')).toThrow('forks at r2c2');
  });

  test.each([
    ['(1,1,1) (2,1,1)', 1, 'closed'],
    ['(1,1,1) (1,1,2) (1,1,3) (1,2,1)', 3, 'not neighbours'],
    ['(1,1,2)', undefined, 'the start is (1,1,1)'],
    ['(1,1,1)', undefined, 'stops here'],
  ])('refuses %s', (answer, move, problem) => {
    const [mistake] = verify(puzzle, answer).mistakes;
    expect([mistake.move, mistake.problem]).toEqual([move, expect.stringContaining(problem)]);
  });
});

describe('render', () => {
  test('draws the other types as check does', () => {
    for (const path of ['examples/masyu.puzzle', 'examples/two-turn.puzzle'])
      expect(mazewright(['check', path]).stdout).toContain(
        mazewright(['render', path, '--solution']).stdout.replace(/\n(Length: .*\n)?$/, '') || 'nothing',
      );
  });

  test('says when there is no solution to draw', () => {
    expect(mazewright(['render', '-', '--solution'], 'type: wall\ngrid:\nS#F')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no solution'),
    });
  });
});
