import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  anything,
  check,
  defineWalkMaze,
  floor,
  grid,
  listOf,
  ORTHOGONAL,
  oneOf,
  parse,
  someOf,
  upTo,
  verify,
} from '../../../src/index.ts';
import { jsonLines, mazewright, scratch } from '../../support/command.js';

const { save } = scratch();
const MANUAL = readFileSync('docs/own-mazes.md', 'utf8');
const TILT = readFileSync('examples/rules/tilt.mjs', 'utf8');
const PUZZLE = 'examples/rules/tilt.puzzle';
const blocks = (language) =>
  [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);

describe('the manual', () => {
  test('has tilt whole, in at most 40 lines', () => {
    expect(blocks('js')).toContain(TILT);
    expect(TILT.split('\n').length).toBeLessThanOrEqual(40);
  });

  test('has crates whole', () => expect(blocks('js')).toContain(readFileSync('examples/rules/crates.mjs', 'utf8')));

  test('has a first rule that prints what the page shows', () => {
    const rules = ['--rules', save('stairs.mjs', blocks('js')[0])];
    const [puzzle, checked, judged] = blocks('text');
    const path = save('stairs.puzzle', puzzle);
    expect(mazewright(['check', path, ...rules]).stdout.replace(path, 'stairs.puzzle')).toBe(checked);
    expect(mazewright(['verify', path, '-', ...rules], /echo (.*?) \|/.exec(MANUAL)[1]).stdout).toContain(judged);
  });
});

test('tilt gets every command, from any folder and on threads', () => {
  const rules = ['--rules', save('tilt.mjs', TILT)];
  const results = jsonLines(mazewright(['check', PUZZLE, PUZZLE, '--json', '--explain', '--jobs', '2', ...rules]));
  expect(results).toMatchObject(Array(2).fill({ type: 'tilt', sound: true, analysis: { shortestRoutes: 1 } }));
  expect(mazewright(['verify', PUZZLE, '-', ...rules], JSON.stringify(results[0])).status).toBe(0);
  expect(mazewright(['types', 'tilt', ...rules]).stdout).toContain('collect each goal');
  expect(mazewright(['convert', PUZZLE, '--to', 'puzzle', ...rules]).stdout).toBe(readFileSync(PUZZLE, 'utf8'));
});

const moduleWith = (
  members,
) => `export default ({ defineWalkMaze, grid, floor, ORTHOGONAL, upTo, listOf, anything, noReversing }) => defineWalkMaze({
  name: 'mine', board: grid({ '.': floor }), says: 'Step.', state: { count: upTo(3) },
  moves: ({ cell, count }, maze) => ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading), count })),
  ${members}
});`;
const run = (members, ...flags) =>
  mazewright(['check', '-', '--rules', save('mine.mjs', moduleWith(members)), ...flags], 'type: mine\ngrid:\nS....F\n');

test.each([
  ['moves: ({ cell }, maze) => maze.stepp(cell),', /mine\.mjs:4:\d+: maze\.stepp is not a function/],
  ['moves: ({ cell }) => [{ cell }],', /mine\.mjs: .* has no "count"/],
  [
    'moves: ({ cell }) => [{ cell, cont: 1 }],',
    /mine\.mjs: .* "cont", which its state does not declare; the nearest is count/,
  ],
  ['moves: ({ cell, count }) => [{ cell, count: count + 1 }],', /count: 4, which should be a whole number from 0 to 3/],
  ['moves: ({ cell, count }) => [{ cell: cell - 1, count }],', /the cell -1, which is not on the board/],
  ['moves: ({ cell }) => [cell + 1],', /should be an object with cell and count/],
  ['moves: () => {},', /should return a list/],
  ['state: { count: anything }, moves: ({ cell }) => [{ cell, count: new Set() }],', /lists and plain objects/],
  ['state: { count: upTo },', /mine\.mjs:1:\d+: mine should make its field "count"/],
  ['moves: (from) => [{ cell: from.cell, count: from.count++ }],', /mine\.mjs:4:\d+: mine changes the state/],
  [
    'state: { count: listOf(upTo(3), 2) }, moves: (from) => [{ ...from, count: from.count.fill(1) }],',
    /mine\.mjs:4:\d+: mine changes the state/,
  ],
  [
    'moves: ({ cell, count }, maze) => [{ cell: maze.step(cell, 1), count }],',
    /mine\.mjs:4:\d+: step takes a cell, a heading/,
  ],
  [
    'moves: (from, maze) => [{ cell: maze.step(from, ORTHOGONAL[1]), count: 0 }],',
    /mine\.mjs:4:\d+: step takes a cell/,
  ],
  [
    'moves: ({ cell }, maze) => [{ cell: maze.step(cell, ORTHOGONAL[1], NaN), count: 0 }],',
    /mine\.mjs:4:\d+: step takes/,
  ],
  ['moves: () => ORTHOGONAL.map(() => {}),', /is undefined, and should be an object/],
  ['conditions: [{ says: "Rest.", allows() {} }],', /"Rest\." gave undefined/],
  ['start: () => [],', /at least one state/],
  ['conditons: [],', /the nearest is conditions/],
  ['conditions: [noReversing],', /needs a field "heading"/],
  ['keys: { start: { layout: "value" } },', /cannot have a key "start"/],
  ['conditions: [{ says: "Tire.", allows: ((left) => () => left-- > 0)(18) }],', /disagrees with itself/],
])('%s gets a message that points at the file', (members, message) => {
  expect(run(members)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

describe('states that never end', () => {
  const counting = 'state: { count: anything }, moves: ({ cell, count = 0 }) => [{ cell, count: count + 1 }],';
  const growing =
    'state: { count: anything }, moves: ({ cell, count = [] }) => [0, 1].map((bit) => ({ cell, count: [...count, bit] })),';

  test.each([
    [counting, '--timeout', '0.3', 'time'],
    ['moves() { for (;;); },', '--timeout', '0.1', 'time'],
    [counting, '--memory', '8', 'memory'],
    [growing, '--memory', '8', 'memory'],
  ])('%s is undecided with %s %s', (members, flag, value, exhausted) => {
    const result = run(members, '--json', flag, value);
    expect([result.status, jsonLines(result)]).toMatchObject([3, [{ verdict: 'undecided', exhausted }]]);
  });

  test('leave a proved verdict standing, with the figures that are known', () => {
    const moves =
      'moves: ({ cell, count = 0 }, maze) => [{ cell, count: count + 1 }, { cell: maze.step(cell, ORTHOGONAL[1]), count }],';
    const [result] = jsonLines(run(`state: { count: anything }, ${moves}`, '--json', '--explain', '--memory', '8'));
    expect(result).toMatchObject({ verdict: 'unique', sound: true, length: 5 });
    expect(result.analysis).toMatchObject({
      onRoute: 6,
      choices: 0,
      forcedOpening: 5,
      difficulty: 'easy',
      exhausted: 'memory',
    });
    expect(result.analysis.states).toBeUndefined();
  });
});

describe('routes are told apart by what can be seen of them', () => {
  const puzzleOf = (definition) => {
    const type = defineWalkMaze({ name: 'mine', board: grid({ '.': floor }), says: 'Step.', ...definition });
    return parse('type: mine\ngrid:\nS.F\n...', { types: [type] });
  };
  const twice =
    (fields) =>
    ({ cell }, maze) =>
      [0, 1].map((side) => ({ cell: maze.step(cell, ORTHOGONAL[1]), ...fields(side) }));
  const countOf = (definition) => check(puzzleOf(definition), { maxSolutions: 99 }).count;

  test('and not by a hidden choice', () => {
    expect(countOf({ state: { side: upTo(1) }, moves: twice((side) => ({ side })) })).toBe(1);
  });

  test('even one between things that are no data', () => {
    const gears = [new Map(), new Map()];
    const finish = {
      says: 'Be in top gear.',
      reached: ({ cell, gear }, maze) => cell === maze.finish && gear === gears[1],
    };
    expect(countOf({ state: { gear: oneOf(gears) }, moves: twice((side) => ({ gear: gears[side] })), finish })).toBe(1);
  });

  test('such as a label, or the cells passed', () => {
    expect(countOf({ moves: twice((label) => ({ label })) })).toBe(4);
    expect(countOf({ moves: twice((side) => ({ via: [3 + side] })) })).toBe(4);
  });

  test('and an answer is held to its labels', () => {
    const puzzle = puzzleOf({ moves: twice((label) => ({ label })) });
    const [{ route, labels }] = check(puzzle).solutions;
    expect([labels, [null, 0, 2]].map((own) => verify(puzzle, { route, labels: own }).correct)).toEqual([true, false]);
  });

  test('however many words a state takes', () => {
    const items = Array.from({ length: 70 }, (_, index) => `item ${index}`);
    const state = { bag: someOf(items), row: listOf(oneOf(items), 9), note: anything };
    const seen = [];
    const moves = ({ cell, bag, row, note }, maze) => {
      seen[cell] = { bag, last: row[8], note };
      return [
        {
          cell: maze.step(cell, ORTHOGONAL[1]),
          bag: [items[69], items[30]],
          row: row.with(8, items[68]),
          note: { cell },
        },
      ];
    };
    expect(countOf({ state, moves })).toBe(1);
    expect(seen[1]).toMatchObject({
      bag: expect.arrayContaining([items[30], items[69]]),
      last: items[68],
      note: { cell: 0 },
    });
  });
});
